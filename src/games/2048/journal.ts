import { type Game, goOn, type Move, move } from './game';
import { type Direction, DIRECTIONS } from './slide';

export const CHAPTER_LENGTH = 1024;

/** A position, and the first letters of the moves that followed. The generator gives the rest. */
export interface Chapter {
  readonly start: Game;
  readonly moves: string;
}

/**
 * Every move of a game. Only the last chapter ever grows, so a move costs the same however long
 * the game is. Positions are numbered by the moves made before them.
 */
export class Journal {
  private readonly list: Chapter[];
  /** The positions of one chapter, as far as they have been needed. */
  private replayed: Game[] = [];

  /** All chapters but the last are full. */
  constructor(chapters: readonly Chapter[]) {
    this.list = [...chapters];
  }

  static from(start: Game): Journal {
    return new Journal([{ start, moves: '' }]);
  }

  get chapters(): readonly Chapter[] {
    return this.list;
  }

  get first(): number {
    return this.list[0]!.start.moves;
  }

  get last(): number {
    const { start, moves } = this.list[this.list.length - 1]!;
    return start.moves + moves.length;
  }

  /** The move that was made in a position. */
  moveAt(position: number): Direction | undefined {
    const chapter = this.list[this.chapterOf(position)];
    const letter = chapter?.moves[position - chapter.start.moves];
    return DIRECTIONS.find((direction) => direction[0] === letter);
  }

  gameAt(position: number): Game {
    const { start } = this.list[this.chapterOf(position)]!;
    if (this.replayed[0] !== start) {
      this.replayed = [start];
    }
    for (let next = start.moves + this.replayed.length; next <= position; next++) {
      this.replayed.push(
        replay(this.replayed[next - start.moves - 1]!, this.moveAt(next - 1)).game,
      );
    }
    const game = this.replayed[position - start.moves]!;
    return position < this.last ? goOn(game) : game;
  }

  /** The move from a position, with the paths of its tiles. */
  moveFrom(position: number): Move {
    return {
      ...replay(this.gameAt(position), this.moveAt(position)),
      game: this.gameAt(position + 1),
    };
  }

  /** A move other than the one that it knows there ends the line that followed. */
  record(direction: Direction, after: Game): void {
    const position = after.moves - 1;
    if (this.moveAt(position) === direction) {
      return;
    }
    const [{ start, moves }] = this.list.splice(this.chapterOf(position)) as [Chapter];
    const kept = position - start.moves;
    this.list.push({ start, moves: moves.slice(0, kept) + direction.charAt(0) });
    if (this.replayed[0] === start) {
      this.replayed.splice(kept + 1);
    }
    if (kept + 1 === CHAPTER_LENGTH) {
      this.list.push({ start: after, moves: '' });
    }
  }

  private chapterOf(position: number): number {
    return Math.floor((position - this.first) / CHAPTER_LENGTH);
  }
}

function replay(game: Game, direction: Direction | undefined): Move {
  const result = direction && move(goOn(game), direction);
  if (!result) {
    throw new RangeError(`The game's history has no possible move ${game.moves + 1}.`);
  }
  return result;
}
