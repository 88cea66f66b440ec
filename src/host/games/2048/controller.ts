import { env } from 'vscode';
import { phaseOf } from '../../../games/2048/game';
import { DEFAULT_SETUP, isSameSetup, type Setup } from '../../../games/2048/setup';
import type { Direction } from '../../../games/2048/slide';
import type { Action } from '../../../protocol/2048/actions';
import { type DialogName, ToHost, type ToPanel } from '../../../protocol/2048/panel';
import { Controller } from '../../app/controller';
import { showBriefly, showError } from '../../ui/notifications';
import type { Game as GameEntry, GameSummary } from '../../app/game';
import { t } from '../../ui/l10n';
import type { Records } from '../../saves/records/records';
import type { Saved } from '../../saves/store/snapshot';
import type { Services } from '../../app/services';
import { workerFileOf } from '../../base/threads';
import { CoachClient } from './coachClient';
import { askForBashSave, askForGameText, exportGame } from './files';
import { HistoryFiles } from './historyFiles';
import type { Match } from './match';
import { gameFromBashSave, dailyGame, freshGame, type NewGame, gameFromText } from './newGame';
import { RECORDS } from './recordsFormat';
import { SAVE_KIND } from './save';
import type { State } from './saveSchema';
import { settingsFingerprint, setupFromArgument, setupFromSettings } from './setupChoice';
import { Table } from './session';
import { recordsBySize } from './presenter';
import { describeGame, resultText } from './wording';

/** Joins the table to the panel, the commands and the saves. */
export class Controller2048 extends Controller<State, ToHost, ToPanel> {
  private readonly files: HistoryFiles;
  private readonly records: Records;
  private readonly table: Table;
  private wantedDialog: DialogName | undefined;

  constructor(services: Services, entry: GameEntry) {
    super(services, entry, SAVE_KIND, ToHost);
    this.files = new HistoryFiles(services.storage);
    this.records = services.openRecords(RECORDS);
    this.table = new Table({
      saves: this.saves,
      files: this.files,
      records: this.records,
      log: services.log,
      coach: new CoachClient(workerFileOf(services.context.extensionUri, entry.id)),
      perform: (step) => this.perform(step),
      post: (message) => this.panel.post(message),
      showView: (view) => this.panel.postEarly({ type: 'view', view }),
      nextSetup: () => this.nextSetup(() => undefined),
      isWorkRunning: () => services.pauses.isBusy,
    });
    // Housekeeping can wait for a day on which storage allows it.
    this.files.sweep().catch(() => undefined);
  }

  async play(argument: unknown): Promise<void> {
    const asked = argument === undefined ? undefined : setupFromArgument(argument);
    void this.open();
    await this.perform(() => this.playOrdinary(asked));
  }

  move(direction: Direction): Promise<void> {
    this.noteInput();
    return this.perform(() => this.table.press(direction));
  }

  /** In turn, so that the cursor reads the board that the keys before it have made. */
  moveCursor(direction: Direction): Promise<void> {
    return this.perform(() => this.panel.post({ type: 'moveCursor', direction }));
  }

  act(action: Action): Promise<void> {
    this.noteInput();
    return this.actionsByName[action]().catch(showError);
  }

  capture(): Saved<State> | undefined {
    const { state } = this.table;
    return state && { state };
  }

  restore({ state }: Saved<State>): Promise<void> {
    return this.table.restore(state);
  }

  override suspend(): void {
    this.table.coaching.suspend();
    super.suspend();
  }

  endSuspension(resumes: boolean): void {
    const { match, coaching } = this.table;
    if (match) {
      coaching.endSuspension(match, resumes);
    }
  }

  override dispose(): void {
    super.dispose();
    this.table.dispose();
  }

  protected async showOrStart(): Promise<void> {
    const { table, wantedDialog } = this;
    if (!table.match) {
      await table.start(freshGame(this.nextSetup(showError)));
    }
    table.render();
    table.coaching.postReview();
    if (wantedDialog && this.panel.isReady) {
      this.wantedDialog = undefined;
      table.reportResult();
      const records = recordsBySize(this.records);
      this.panel.post({ type: 'dialog', name: wantedDialog, records });
    }
  }

  protected receive(message: ToHost): void {
    const { table } = this;
    this.noteInput();
    switch (message.type) {
      case 'move':
        return void this.move(message.direction);
      case 'action':
        return void this.act(message.action);
      case 'leaveDaily':
        return void this.perform(() => this.playOrdinary());
      case 'newGame':
        return void this.perform(() =>
          table.start(freshGame(setupFromArgument(message.setup), message.seed)),
        );
      case 'text':
        return void this.perform(async () => this.study(await gameFromText(message.text)));
      case 'pace':
        return void this.adjust(() => (table.coaching.ticker.pace = message.pace));
      case 'seek':
        return void this.adjust(() => {
          table.coaching.ticker.stop();
          table.coaching.replay?.seek(message.position);
        });
    }
  }

  protected describe(state: State): GameSummary {
    return { text: describeGame(state) };
  }

  protected override async catchUp(): Promise<void> {
    await this.records.refresh();
    await super.catchUp();
  }

  protected override onLoading(): void {
    void this.perform(() => this.table.render());
  }

  protected override onBoardBlur(): void {
    if (this.table.match?.clock.stop()) {
      this.table.reportResult();
      this.table.render();
      this.saves.noteProgress();
    }
  }

  protected override onHidden(): void {
    this.table.coaching.rest();
  }

  private readonly actionsByName: Record<Action, () => Promise<void>> = {
    newGame: () => this.showDialog('newGame'),
    showRecords: () => this.showDialog('records'),
    analyse: () => this.showDialog('position'),
    continue: () => this.withMatch((match) => this.continue(match)),
    undo: () => this.perform(() => this.table.undo()),
    redo: () => this.withMatch((match) => this.table.redo(match)),
    hint: () => this.withMatch((match) => this.table.coaching.toggleHint(match)),
    autoplay: () => this.withMatch((match) => this.table.coaching.toggleTicking(match)),
    faster: () => this.adjust(() => this.table.coaching.ticker.shiftPace(1)),
    slower: () => this.adjust(() => this.table.coaching.ticker.shiftPace(-1)),
    review: () => this.withMatch((match) => this.table.coaching.review(match)),
    cancelReview: () => this.adjust(() => this.table.coaching.replay?.cancelReview()),
    replay: () =>
      this.withMatch((match) => void this.table.coaching.openReplay(match, match.journal.first)),
    closeReplay: () => this.adjust(() => this.table.coaching.stop()),
    daily: () => this.playDaily(),
    copyResult: () => this.withMatch((match) => this.copyResult(match)),
    exportGame: async () => this.table.match && exportGame(this.table.match),
    importGame: async () => {
      const text = await askForGameText();
      await this.import(text === undefined ? undefined : await gameFromText(text));
    },
    importBashSave: async () => {
      const save = await askForBashSave();
      await this.import(save && gameFromBashSave(save));
    },
  };

  private withMatch(step: (match: Match) => void | Promise<void>): Promise<void> {
    return this.perform(() => this.table.match && step(this.table.match));
  }

  /** For a change to what is shown, and not to the game. */
  private adjust(change: () => void): Promise<void> {
    return this.perform(() => {
      change();
      this.table.render();
    });
  }

  /** Plays on from a replay's position, goes on after a win, and starts again after the end. */
  private async continue(match: Match): Promise<void> {
    const { table } = this;
    if (table.coaching.replay) {
      table.goTo(match, table.coaching.replay.position);
    } else if (phaseOf(match.game) === 'over') {
      const isDaily = match.facts.origin.kind === 'daily';
      await (isDaily ? this.playOrdinary() : table.start(freshGame(match.game)));
    } else if (phaseOf(match.game) === 'won') {
      match.goOn();
      table.noteAction();
    }
  }

  private async showDialog(name: DialogName): Promise<void> {
    this.wantedDialog = name;
    await this.open();
    await this.perform(() => this.showOrStart());
  }

  /** Resumes the game that is not a daily one, unless another kind of game is asked for. */
  private async playOrdinary(asked?: Setup): Promise<void> {
    const match = (await this.saves.resume()) ? this.table.match : undefined;
    const setup =
      asked ?? (match && this.table.isInProgress ? match.game : this.nextSetup(showError));
    if (!match || !isSameSetup(match.game, setup) || phaseOf(match.game) === 'over') {
      await this.table.start(freshGame(setup));
    }
  }

  /** Today's game is resumed wherever it is, and once it has ended it shows its result. */
  private async playDaily(): Promise<void> {
    void this.open();
    await this.perform(async () => {
      const date = await this.playersDate();
      if (date && !(await this.saves.resume(date))) {
        await this.table.start(dailyGame(date));
      }
    });
  }

  private async copyResult(match: Match): Promise<void> {
    await env.clipboard.writeText(resultText(match));
    showBriefly(t('Result copied'));
  }

  private async import(opening: NewGame | undefined): Promise<void> {
    if (opening) {
      void this.open();
      await this.perform(() => this.study(opening));
    }
  }

  /** A game with moves opens as a replay, and a typed position with a hint. */
  private async study(opening: NewGame): Promise<void> {
    await this.table.start(opening);
    const { match, coaching } = this.table;
    if (match && !match.isUnplayed) {
      coaching.openReplay(match, match.journal.first);
    } else if (match && opening.origin.kind === 'position') {
      coaching.toggleHint(match);
    }
  }

  /** The last game's setup, unless it was a daily one or the settings have changed since it began. */
  private nextSetup(onBadSettings: (error: Error) => void): Setup {
    const { match } = this.table;
    const isModel =
      match?.facts.settings === settingsFingerprint() && match.facts.origin.kind !== 'daily';
    const setup = isModel ? match.game : setupFromSettings();
    if (setup instanceof Error) {
      onBadSettings(setup);
      return match?.game ?? DEFAULT_SETUP;
    }
    return setup;
  }
}
