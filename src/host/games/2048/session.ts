import { createNanoEvents } from 'nanoevents';
import { newTileOf } from '../../../games/2048/formats/moveLog';
import { type Move, phaseOf } from '../../../games/2048/game';
import { isSameSetup, type Setup } from '../../../games/2048/setup';
import type { Direction } from '../../../games/2048/slide';
import { isStudy } from '../../../protocol/2048/panel';
import type { SessionContext } from '../../app/game';
import { Records } from '../../saves/records/records';
import { GameSaves, type Saveable } from '../../saves/store/gameSaves';
import type { Saved } from '../../saves/store/snapshot';
import { PauseReasons } from '../../waiting/pauseReasons';
import { Coaching } from './coaching';
import { HistoryFiles } from './historyFiles';
import { Match } from './match';
import { dailyGame, freshGame, type NewGame } from './newGame';
import { hasContent, RECORDS, SAVE_KIND } from './save';
import type { SavedMatch, State } from './saveSchema';
import { SetupChoice } from './setupChoice';

/** A move that ends more undone moves than this first puts them under Load Saved Game. */
const MOST_MOVES_FORGOTTEN = 20;

export interface Events2048 {
  /** `move` is what led to the board that is now shown, if one move did. */
  changed(move?: Move): void;
  /** A move moved nothing. */
  blocked(direction: Direction): void;
  /** The review has got further, or has begun or ended. */
  reviewed(): void;
  /** Something went wrong that no caller waits for. */
  failed(error: unknown): void;
}

/** The game of 2048 that is being played, and all that a player can do to it. */
export class Session2048 implements Saveable<State> {
  readonly events = createNanoEvents<Events2048>();
  readonly pause = new PauseReasons();
  readonly saves: GameSaves<State>;
  readonly records: Records;
  readonly coaching: Coaching;
  readonly setups: SetupChoice;
  match: Match | undefined;
  /** Until the first move, Undo brings back the game that this one replaced. */
  private previous: SavedMatch | undefined;
  private readonly files: HistoryFiles;

  constructor(private readonly context: SessionContext) {
    this.records = new Records(context.storage, RECORDS);
    this.files = new HistoryFiles(context.storage);
    this.setups = new SetupChoice(context);
    this.coaching = new Coaching(context, this.pause, this.events);
    this.saves = new GameSaves(context.storage, SAVE_KIND, this, [
      this.records,
      this.coaching.lessons,
    ]);
    this.pause.events.on('changed', () => {
      if (this.pause.isPaused) {
        this.stopClock();
      }
      this.events.emit('changed');
    });
    // Housekeeping can wait for a day on which storage allows it.
    this.files.sweep().catch(() => undefined);
  }

  get canUndo(): boolean {
    const { match, previous } = this;
    return match !== undefined && (match.canUndo || (match.isUnplayed && previous !== undefined));
  }

  capture(): Saved<State> | undefined {
    return this.match && { state: { ...this.files.toSaved(this.match), previous: this.previous } };
  }

  async restore({ state: { previous, ...saved } }: Saved<State>): Promise<void> {
    this.setMatch(await this.files.toMatch(saved), previous);
  }

  /** Runs a step in its turn, if there is a game. */
  withMatch(step: (match: Match) => void | Promise<void>): Promise<void> {
    return this.saves.inTurn(() => this.match && step(this.match));
  }

  startIfNone(): Promise<void> {
    return this.saves.inTurn(() =>
      this.match ? undefined : this.start(freshGame(this.nextSetup())),
    );
  }

  startGame(game: NewGame): Promise<void> {
    return this.saves.inTurn(() => this.start(game));
  }

  playOrdinary(asked?: Setup): Promise<void> {
    return this.saves.inTurn(() => this.resumeOrdinary(asked));
  }

  playDaily(date: Promise<string | undefined>): Promise<void> {
    return this.saves.playDaily(date, (today) => this.start(dailyGame(today)));
  }

  /** A game with moves opens as a replay, and a typed position with a hint. */
  study(read: () => NewGame | Promise<NewGame>): Promise<void> {
    return this.saves.inTurn(async () => {
      await this.start(await read());
      const match = this.match!;
      if (!match.isUnplayed) {
        this.coaching.openReplay(match, match.journal.first);
      } else if (match.facts.origin.kind === 'position') {
        this.setHint(match, true);
      }
    });
  }

  /** A move key takes over from autoplay, in a replay moves through the game, and in practice answers. */
  move(direction: Direction): Promise<void> {
    const { coaching } = this;
    return this.withMatch(async (match) => {
      if (coaching.leaveLine(match.game)) {
        return this.events.emit('changed');
      }
      if (coaching.practice) {
        return coaching.answer(coaching.practice, direction);
      }
      if (coaching.replay) {
        return coaching.steerReplay(coaching.replay, direction);
      }
      coaching.playback.stop();
      if (await coaching.stopsBlunder(match.game, direction)) {
        this.noteHelp(match);
        this.noteAction();
      } else {
        this.play(match, direction);
      }
    });
  }

  /** Plays on from a replay's position, goes on in practice or after a win, and starts again after the end. */
  continue(): Promise<void> {
    return this.withMatch(async (match) => {
      if (this.coaching.practice) {
        this.coaching.nextPosition(this.coaching.practice);
      } else if (this.coaching.replay) {
        this.goTo(match, this.coaching.replay.position);
      } else if (phaseOf(match.game) === 'over') {
        const isDaily = match.facts.origin.kind === 'daily';
        await (isDaily ? this.resumeOrdinary() : this.start(freshGame(match.game)));
      } else if (phaseOf(match.game) === 'won') {
        match.goOn();
        this.noteAction();
      }
    });
  }

  undo(): Promise<void> {
    return this.withMatch(async (match) => {
      if (this.coaching.isAwayFromGame || !this.canUndo) {
        return;
      }
      if (match.canUndo) {
        this.goTo(match, match.game.moves - 1);
      } else {
        await this.saves.takeUp({ state: this.previous! }, 'byWorth');
      }
    });
  }

  redo(): Promise<void> {
    return this.withMatch((match) => {
      if (match.canRedo && !this.coaching.isAwayFromGame) {
        const move = match.journal.moveFrom(match.game.moves);
        this.goTo(match, move.game.moves, move);
      }
    });
  }

  toggleHint(): Promise<void> {
    return this.withMatch((match) => {
      if (!this.coaching.isAwayFromGame) {
        this.setHint(match, !this.coaching.viewOf(match.game).hint);
      }
    });
  }

  /** Autoplay, or in a replay the playing back of the moves. */
  togglePlayback(): Promise<void> {
    const { coaching } = this;
    return this.withMatch((match) => {
      coaching.hideHint();
      if (coaching.playback.isMoving) {
        coaching.playback.stop();
      } else if (coaching.replay) {
        coaching.playReplay(coaching.replay);
      } else if (!coaching.practice && phaseOf(match.game) !== 'over') {
        this.noteHelp(match);
        coaching.inBackground(
          coaching.playback.start((isWanted) => this.autoplay(match, isWanted)),
        );
      }
      this.noteAction();
    });
  }

  /** For a change to what the coach shows, and not to the game. */
  changeView(change: (coaching: Coaching, match: Match) => unknown): Promise<void> {
    return this.withMatch((match) => {
      change(this.coaching, match);
      this.events.emit('changed');
    });
  }

  /** The player has turned away from the board. The next move starts the clock again. */
  stopClock(): void {
    if (this.match?.clock.stop()) {
      this.match.reportTo(this.records);
      this.events.emit('changed');
      this.saves.noteProgress();
    }
  }

  dispose(): void {
    this.coaching.dispose();
    this.saves.dispose();
  }

  private play(match: Match, direction: Direction): void {
    if (match.movesEndedBy(direction) > MOST_MOVES_FORGOTTEN) {
      const game = match.journal.gameAt(match.journal.last);
      this.saves.keepLine({ state: { ...this.files.toSaved(match), game } });
    }
    const move = match.play(direction);
    if (!move) {
      this.events.emit('blocked', direction);
      return;
    }
    const { game } = move;
    const { storage } = this.context;
    storage.log(
      `2048: move ${game.moves} ${direction}, gained ${move.gained}, score ${game.score}`,
    );
    storage.log(`2048: spawned ${newTileOf(game)}`);
    this.previous = undefined;
    // While a game goes on, its own save holds its score, so the records can wait.
    if (game.moves === 1 || phaseOf(game) !== 'playing') {
      match.reportTo(this.records);
    }
    this.noteAction(move);
    if (phaseOf(game) === 'over') {
      this.coaching.reviewQuietly(match);
    }
  }

  private async autoplay(match: Match, isWanted: () => boolean): Promise<boolean> {
    const direction = await this.coaching.autoplayMove(match.game);
    await this.saves.inTurn(() => {
      if (direction && isWanted()) {
        match.goOn();
        this.play(match, direction);
      }
    });
    return phaseOf(match.game) !== 'over';
  }

  private goTo(match: Match, position: number, move?: Move): void {
    this.coaching.stop();
    if (position !== match.game.moves) {
      this.noteHelp(match);
    }
    match.goTo(position);
    this.context.storage.log(`2048: went to the position after move ${position}`);
    this.noteAction(move);
  }

  private setHint(match: Match, isWanted: boolean): void {
    this.coaching.stop();
    match.goOn();
    if (isWanted && phaseOf(match.game) === 'playing') {
      this.noteHelp(match);
      this.coaching.showHint(match.game);
    }
    this.noteAction();
  }

  /** Resumes the game that is not a daily one, unless another kind of game is asked for. */
  private async resumeOrdinary(asked?: Setup): Promise<void> {
    const saved = (await this.saves.resume()) ? this.capture()?.state : undefined;
    const setup = asked ?? (saved && SAVE_KIND.isWork(saved) ? saved.game : this.nextSetup());
    if (!saved || !isSameSetup(saved.game, setup) || phaseOf(saved.game) === 'over') {
      await this.start(freshGame(setup));
    }
  }

  private nextSetup(): Setup {
    const { setup, problem } = this.setups.after(this.match);
    if (problem) {
      this.events.emit('failed', problem);
    }
    return setup;
  }

  private start(game: NewGame): Promise<void> {
    const saved = this.match && this.files.toSaved(this.match);
    const replaced = saved && hasContent(saved) ? saved : undefined;
    return this.saves.replaceGame(() => {
      const match = Match.begin(this.context.clock, game, this.setups.fingerprint);
      this.setMatch(match, replaced ?? this.previous);
      // Someone who goes off to study a position has not finished with their game, even if it is over.
      return replaced && isStudy(game.origin) ? 'promised' : undefined;
    });
  }

  private setMatch(match: Match, previous: SavedMatch | undefined): void {
    this.coaching.stop();
    this.match?.reportTo(this.records);
    this.match = match;
    this.previous = previous;
    this.events.emit('changed');
  }

  /** The score so far is a best with help as well as without, so neither falls when it is undone. */
  private noteHelp(match: Match): void {
    match.reportTo(this.records);
    if (!match.isAssisted) {
      match.noteHelp();
      match.reportTo(this.records);
    }
  }

  private noteAction(move?: Move): void {
    this.events.emit('changed', move);
    this.saves.noteAction(move && this.coaching.playback.isMoving ? 'unhurried' : undefined);
  }
}
