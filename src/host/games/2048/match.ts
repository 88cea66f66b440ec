import { type Game, goOn, hasWon, type Move, move, phaseOf } from '../../../games/2048/game';
import type { Journal } from '../../../games/2048/journal';
import type { Direction } from '../../../games/2048/slide';
import { isStudy } from '../../../protocol/2048/panel';
import type { Clock } from '../../base/clock';
import { randomId } from '../../base/ids';
import type { Records } from '../../saves/records/records';
import { PlayTime } from '../../base/playTime';
import type { NewGame } from './newGame';
import type { Facts } from './saveSchema';

/** One game as it is played: where it stands in its journal, its clock, and how it counts. */
export class Match {
  constructor(
    public game: Game,
    readonly journal: Journal,
    public facts: Facts,
    readonly clock: PlayTime,
  ) {}

  /** It stands at the journal's end. */
  static begin(clock: Clock, { journal, origin }: NewGame, settings: string): Match {
    const facts: Facts = { id: randomId(), origin, startedAt: clock.now(), help: 'none', settings };
    return new Match(journal.gameAt(journal.last), journal, facts, new PlayTime(clock, 0));
  }

  get canUndo(): boolean {
    return this.game.moves > this.journal.first;
  }

  get canRedo(): boolean {
    return this.game.moves < this.journal.last;
  }

  get isUnplayed(): boolean {
    return this.journal.first === this.journal.last;
  }

  get counts(): boolean {
    return !isStudy(this.facts.origin);
  }

  get isAssisted(): boolean {
    return this.facts.help !== 'none';
  }

  get table(): string {
    return tableOf(this.game.size);
  }

  /** How many of the moves that Redo could reach this move would end. */
  movesEndedBy(direction: Direction): number {
    const { game, journal } = this;
    const leavesLine = this.canRedo && journal.moveAt(game.moves) !== direction;
    return leavesLine && move(game, direction) ? journal.last - game.moves : 0;
  }

  play(direction: Direction): Move | undefined {
    const result = move(this.game, direction);
    if (result) {
      this.journal.record(direction, result.game);
      const isWinning = hasWon(result.game) && !hasWon(this.game);
      this.game = result.game;
      this.noteMove(isWinning);
    }
    return result;
  }

  goOn(): void {
    this.game = goOn(this.game);
  }

  /** Goes to any position of the journal, which is help. */
  goTo(position: number): void {
    if (position !== this.game.moves) {
      this.noteHelp();
      this.game = this.journal.gameAt(position);
    }
  }

  /** A win so far was the player's own, and the records have it. */
  noteHelp(): void {
    if (!this.isAssisted) {
      this.facts = { ...this.facts, help: 'had', winMs: undefined };
    }
  }

  reportTo(records: Records): void {
    const { game, table, isAssisted } = this;
    const { id, startedAt, help, winMs } = this.facts;
    if (!this.counts || (game.moves === 0 && this.isUnplayed)) {
      return;
    }
    // Winning again after an undo is the same win.
    const isWinCounted = isAssisted && records.unaidedResultOf(id)?.winMs !== undefined;
    records.report(id, {
      table,
      isAssisted,
      stands: !isAssisted && (winMs !== undefined || phaseOf(game) === 'over'),
      isPending: help === 'had',
      startedAt,
      score: game.score,
      peak: Math.max(...game.board),
      winMs: isWinCounted ? undefined : winMs,
      goal: String(game.target),
    });
  }

  private noteMove(isWinning: boolean): void {
    this.clock.noteMove();
    if (phaseOf(this.game) !== 'playing') {
      this.clock.stop();
    }
    const winMs = this.facts.winMs ?? (isWinning ? this.clock.elapsedMs : undefined);
    this.facts = { ...this.facts, winMs, help: this.isAssisted ? 'used' : 'none' };
  }
}

export function tableOf(size: number): string {
  return `2048.${size}`;
}
