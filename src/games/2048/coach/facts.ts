// What can be seen of a move on the board, with no judgement. Cells are those before the move.
import {
  type Board,
  canMove,
  type Direction,
  DIRECTIONS,
  sizeOf,
  type Slide,
  slide,
} from '../slide';
import { chainOf, homeEdgeOf, placePulled } from './chain';

const NEW_TILES = [
  { value: 2, chance: 0.9 },
  { value: 4, chance: 0.1 },
];
/** A tile is shut in when every neighbour is at least so many times as large. */
const SHUT_IN_BY = 4;

/** Tiles of one value. */
export interface Tiles {
  tile: number;
  cells: number[];
}

export class MoveFacts {
  readonly after: Board;
  private readonly slid: Slide;

  constructor(
    readonly board: Board,
    readonly direction: Direction,
  ) {
    this.slid = slide(board, direction);
    this.after = this.slid.board;
  }

  get placePulled(): number | undefined {
    return placePulled(this.board, this.direction);
  }

  get freeCells(): number {
    return this.after.filter((value) => value === 0).length;
  }

  /** That the new tile leaves no move. */
  get riskOfLosing(): number {
    return this.chanceThat((next) => !canMove(next));
  }

  /** That the new tile leaves only moves that pull the largest tile out of its corner. */
  get riskOfForcing(): number {
    return this.chanceThat((next) => {
      const open = openMovesOn(next);
      return open.length > 0 && open.every((direction) => placePulled(next, direction) === 0);
    });
  }

  /** The one move that is left next, whatever the new tile, if there is just one. */
  get onlyMoveNext(): Direction | undefined {
    const open = new Set(nextBoards(this.after).flatMap(({ board }) => openMovesOn(board)));
    return open.size === 1 ? [...open][0] : undefined;
  }

  /** Largest first. */
  get merges(): Tiles[] {
    return [...this.after.keys()]
      .map((cell) => ({ tile: this.after[cell]! / 2, cells: this.sourcesOf([cell]) }))
      .filter(({ cells }) => cells.length === 2)
      .sort(largestFirst);
  }

  /** Equal tiles that it leaves side by side, largest first. */
  get pairs(): Tiles[] {
    const { after } = this;
    return [...after.keys()]
      .flatMap((cell) =>
        neighboursOf(after, cell)
          .filter((other) => other > cell && after[cell]! > 0 && after[other] === after[cell])
          .map((other) => ({ tile: after[cell]!, cells: this.sourcesOf([cell, other]) })),
      )
      .sort(largestFirst);
  }

  /** Tiles that it leaves with only much larger ones around them. */
  get shutIn(): Tiles[] {
    const { after } = this;
    const isShutIn = (cell: number): boolean =>
      after[cell]! > 0 &&
      neighboursOf(after, cell).every((other) => after[other]! >= SHUT_IN_BY * after[cell]!);
    return [...after.keys()]
      .filter(isShutIn)
      .map((cell) => ({ tile: after[cell]!, cells: this.sourcesOf([cell]) }));
  }

  get hasCorner(): boolean {
    return chainOf(this.after).length > 0;
  }

  /** The tiles of the home edge, if it leaves them unable to slide along it. */
  get lockedEdge(): number[] | undefined {
    const edge = homeEdgeOf(this.after);
    const values = edge?.map((cell) => this.after[cell]!) ?? [0];
    const isLocked = values.every((value, at) => value > 0 && value !== values[at + 1]);
    return isLocked ? this.sourcesOf(edge!) : undefined;
  }

  private sourcesOf(cells: number[]): number[] {
    return this.slid.paths.filter(({ to }) => cells.includes(to)).map(({ from }) => from);
  }

  private chanceThat(holds: (next: Board) => boolean): number {
    const outcomes = nextBoards(this.after);
    const held = outcomes.filter(({ board }) => holds(board));
    return held.length === outcomes.length ? 1 : held.reduce((sum, { chance }) => sum + chance, 0);
  }
}

/** Every way in which a new tile can come. */
export function nextBoards(after: Board): { board: Board; chance: number; value: number }[] {
  const empty = [...after.keys()].filter((cell) => after[cell] === 0);
  return empty.flatMap((cell) =>
    NEW_TILES.map(({ value, chance }) => ({
      board: after.map((old, at) => (at === cell ? value : old)),
      chance: chance / empty.length,
      value,
    })),
  );
}

function openMovesOn(board: Board): Direction[] {
  return DIRECTIONS.filter((direction) => slide(board, direction).moved);
}

function neighboursOf(board: Board, cell: number): number[] {
  const size = sizeOf(board);
  const inRow = [cell - 1, cell + 1].filter(
    (other) => Math.floor(other / size) === Math.floor(cell / size),
  );
  return [...inRow, cell - size, cell + size].filter((other) => board[other] !== undefined);
}

function largestFirst(first: Tiles, second: Tiles): number {
  return second.tile - first.tile;
}
