import type { Disposable, LogOutputChannel } from 'vscode';
import { type Move, phaseOf } from '../../../games/2048/game';
import { newTileOf } from '../../../games/2048/formats/moveLog';
import type { Setup } from '../../../games/2048/setup';
import type { Direction } from '../../../games/2048/slide';
import { isStudy, type ToPanel, type View } from '../../../protocol/2048/panel';
import type { GameSaves } from '../../saves/store/gameSaves';
import type { Records } from '../../saves/records/records';
import { SUBSTANTIAL } from '../../saves/store/saveKind';
import { COURTEOUS_BOARD_MS } from '../../waiting/courtesy';
import type { CoachClient } from './coachClient';
import { Coaching } from './coaching';
import type { HistoryFiles } from './historyFiles';
import { Match } from './match';
import type { NewGame } from './newGame';
import { hasContent, SAVE_KIND } from './save';
import type { SavedMatch, State } from './saveSchema';
import { settingsFingerprint } from './setupChoice';
import { viewOf } from './presenter';

/** A move that ends more undone moves than this first puts them under Load Saved Game. */
const MOST_MOVES_FORGOTTEN = 20;
/** Moves that come faster by themselves, or while work runs, are drawn without motion, and not every one. */
const FASTEST_ANIMATED_PACE = 8;
/** A page that never falls idle lags, and in a browser keeps other webviews from loading. */
const FRAME_MS_FOR_EACH_CELL = 2;

export interface Surroundings {
  saves: GameSaves<State>;
  files: HistoryFiles;
  records: Records;
  coach: CoachClient;
  log: LogOutputChannel;
  perform(step: () => void | Promise<void>): Promise<void>;
  post(message: ToPanel): void;
  showView(view: View): void;
  nextSetup(): Setup;
  isWorkRunning(): boolean;
}

/** The game that is being played, and all that a player can do to it. It is used in turn. */
export class Table implements Disposable {
  match: Match | undefined;
  readonly coaching: Coaching;
  private previous: SavedMatch | undefined;
  private renderedAt = 0;

  constructor(private readonly around: Surroundings) {
    this.coaching = new Coaching(
      {
        perform: (step) => around.perform(step),
        post: (message) => around.post(message),
        play: (direction) => this.play(direction),
        render: (move) => this.render(move),
        isWorkRunning: () => around.isWorkRunning(),
        noteHelp: () => this.noteHelp(),
        noteAction: () => this.noteAction(),
      },
      around.coach,
    );
  }

  get state(): State | undefined {
    return this.match && { ...this.around.files.toSaved(this.match), previous: this.previous };
  }

  get isInProgress(): boolean {
    const { state } = this;
    return state !== undefined && SAVE_KIND.isWork(state);
  }

  async restore({ previous, ...saved }: State): Promise<void> {
    this.seat(await this.around.files.toMatch(saved), previous);
  }

  start({ journal, origin }: NewGame): Promise<void> {
    const { match, around } = this;
    const saved = match && around.files.toSaved(match);
    const replaced = saved && hasContent(saved) ? saved : undefined;
    return around.saves.replaceGame(() => {
      this.seat(Match.begin(journal, origin, settingsFingerprint()), replaced ?? this.previous);
      // Someone who goes off to study a position has not finished with their game, even if it is over.
      return replaced && isStudy(origin) ? 'promised' : undefined;
    });
  }

  /** A move key takes over from autoplay, and in a replay moves through the game. */
  press(direction: Direction): void {
    const { coaching } = this;
    if (coaching.replay) {
      coaching.steerReplay(coaching.replay, direction);
      return;
    }
    if (coaching.ticker.isRunning) {
      coaching.ticker.stop();
      this.render();
    }
    this.play(direction);
  }

  async undo(): Promise<void> {
    const { match, previous } = this;
    if (this.coaching.replay) {
      return;
    }
    if (match?.canUndo) {
      this.goTo(match, match.game.moves - 1);
    } else if (match?.isUnplayed && previous) {
      await this.around.saves.takeUp({ state: previous }, 'byWorth');
    }
  }

  redo(match: Match): void {
    if (match.canRedo && !this.coaching.replay) {
      const move = match.journal.moveFrom(match.game.moves);
      this.goTo(match, move.game.moves, move);
    }
  }

  goTo(match: Match, position: number, move?: Move): void {
    this.coaching.stop();
    if (position !== match.game.moves) {
      this.noteHelp();
    }
    match.goTo(position);
    this.around.log.debug(`2048: went to the position after move ${position}`);
    this.noteAction(move);
  }

  noteAction(move?: Move): void {
    this.render(move);
    this.around.saves.noteAction(move && this.coaching.ticker.isRunning ? 'unhurried' : undefined);
  }

  reportResult(): void {
    this.match?.reportTo(this.around.records);
  }

  render(move?: Move): void {
    const { match, coaching, around } = this;
    const isBusy = around.isWorkRunning();
    const { isRunning, pace } = coaching.ticker;
    const isRacing = move && isRunning && (pace > FASTEST_ANIMATED_PACE || isBusy);
    const frameMs = isBusy
      ? COURTEOUS_BOARD_MS
      : (match?.game.board.length ?? 0) * FRAME_MS_FOR_EACH_CELL;
    if (!match || (isRacing && performance.now() - this.renderedAt < frameMs)) {
      return;
    }
    this.renderedAt = performance.now();
    const saved = around.files.toSaved(match);
    const sight = {
      hasContent: hasContent(saved),
      isSubstantial: SAVE_KIND.isWork(saved) && SAVE_KIND.worthOf(saved) >= SUBSTANTIAL,
      match,
      game: coaching.replay ? match.journal.gameAt(coaching.replay.position) : match.game,
      move: isRacing ? undefined : move,
      coach: coaching.viewOf(match.game),
      canUndo: match.canUndo || (match.isUnplayed && this.previous !== undefined),
      nextSetup: around.nextSetup(),
    };
    around.showView(viewOf(sight, around.records));
  }

  dispose(): void {
    this.coaching.dispose();
  }

  /** The score so far is a best with help as well as without, so neither falls when it is undone. */
  private noteHelp(): void {
    this.reportResult();
    if (this.match && !this.match.isAssisted) {
      this.match.noteHelp();
      this.reportResult();
    }
  }

  private seat(match: Match, previous: SavedMatch | undefined): void {
    this.coaching.stop();
    this.reportResult();
    this.match = match;
    this.previous = previous;
    this.render();
  }

  private play(direction: Direction): void {
    const { match, around } = this;
    if (match && match.movesEndedBy(direction) > MOST_MOVES_FORGOTTEN) {
      const game = match.journal.gameAt(match.journal.last);
      around.saves.keepLine({ state: { ...around.files.toSaved(match), game } });
    }
    const move = match?.play(direction);
    if (!match || !move) {
      around.post({ type: 'blocked', direction });
      return;
    }
    const { game } = move;
    around.log.debug(
      `2048: move ${game.moves} ${direction}, gained ${move.gained}, score ${game.score}`,
    );
    around.log.debug(`2048: spawned ${newTileOf(game)}`);
    this.previous = undefined;
    // While a game goes on, its own save holds its score, so the records can wait.
    if (game.moves === 1 || phaseOf(game) !== 'playing') {
      this.reportResult();
    }
    this.noteAction(move);
  }
}
