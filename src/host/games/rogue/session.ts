import { createNanoEvents } from 'nanoevents';
import { message } from '../../../games/messages';
import { outcomeOf } from '../../../games/rogue/events';
import type { Advice } from '../../../games/rogue/reasons';
import { chooseIn, type Mode, MODES, offeredIn, sightIn } from '../../../games/rogue/ruleSets';
import {
  type AdvisorWorker,
  END_LOCKOUT_MS,
  type FinishedRun,
  KEY_LOCKOUT_MS,
  type NextStep,
  nextStepsAfter,
  type Setup,
} from '../../../protocol/rogue/panel';
import type { SessionContext } from '../../app/game';
import { PlayTime } from '../../base/playTime';
import { ManagedWorker } from '../../base/worker';
import { Records } from '../../saves/records/records';
import { GameSaves, type Saveable } from '../../saves/store/gameSaves';
import type { Saved } from '../../saves/store/snapshot';
import { PauseReasons } from '../../waiting/pauseReasons';
import { dailyRun, dailySetup, freshRun, setupAfter } from './newRun';
import { finishedRunOf, openOf, recordRun } from './runHistory';
import { dailyVariantOf, RECORDS, SAVE_KIND, type SavedRun } from './save';

interface RogueEvents {
  changed(): void;
  /** A key has chosen one of the things that the last screen offers. */
  nextStepChosen(step: NextStep): void;
  /** Today's run ended on another machine, from which only the history has come. */
  dailyAlreadyPlayed(run: FinishedRun): void;
}

/** The run that is being played, and all that a player can do to it. */
export class RogueSession implements Saveable<SavedRun> {
  readonly events = createNanoEvents<RogueEvents>();
  readonly pause = new PauseReasons();
  readonly saves: GameSaves<SavedRun>;
  readonly records: Records;
  playing: SavedRun | undefined;
  advice: Advice | undefined;
  private readonly advisor: ManagedWorker<AdvisorWorker>;
  private playTime: PlayTime;
  private keysLockedUntil = 0;
  /** Set when another window or a save has changed the run: a choice made before then was made blind. */
  private choicesLockedUntil = 0;

  constructor(private readonly context: SessionContext) {
    const notice = message('The advisor stopped unexpectedly ({0}). Your run is unchanged.');
    this.advisor = new ManagedWorker(context, 'rogue', notice);
    this.records = new Records(context.storage, RECORDS);
    this.saves = new GameSaves(context.storage, SAVE_KIND, this, [this.records]);
    this.playTime = new PlayTime(context.clock, 0);
    this.pause.events.on('changed', () => {
      if (this.pause.isPaused) {
        this.stopClock();
      }
      if (this.pause.isHidden) {
        this.advisor.release();
      }
    });
  }

  capture(): Saved<SavedRun> | undefined {
    return this.playing && { state: this.playing };
  }

  restore({ state }: Saved<SavedRun>): void {
    const { playing } = this;
    if (playing && (playing.id !== state.id || playing.run.choicesMade !== state.run.choicesMade)) {
      this.choicesLockedUntil = this.context.clock.elapsed() + KEY_LOCKOUT_MS;
    }
    this.switchTo(state);
  }

  hasEndedSince({ id, run }: SavedRun): boolean {
    return !outcomeOf(run) && this.records.endingOf(id) !== undefined;
  }

  /** Runs a step in its turn, if there is a run. */
  withRun(step: (playing: SavedRun) => void | Promise<void>): Promise<void> {
    return this.saves.inTurn(() => this.playing && step(this.playing));
  }

  /** With no setup, it has the last run's rule set, hero and level. */
  startRun(setup?: Setup): Promise<void> {
    return this.saves.inTurn(() => this.startFresh(setup));
  }

  startIn(mode: Mode): Promise<void> {
    return this.saves.inTurn(() => this.startFresh({ ...setupAfter(this.playing?.run), mode }));
  }

  /** The run that is not a daily one, as it was left. Someone who has none at all is to choose a rule set. */
  playOrdinary(): Promise<void> {
    return this.saves.inTurn(async () => {
      if (!(await this.saves.resume()) && this.playing) {
        await this.startFresh();
      }
    });
  }

  playDaily(date: Promise<string | undefined>, mode: Mode): Promise<void> {
    const start = async (today: string): Promise<void> => {
      const daily = dailyRun(today, mode);
      const finished = finishedRunOf(this.records, daily.id);
      if (finished) {
        this.events.emit('dailyAlreadyPlayed', finished);
      } else {
        await this.start(daily);
      }
    };
    return this.saves.playDaily(date, start, dailyVariantOf(mode));
  }

  /** As a plain run on the same seed. */
  retryDaily(): Promise<void> {
    return this.withRun(({ origin, run }) =>
      origin.kind === 'daily' ? this.start(freshRun(dailySetup(origin.text, run.mode))) : undefined,
    );
  }

  /** Keys count from 1. */
  pressKey(key: number): Promise<void> {
    const pressedAt = this.context.clock.elapsed();
    return this.saves.inTurn(async () => {
      const { playing } = this;
      if (!playing) {
        const mode = MODES[key - 1];
        return mode && this.startFresh({ ...setupAfter(undefined), mode });
      }
      const { run, origin } = playing;
      if (pressedAt < Math.max(this.keysLockedUntil, this.choicesLockedUntil)) {
        this.keysLockedUntil = outcomeOf(run) ? pressedAt + END_LOCKOUT_MS : this.keysLockedUntil;
        return;
      }
      const nextStep = outcomeOf(run) && nextStepsAfter(origin, run.mode)[key - 1];
      if (nextStep) {
        this.events.emit('nextStepChosen', nextStep);
      } else {
        await this.choose(playing, offeredIn(run)[key - 1]);
      }
    });
  }

  /** By a click, or by a key that means nothing else. */
  pick(choice: string): Promise<void> {
    const pickedAt = this.context.clock.elapsed();
    return this.withRun((playing) =>
      pickedAt < this.choicesLockedUntil ? undefined : this.choose(playing, choice),
    );
  }

  toggleAdvice(): Promise<void> {
    return this.withRun(async (playing) => {
      if (!outcomeOf(playing.run)) {
        this.advice = this.advice
          ? undefined
          : await this.advisor.call('advise', sightIn(playing.run));
        this.playing = { ...playing, isAdvised: true };
        this.saves.noteAction();
        this.events.emit('changed');
      }
    });
  }

  /** The player has turned away from the board. The next choice starts the clock again. */
  stopClock(): void {
    this.playTime.stop();
  }

  dispose(): void {
    this.advisor.release();
    this.saves.dispose();
  }

  private async choose(before: SavedRun, choice: string | undefined): Promise<void> {
    const run = choice === undefined ? undefined : chooseIn(before.run, choice);
    if (!run) {
      return;
    }
    const isSameFight =
      before.run.scene.kind === 'fight' && run.encounters === before.run.encounters;
    if (!isSameFight) {
      this.lockKeys(outcomeOf(run) ? END_LOCKOUT_MS : KEY_LOCKOUT_MS);
    }
    this.playTime.noteMove();
    const { clock, storage } = this.context;
    const end = outcomeOf(run) && { at: clock.now(), installation: storage.installationId };
    const playing = { ...before, run, playedMs: this.playTime.elapsedMs, end };
    this.setRun(playing);
    this.saves.noteAction();
    if (end) {
      await this.saves.closeRun(playing);
    }
  }

  /** A hero or a level that is not open gives way to one that is. */
  private startFresh(setup = setupAfter(this.playing?.run)): Promise<void> {
    const { highestLevel, heroes } = openOf(this.records, setup.mode);
    const hero = heroes.includes(setup.hero) ? setup.hero : heroes[0]!;
    return this.start(freshRun({ ...setup, hero, level: Math.min(setup.level, highestLevel) }));
  }

  private start(state: SavedRun): Promise<void> {
    if (this.playing) {
      this.lockKeys(KEY_LOCKOUT_MS);
    }
    return this.saves.replaceGame(() => this.switchTo(state));
  }

  private lockKeys(milliseconds: number): void {
    this.keysLockedUntil = this.context.clock.elapsed() + milliseconds;
  }

  private switchTo(state: SavedRun): void {
    this.playTime = new PlayTime(this.context.clock, state.playedMs);
    this.setRun(state);
  }

  private setRun(playing: SavedRun): void {
    this.playing = playing;
    this.advice = undefined;
    // Also on loading, in case the save was written and the records were not.
    recordRun(this.records, playing);
    this.events.emit('changed');
  }
}
