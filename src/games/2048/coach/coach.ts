import { isSize } from '../setup';
import { type Board, type Direction, DIRECTIONS, isTile, rankOf, sizeOf } from '../slide';
import { searchByHeuristic } from './heuristicSearch';
import type { NetworkSearch } from './networkSearch';

const EFFORTS = ['quick', 'deep'] as const;
export type Effort = (typeof EFFORTS)[number];

/** By direction, in the order of `DIRECTIONS`. A move that is out of the question has none. */
export type Values = (number | undefined)[];

export interface Assessment {
  values: Values;
  /** Values are the score still to be expected. Otherwise they run from 0 to 1. */
  isInPoints: boolean;
}

const NETWORK_CELLS = 16;

/** Judges a board, which is all that it is given: it cannot know what tile comes next. */
export class Coach {
  private loadedNetwork: NetworkSearch | undefined;

  /** The network is loaded when a 4×4 board first needs it. */
  constructor(private readonly loadNetwork: () => NetworkSearch) {}

  /** Gives nothing when no move is left. */
  bestMove(board: Board, effort: Effort): Direction | undefined {
    return bestOf(this.search(board, effort, false).values);
  }

  /** Slower than `bestMove`, since it looks as far into the poor moves as into the good. */
  assess(board: Board, effort: Effort): Assessment {
    return this.search(board, effort, true);
  }

  private search(board: Board, effort: Effort, comparesAll: boolean): Assessment {
    if (!isSize(sizeOf(board)) || !board.every((value) => value === 0 || isTile(value))) {
      throw new RangeError(
        'A board is 3×3 to 9×9 values in rows, each 0 or a power of two from 2.',
      );
    }
    if (!EFFORTS.includes(effort)) {
      throw new RangeError(`The effort is quick or deep, not ${effort}.`);
    }
    const ranks = board.map(rankOf);
    const network =
      ranks.length === NETWORK_CELLS ? (this.loadedNetwork ??= this.loadNetwork()) : undefined;
    const values = network?.search(ranks, effort, comparesAll);
    return values
      ? { values, isInPoints: true }
      : { values: searchByHeuristic(ranks, effort), isInPoints: false };
  }
}

export function bestOf(values: Values): Direction | undefined {
  const best = Math.max(...values.map((value) => value ?? -Infinity));
  return DIRECTIONS[values.indexOf(best)];
}
