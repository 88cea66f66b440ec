import { env, window } from 'vscode';
import { type Advice, advise } from '../../../games/rogue/advisor/advisor';
import { sightOf } from '../../../games/rogue/advisor/sight';
import { choose, offeredChoices, outcomeOf } from '../../../games/rogue/run';
import {
  type RunHistory,
  type DialogName,
  END_LOCKOUT_MS,
  KEY_LOCKOUT_MS,
  nextStepsAfter,
  type Request,
  type Setup,
  type FinishedRun,
  ToHost,
  type ToPanel,
} from '../../../protocol/rogue/panel';
import { Controller } from '../../app/controller';
import type { Game, GameSummary } from '../../app/game';
import { t } from '../../ui/l10n';
import { PlayTime } from '../../base/playTime';
import type { Records } from '../../saves/records/records';
import { SUBSTANTIAL } from '../../saves/store/saveKind';
import type { Saved } from '../../saves/store/snapshot';
import type { Services } from '../../app/services';
import { runHistoryOf, highestOpenLevel, recordRun, finishedRunOf } from './runHistory';
import { dailyRun, dailySetup, freshRun } from './newRun';
import { RECORDS } from './recordsFormat';
import { SAVE_KIND, type SavedRun } from './save';
import { describeRun, resultText, finishedRunText } from './wording';

export class RogueController extends Controller<SavedRun, ToHost, ToPanel> {
  private readonly records: Records;
  private playing: SavedRun | undefined;
  private clock = new PlayTime(0);
  private advice: Advice | undefined;
  /** It waits here until there is a page to show it. */
  private wantedDialog: { name: DialogName; runHistory: RunHistory } | undefined;
  private keysLockedUntil = 0;
  /** Set when another window or a save has changed the run: a choice made before then was made blind. */
  private choicesLockedUntil = 0;

  private readonly requests: Record<Request, () => void | Promise<void>> = {
    play: () => this.playOrdinary(),
    retry: () => this.retryDaily(),
    newRun: () => this.start(freshRun(this.lastSetup)),
    chooseHero: () => this.showDialog('newRun'),
    daily: () => this.playDaily(),
    copyResult: () => this.copyResult(),
    advise: () => this.toggleAdvice(),
    showHistory: () => this.showDialog('history'),
    showBestiary: () => this.showDialog('bestiary'),
  };

  constructor(services: Services, game: Game) {
    super(services, game, SAVE_KIND, ToHost);
    this.records = services.openRecords(RECORDS);
  }

  /** Keys count from 1. */
  pressKey(key: number): Promise<void> {
    const pressedAt = performance.now();
    this.noteInput();
    return this.perform(async () => {
      if (!this.playing) {
        return;
      }
      const { run, origin } = this.playing;
      if (pressedAt < Math.max(this.keysLockedUntil, this.choicesLockedUntil)) {
        this.keysLockedUntil = outcomeOf(run) ? pressedAt + END_LOCKOUT_MS : this.keysLockedUntil;
        return;
      }
      const request = outcomeOf(run) && nextStepsAfter(origin)[key - 1];
      await (request ? this.requests[request]() : this.choose(offeredChoices(run)[key - 1]));
    });
  }

  async request(request: Request): Promise<void> {
    void this.open();
    await this.perform(this.requests[request]);
  }

  capture(): Saved<SavedRun> | undefined {
    return this.playing && { state: this.playing };
  }

  restore({ state }: Saved<SavedRun>): void {
    const { playing } = this;
    if (playing && (playing.id !== state.id || playing.run.choicesMade !== state.run.choicesMade)) {
      this.choicesLockedUntil = performance.now() + KEY_LOCKOUT_MS;
    }
    this.seat(state);
  }

  hasEndedSince({ id, run }: SavedRun): boolean {
    return !outcomeOf(run) && this.records.endingOf(id) !== undefined;
  }

  protected override async catchUp(): Promise<void> {
    await this.records.refresh();
    await super.catchUp();
  }

  protected async showOrStart(): Promise<void> {
    await (this.playing ? this.render() : this.start(freshRun(this.lastSetup)));
  }

  protected receive(message: ToHost): void {
    const clickedAt = performance.now();
    this.noteInput();
    void this.perform(async () => {
      if (message.type === 'start') {
        const level = Math.min(message.setup.level, highestOpenLevel(this.records));
        await this.start(freshRun({ ...message.setup, level }));
      } else if (message.type === 'request') {
        await this.requests[message.request]();
      } else if (clickedAt >= this.choicesLockedUntil) {
        await this.choose(message.choice);
      }
    });
  }

  protected describe(saved: SavedRun): GameSummary {
    return { text: describeRun(saved) };
  }

  protected override onLoading(): void {
    void this.perform(() => this.render());
  }

  protected override onBoardBlur(): void {
    this.clock.stop();
  }

  private get lastSetup(): Setup {
    const run = this.playing?.run;
    return { hero: run?.heroKind ?? 'knight', level: run?.level ?? 1, seed: '' };
  }

  private async choose(choice: string | undefined): Promise<void> {
    const before = this.playing;
    const run = before && choice ? choose(before.run, choice) : undefined;
    if (!before || !run) {
      return;
    }
    const isSameFight =
      before.run.scene.kind === 'fight' && run.encounters === before.run.encounters;
    if (!isSameFight) {
      this.lockKeys(outcomeOf(run) ? END_LOCKOUT_MS : KEY_LOCKOUT_MS);
    }
    this.clock.noteMove();
    const installation = this.services.storage.installationId;
    const end = outcomeOf(run) && { at: Date.now(), installation };
    const playing = { ...before, run, playedMs: this.clock.elapsedMs, end };
    this.takeUp(playing);
    this.saves.noteAction();
    if (end) {
      await this.saves.closeRun(playing);
    }
  }

  private async start(state: SavedRun): Promise<void> {
    if (this.playing) {
      this.lockKeys(KEY_LOCKOUT_MS);
    }
    await this.saves.replaceGame(() => this.seat(state));
  }

  /** The run that is not a daily one, as it was left. */
  private async playOrdinary(): Promise<void> {
    if (!(await this.saves.resume())) {
      await this.start(freshRun(this.lastSetup));
    }
  }

  /** Today's run is resumed wherever it is, and once it has ended it shows its result. */
  private async playDaily(): Promise<void> {
    const date = await this.playersDate();
    if (!date || (await this.saves.resume(date))) {
      return;
    }
    const daily = dailyRun(date);
    const story = finishedRunOf(this.records, daily.id);
    if (story) {
      void this.tellStory(story);
    } else {
      await this.start(daily);
    }
  }

  /** As a plain run on the same seed. */
  private async retryDaily(): Promise<void> {
    if (this.playing?.origin.kind === 'daily') {
      await this.start(freshRun(dailySetup(this.playing.origin.text)));
    }
  }

  /** For a daily run that ended on another machine, from which only the history has come. */
  private async tellStory(story: FinishedRun): Promise<void> {
    const text = finishedRunText(story);
    if (await window.showInformationMessage(text.replaceAll('\n', ' · '), t('Copy Result'))) {
      await env.clipboard.writeText(text);
    }
  }

  private toggleAdvice(): void {
    if (this.playing && !outcomeOf(this.playing.run)) {
      this.advice = this.advice ? undefined : advise(sightOf(this.playing.run));
      this.playing = { ...this.playing, isAdvised: true };
      this.saves.noteAction();
      this.render();
    }
  }

  private async copyResult(): Promise<void> {
    if (this.playing) {
      await env.clipboard.writeText(resultText(this.playing));
      this.panel.post({ type: 'copied' });
    }
  }

  private async showDialog(name: DialogName): Promise<void> {
    const shelved = (await this.saves.listShelf()).map(({ state }) => state);
    const runs = this.playing ? [...shelved, this.playing] : shelved;
    this.wantedDialog = { name, runHistory: runHistoryOf(this.records, runs) };
    this.render();
  }

  private lockKeys(milliseconds: number): void {
    this.keysLockedUntil = performance.now() + milliseconds;
  }

  private seat(state: SavedRun): void {
    this.clock = new PlayTime(state.playedMs);
    this.takeUp(state);
  }

  private takeUp(playing: SavedRun): void {
    this.playing = playing;
    this.advice = undefined;
    // Also on loading, in case the save was written and the records were not.
    recordRun(this.records, playing);
    this.render();
  }

  private render(): void {
    const { playing, records, advice, wantedDialog } = this;
    if (!playing) {
      return;
    }
    const { id, run, origin } = playing;
    const view = {
      id,
      run,
      origin,
      advice,
      highestOpenLevel: highestOpenLevel(records),
      isSubstantial: SAVE_KIND.worthOf(playing) >= SUBSTANTIAL,
      shareText: origin.kind === 'daily' && outcomeOf(run) ? resultText(playing) : undefined,
    };
    this.panel.postEarly({ type: 'view', view });
    if (wantedDialog && this.panel.isReady) {
      this.wantedDialog = undefined;
      this.panel.post({ type: 'dialog', ...wantedDialog });
    }
  }
}
