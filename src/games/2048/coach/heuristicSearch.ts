// For the boards that the network cannot see: expectimax over a rule of thumb.
import { DIRECTIONS, sizeOf } from '../slide';
import type { Effort, Values } from './advice';
import { middlingPenalty, RuleOfThumb } from './ruleOfThumb';

/** In cells of the boards looked at, which is about what a search costs at any size. */
const BUDGETS = { quick: 30_000, deep: 150_000 };
/** What a look at any board costs besides its cells. */
const OVERHEAD = 8;
const DEEPEST = 8;
/** On an open board, so many of the empty cells stand for all. */
const MOST_SPAWNS = 5;
const CHANCE_OF_TWO = 0.9;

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
  private readonly rule: RuleOfThumb;
  /** One for each depth, and last the position itself. */
  private readonly boards: Uint8Array[];
  /** The penalty at which a board's value is one half. */
  private readonly scale: number;

  constructor(
    ranks: number[],
    private budget: number,
  ) {
    this.rule = new RuleOfThumb(sizeOf(ranks));
    this.boards = Array.from({ length: DEEPEST + 2 }, () => Uint8Array.from(ranks));
    this.scale = middlingPenalty(ranks);
  }

  get isExhausted(): boolean {
    return this.budget < 0;
  }

  valuesAt(depth: number): Values {
    const position = this.boards[DEEPEST + 1]!;
    return DIRECTIONS.map((_, direction) =>
      this.slide(position, direction, this.boards[depth]!) ? this.expectedValue(depth) : undefined,
    );
  }

  /** Of the board at this depth, which awaits its new tile. */
  private expectedValue(depth: number): number {
    const board = this.boards[depth]!;
    if (depth === 0 || this.isExhausted) {
      return this.scale / (this.scale + this.rule.penaltyOf(board));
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
    for (let direction = 0; direction < DIRECTIONS.length; direction++) {
      if (this.slide(board, direction, this.boards[depth]!)) {
        best = Math.max(best, this.expectedValue(depth));
      }
    }
    return best;
  }

  private slide(board: Uint8Array, direction: number, after: Uint8Array): boolean {
    this.budget -= board.length + OVERHEAD;
    return this.rule.slide(board, direction, after);
  }
}
