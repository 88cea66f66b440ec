// The module that trains the chance network: temporal-difference learning from the model player's games.
import { Direction, largestRank, slide } from './board';
import {
  CHANCE_WEIGHTS,
  chanceFromOdds,
  findChanceWeights,
  foundForChance,
  goalOf,
  LAST_GOAL,
  TABLES,
} from './chanceNetwork';
import { afterRandomMove, drawBelow, drawMovesASlip, drawStart, withNewTile } from './dice';
import { reserve } from './memory';
import { drawnMove, lane, sharesOf } from './model';

export { seed } from './dice';
export { split, weightsAddress } from './network';
export { useCornerStyle } from './style';

/** No board gets from one goal to the next in more moves. */
const LONGEST_STAGE = 1 << 15;
/** A goal is hundreds of moves away, and estimates that lean on estimates so often would drift. */
const LAMBDA: f32 = 0.95;
const FIRST_SUM_OF_SQUARES: f32 = 0.5;
/** What a signed byte of the packed network can hold. */
const LARGEST_WEIGHT: f32 = 2.6;
const DRAWS = 1 << 24;

/** For each weight: itself, and the sum of its squared errors, which slows it down (AdaGrad). */
const weights = reserve(8 * CHANCE_WEIGHTS);
/** For each move: the board after it, and the model player's chance before it if it was a slip, or -1. */
const trail = reserve(16 * LONGEST_STAGE);
const BEFORE_SLIP: usize = 8;

export let movesPlayed: f64 = 0;
export let squaredErrors: f64 = 0;

export function chanceWeightsAddress(): usize {
  return weights;
}

/** Plays from anywhere until the game is lost, and learns from each stretch between two goals. */
export function learnFromGame(rate: f32): void {
  const movesASlip = drawBelow(2) === 0 ? 0 : drawMovesASlip();
  let after = drawStart();
  let hasMadeGoal = true;
  while (hasMadeGoal && goalOf(after) <= LAST_GOAL) {
    const goal = goalOf(after);
    const length = playStage(after, goal, movesASlip);
    after = load<u64>(trail + 16 * (length - 1));
    hasMadeGoal = largestRank(after) >= goal;
    learn(length, goal, rate);
    movesPlayed += length;
  }
}

/** Gives the count of boards in the trail, of which the first is `from`. */
function playStage(from: u64, goal: u32, movesASlip: u64): i32 {
  let after = from;
  let beforeSlip: f32 = -1;
  for (let length = 1; length < LONGEST_STAGE; length++) {
    store<u64>(trail + 16 * (length - 1), after);
    store<f32>(trail + 16 * (length - 1), beforeSlip, BEFORE_SLIP);
    if (largestRank(after) >= goal) {
      return length;
    }
    const board = withNewTile(after);
    const shares = sharesOf(board);
    const direction = drawnMove(shares, f32(drawBelow(DRAWS)) / f32(DRAWS));
    if (direction < 0) {
      return length;
    }
    const isSlip = movesASlip > 0 && drawBelow(movesASlip) === 0;
    beforeSlip = isSlip ? chanceBefore(board, shares, goal) : -1;
    after = isSlip ? afterRandomMove(board) : slide(board, <Direction>direction);
  }
  return unreachable();
}

function chanceBefore(board: u64, shares: v128, goal: u32): f32 {
  let sum: f32 = 0;
  for (let direction = Direction.Up; direction <= Direction.Right; direction++) {
    const after = slide(board, direction);
    const share = lane(shares, direction);
    if (share > 0) {
      sum += share * (largestRank(after) >= goal ? 1 : estimateOf(after));
    }
  }
  return sum;
}

/** Backwards, so that each position hears at once how the stage ended. */
function learn(length: i32, goal: u32, rate: f32): void {
  let target: f32 = 0;
  for (let move = length - 1; move >= 0; move--) {
    const after = load<u64>(trail + 16 * move);
    if (largestRank(after) >= goal) {
      target = 1;
    } else {
      const estimate = estimateOf(after);
      correctFoundWeights(target - estimate, rate);
      target = LAMBDA * target + (1 - LAMBDA) * estimate;
    }
    const beforeSlip = load<f32>(trail + 16 * move, BEFORE_SLIP);
    target = beforeSlip < 0 ? target : beforeSlip;
  }
}

function estimateOf(after: u64): f32 {
  findChanceWeights(after);
  let sum: f32 = 0;
  for (let table: u32 = 0; table < TABLES; table++) {
    sum += load<f32>(weights + 8 * load<u32>(foundForChance + 4 * table));
  }
  return chanceFromOdds(sum);
}

function correctFoundWeights(error: f32, rate: f32): void {
  squaredErrors += error * error;
  for (let table: u32 = 0; table < TABLES; table++) {
    const weight = weights + 8 * load<u32>(foundForChance + 4 * table);
    const squares = load<f32>(weight, 4) + error * error;
    const moved = load<f32>(weight) + (rate * error) / sqrt(FIRST_SUM_OF_SQUARES + squares);
    store<f32>(weight, max(-LARGEST_WEIGHT, min(LARGEST_WEIGHT, moved)));
    store<f32>(weight, squares, 4);
  }
}
