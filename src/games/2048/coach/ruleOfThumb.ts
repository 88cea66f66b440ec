// How orderly a board of any size is, for the boards that no network can see. Boards are ranks.
import { cellFromWall, DIRECTIONS } from '../slide';

/** What a board is marked down for: a large tile out of order in its line, and every tile. */
const DISORDER = 47;
const BULK = 22;
const CLUTTER = 540;
const PAIR_CREDIT = 1000;
const RANKS = Array.from({ length: 128 }, (_, rank) => rank);
const HEIGHT = Float64Array.from(RANKS, (rank) => rank ** 4);
const WEIGHT = Float64Array.from(RANKS, (rank) => (rank === 0 ? 0 : BULK * rank ** 3.5 + CLUTTER));

/** A penalty that is middling for a board with these tiles. */
export function middlingPenalty(ranks: number[]): number {
  return ranks.reduce((sum, rank) => sum + 3 * WEIGHT[rank]! + CLUTTER, 0);
}

export class RuleOfThumb {
  /** For each direction: the cells of each line in turn, from the wall outwards. */
  private readonly orders: Uint8Array[];

  constructor(private readonly size: number) {
    this.orders = DIRECTIONS.map((direction) =>
      new Uint8Array(size * size).map((_, at) =>
        cellFromWall(size, direction, Math.floor(at / size), at % size),
      ),
    );
  }

  /** The game's own `slide` makes too much garbage for a search. Gives whether anything moved. */
  slide(board: Uint8Array, direction: number, after: Uint8Array): boolean {
    const order = this.orders[direction]!;
    let hasMoved = false;
    after.fill(0);
    for (let start = 0; start < order.length; start += this.size) {
      let top = start;
      let mergeable = 0;
      for (let at = start; at < start + this.size; at++) {
        const rank = board[order[at]!]!;
        if (rank !== 0) {
          const merges = rank === mergeable;
          const to = merges ? top - 1 : top++;
          after[order[to]!] = merges ? rank + 1 : rank;
          mergeable = merges ? 0 : rank;
          hasMoved ||= to !== at;
        }
      }
    }
    return hasMoved;
  }

  penaltyOf(board: Uint8Array): number {
    let penalty = 0;
    for (let line = 0; line < this.size; line++) {
      penalty +=
        this.penaltyOfLine(board, line * this.size, 1) + this.penaltyOfLine(board, line, this.size);
    }
    return Math.max(0, penalty);
  }

  private penaltyOfLine(board: Uint8Array, start: number, stride: number): number {
    let [rises, falls, weight, pairs, lastTile] = [0, 0, 0, 0, 0];
    for (let at = 0; at < this.size; at++) {
      const rank = board[start + at * stride]!;
      const change = at === 0 ? 0 : HEIGHT[rank]! - HEIGHT[board[start + (at - 1) * stride]!]!;
      rises += Math.max(0, change);
      falls += Math.max(0, -change);
      weight += WEIGHT[rank]!;
      pairs += rank !== 0 && rank === lastTile ? 1 : 0;
      lastTile = rank || lastTile;
    }
    // Each tile is in two lines.
    return DISORDER * Math.min(rises, falls) + weight / 2 - PAIR_CREDIT * pairs;
  }
}
