// For the boards that the network cannot see: expectimax over a rule of thumb.
import { cellFromWall, DIRECTIONS, sizeOf } from '../slide';
import type { Effort, Values } from './coach';

/** In cells of the boards looked at, which is about what a search costs at any size. */
const BUDGETS = { quick: 30_000, deep: 150_000 };
/** What a look at any board costs besides its cells. */
const OVERHEAD = 8;
const DEEPEST = 8;
/** On an open board, so many of the empty cells stand for all. */
const MOST_SPAWNS = 5;
const CHANCE_OF_TWO = 0.9;

/** What a board is marked down for: a large tile out of order in its line, and every tile. */
const DISORDER = 47;
const BULK = 22;
const CLUTTER = 540;
const PAIR_CREDIT = 1000;
const RANKS = Array.from({ length: 128 }, (_, rank) => rank);
const HEIGHT = Float64Array.from(RANKS, (rank) => rank ** 4);
const WEIGHT = Float64Array.from(RANKS, (rank) => (rank === 0 ? 0 : BULK * rank ** 3.5 + CLUTTER));

/** Values run from 0, for a board that is sure to lock, to 1. It goes as deep as its budget allows. */
export function searchByHeuristic(ranks: number[], effort: Effort): Values {
  const search = new Search(ranks, BUDGETS[effort]);
  let values = search.valuesAt(0);
  for (let depth = 1; depth <= DEEPEST; depth++) {
    const deeper = search.valuesAt(depth);
    if (search.isExhausted) {
      break;
    }
    values = deeper;
  }
  return values;
}

class Search {
  private readonly size: number;
  /** For each direction: the cells of each line in turn, from the wall outwards. */
  private readonly orders: Uint8Array[];
  /** One for each depth, and last the position itself. */
  private readonly boards: Uint8Array[];
  /** The penalty at which a board's value is one half. */
  private readonly scale: number;

  constructor(
    ranks: number[],
    private budget: number,
  ) {
    const size = sizeOf(ranks);
    this.size = size;
    this.orders = DIRECTIONS.map((direction) =>
      Uint8Array.from(ranks, (_, at) =>
        cellFromWall(size, direction, Math.floor(at / size), at % size),
      ),
    );
    this.boards = Array.from({ length: DEEPEST + 2 }, () => Uint8Array.from(ranks));
    this.scale = ranks.reduce((sum, rank) => sum + 3 * WEIGHT[rank]! + CLUTTER, 0);
  }

  get isExhausted(): boolean {
    return this.budget < 0;
  }

  valuesAt(depth: number): Values {
    const position = this.boards[DEEPEST + 1]!;
    return this.orders.map((order) =>
      this.slide(position, order, this.boards[depth]!) ? this.expectedValue(depth) : undefined,
    );
  }

  /** Of the board at this depth, which awaits its new tile. */
  private expectedValue(depth: number): number {
    const board = this.boards[depth]!;
    if (depth === 0 || this.isExhausted) {
      return this.scale / (this.scale + this.penaltyOf(board));
    }
    const empty: number[] = [];
    board.forEach((rank, cell) => rank === 0 && empty.push(cell));
    const spawns = Math.min(MOST_SPAWNS, empty.length);
    let sum = 0;
    for (let spawn = 0; spawn < spawns; spawn++) {
      const cell = empty[Math.floor(((spawn + 0.5) * empty.length) / spawns)]!;
      board[cell] = 1;
      const afterTwo = this.bestValue(board, depth - 1);
      board[cell] = 2;
      // Where there is room, a 4 makes too little difference to pay for.
      const afterFour = empty.length < MOST_SPAWNS ? this.bestValue(board, depth - 1) : afterTwo;
      board[cell] = 0;
      sum += CHANCE_OF_TWO * afterTwo + (1 - CHANCE_OF_TWO) * afterFour;
    }
    return sum / spawns;
  }

  private bestValue(board: Uint8Array, depth: number): number {
    let best = 0;
    for (const order of this.orders) {
      if (this.slide(board, order, this.boards[depth]!)) {
        best = Math.max(best, this.expectedValue(depth));
      }
    }
    return best;
  }

  /** The game's own `slide` makes too much garbage for a search. Gives whether anything moved. */
  private slide(board: Uint8Array, order: Uint8Array, after: Uint8Array): boolean {
    let hasMoved = false;
    this.budget -= board.length + OVERHEAD;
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

  private penaltyOf(board: Uint8Array): number {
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
