// The model player's chance of making the goal tile. Its likely lines are followed exactly for a few
// moves, and the chance network takes over where they end.
import { CHANCE_OF_TWO, Direction, emptyCells, largestRank, slide } from './board';
import {
  CHANCE_WEIGHTS,
  chanceFromOdds,
  findChanceWeights,
  foundForChance,
  goalOf,
  TABLES,
} from './chanceNetwork';
import { reserve } from './memory';
import { drawnMove, lane, sharesOf } from './model';

/** Each move counts as halving a line's chance, or a forced line would never end. */
const FADING: f32 = 0.5;
const NEGLIGIBLE_SHARE: f32 = 0.002;
/** scripts/training/chances.ts writes the weights in these steps, a signed byte each. */
const STEPS_A_LOG_ODD: f32 = 48;

const weights = reserve(CHANCE_WEIGHTS);

export function chanceWeightsAddress(): usize {
  return weights;
}

export function modelMove(upper: u32, lower: u32, draw: f32): i32 {
  return drawnMove(sharesOf(u64(upper) | (u64(lower) << 32)), draw);
}

/** Gives -1 for a move that changes nothing. */
export function chanceOfMove(upper: u32, lower: u32, direction: Direction, leastChance: f32): f32 {
  const board = u64(upper) | (u64(lower) << 32);
  const after = slide(board, direction);
  return after === board ? -1 : chanceAfter(after, goalOf(board), 1 / leastChance);
}

/** `reach` is the chance of coming here, as a multiple of the least that is worth following. */
function chanceAfter(after: u64, goal: u32, reach: f32): f32 {
  if (largestRank(after) >= goal) {
    return 1;
  }
  if (reach < 1) {
    return estimateOf(after);
  }
  const empty = emptyCells(after);
  const cells = f32(popcnt(empty));
  const ofCell = (FADING * reach) / cells;
  let sum: f32 = 0;
  for (let left = empty; left; left &= left - 1) {
    const two = left & -left;
    sum += CHANCE_OF_TWO * chanceBefore(after | two, goal, ofCell * CHANCE_OF_TWO);
    sum +=
      (1 - CHANCE_OF_TWO) * chanceBefore(after | (two << 1), goal, ofCell * (1 - CHANCE_OF_TWO));
  }
  return sum / cells;
}

function chanceBefore(board: u64, goal: u32, reach: f32): f32 {
  const shares = sharesOf(board);
  let sum: f32 = 0;
  let counted: f32 = 0;
  for (let direction = Direction.Up; direction <= Direction.Right; direction++) {
    const share = lane(shares, direction);
    if (share > NEGLIGIBLE_SHARE) {
      sum += share * chanceAfter(slide(board, direction), goal, reach * share);
      counted += share;
    }
  }
  return counted > 0 ? sum / counted : 0;
}

function estimateOf(after: u64): f32 {
  findChanceWeights(after);
  let steps: i32 = 0;
  for (let table: u32 = 0; table < TABLES; table++) {
    steps += load<i8>(weights + load<u32>(foundForChance + 4 * table));
  }
  return chanceFromOdds(f32(steps) / STEPS_A_LOG_ODD);
}
