// The model player for the boards that the corner network cannot see. Its chances are counted by playing.
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { type Direction, DIRECTIONS, sizeOf } from '../slide';
import type { Forecast } from './advice';
import { RuleOfThumb } from './ruleOfThumb';

/** How often it makes the second best move by its rule of thumb. */
const SLIP_SHARE = 0.02;
const CHANCE_OF_FOUR = 0.1;
/** In cells of the boards played through, for each of the four moves. */
const BUDGET = 25_000;
/** On a board larger than 4×4, a game that lasts so long is out of danger, and counts as won. */
const MOVES_TO_SAFETY = 100;
/** Two and a half standard errors of the difference of two chances near a half, for one game each. */
const MARGIN_OF_ONE_GAME = 1.8;

/** `draw` is from 0 up to 1. */
export function ruleOfThumbMove(ranks: number[], draw: number): Direction | undefined {
  return DIRECTIONS[new Player(ranks).choose(Uint8Array.from(ranks), draw)];
}

export function forecastByPlayouts(ranks: number[], goalRank: number): Forecast {
  return new Player(ranks).forecast(goalRank);
}

class Player {
  private readonly rule: RuleOfThumb;
  private readonly position: Uint8Array;
  private readonly tried: Uint8Array;
  private cellsPlayed = 0;

  constructor(ranks: number[]) {
    this.rule = new RuleOfThumb(sizeOf(ranks));
    this.position = Uint8Array.from(ranks);
    this.tried = new Uint8Array(ranks.length);
  }

  /** Gives -1 if no move is left. */
  choose(board: Uint8Array, draw: number): number {
    let [best, second, least, nextLeast] = [-1, -1, Infinity, Infinity];
    for (let direction = 0; direction < DIRECTIONS.length; direction++) {
      const penalty = this.rule.slide(board, direction, this.tried)
        ? this.rule.penaltyOf(this.tried)
        : Infinity;
      if (penalty < least) {
        second = best;
        nextLeast = least;
        best = direction;
        least = penalty;
      } else if (penalty < nextLeast) {
        second = direction;
        nextLeast = penalty;
      }
    }
    return draw < SLIP_SHARE && second >= 0 ? second : best;
  }

  /** The same board always gets the same answer. */
  forecast(goalRank: number): Forecast {
    const wins = DIRECTIONS.map((_, direction) =>
      this.rule.slide(this.position, direction, this.tried) ? 0 : undefined,
    );
    const open = [...wins.keys()].filter((direction) => wins[direction] !== undefined);
    const random = fractions();
    let games = 0;
    for (; this.cellsPlayed < open.length * BUDGET; games++) {
      open.forEach(
        (direction) => (wins[direction]! += Number(this.wins(direction, goalRank, random))),
      );
    }
    return {
      chances: wins.map((count) => (count === undefined ? undefined : count / games)),
      margin: Math.min(1, MARGIN_OF_ONE_GAME / Math.sqrt(games)),
    };
  }

  private wins(first: number, goalRank: number, random: () => number): boolean {
    const mostMoves = this.position.length > 16 ? MOVES_TO_SAFETY : Infinity;
    const board = this.position.slice();
    for (let direction = first, moves = 0; direction >= 0; moves++) {
      this.rule.slide(board, direction, this.tried);
      board.set(this.tried);
      this.cellsPlayed += board.length;
      if (moves >= mostMoves || board.includes(goalRank)) {
        return true;
      }
      addTile(board, random);
      direction = this.choose(board, random());
    }
    return false;
  }
}

/** The game's own dice are exact, and several times slower. */
function fractions(): () => number {
  const generator = xoroshiro128plus(1);
  return () => (generator.next() >>> 0) / 2 ** 32;
}

function addTile(board: Uint8Array, random: () => number): void {
  let cell: number;
  do {
    cell = Math.floor(random() * board.length);
  } while (board[cell] !== 0);
  board[cell] = random() < CHANCE_OF_FOUR ? 2 : 1;
}
