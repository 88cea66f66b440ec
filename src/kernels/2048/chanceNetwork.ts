// A second n-tuple network: the log-odds that the model player makes the next goal tile after a move.
//
// Each goal has 19 tables of its own. The board is turned so that its home corner is always in one
// place, and 17 tables look at its rows, columns and 2×2 squares. The other two look at how near the
// sum of the tiles is to the goal, together with the corner network's value and with the free room.
import { emptyCells, largestRank, oriented, rankAt, transposed } from './board';
import { valueOf } from './network';
import { GREATEST_CORNER_VALUE } from './style';

/** 512 and 32768. src/games/2048/coach/advice.ts has the first too. */
const FIRST_GOAL: u32 = 9;
export const LAST_GOAL: u32 = 15;

export const TABLES: u32 = 19;
const TABLE_BITS: u32 = 16;
export const CHANCE_WEIGHTS: u32 = ((LAST_GOAL - FIRST_GOAL + 1) * TABLES) << TABLE_BITS;
const STEPS_OF_PROGRESS: u32 = 32;
const STEPS_OF_VALUE: f32 = 63;

/** The numbers of the weights that `findChanceWeights` found. */
export const foundForChance = memory.data(4 * TABLES, 4);

export function goalOf(board: u64): u32 {
  return max(FIRST_GOAL, largestRank(board) + 1);
}

export function findChanceWeights(after: u64): void {
  const goal = goalOf(after);
  const rows = oriented(after);
  const columns = transposed(rows);
  for (let line: u32 = 0; line < 4; line++) {
    note(goal, line, u32(rows >> (16 * line)) & 0xffff);
    note(goal, 4 + line, u32(columns >> (16 * line)) & 0xffff);
  }
  for (let square: u32 = 0; square < 9; square++) {
    const fromCorner = u32(rows >> (16 * (square / 3) + 4 * (square % 3)));
    note(goal, 8 + square, (fromCorner & 0xff) | ((fromCorner >> 8) & 0xff00));
  }
  const progress = min<u32>(0xff, (STEPS_OF_PROGRESS * sumOfTiles(after)) >> goal);
  const health = max<f32>(0, min<f32>(1, valueOf(after) / GREATEST_CORNER_VALUE));
  note(goal, 17, (progress << 8) | u32(STEPS_OF_VALUE * health));
  note(goal, 18, (progress << 8) | u32(popcnt(emptyCells(after))));
}

export function chanceFromOdds(logOdds: f32): f32 {
  return 1 / (1 + Mathf.exp(-logOdds));
}

function note(goal: u32, table: u32, index: u32): void {
  store<u32>(
    foundForChance + 4 * table,
    (((goal - FIRST_GOAL) * TABLES + table) << TABLE_BITS) | index,
  );
}

function sumOfTiles(board: u64): u32 {
  let sum: u32 = 0;
  for (let cell: u32 = 0; cell < 16; cell++) {
    sum += (1 << rankAt(board, cell)) & ~1;
  }
  return sum;
}
