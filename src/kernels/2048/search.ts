// The module that the coach runs: expectimax over the network. A line is followed for as long as
// it is likely enough, so a crowded board, where the danger is, gets the deepest look.
import { CHANCE_OF_TWO, Direction, emptyCells, halvedAbove, slide } from './board';
import { reserve } from './memory';
import { valueOf } from './network';

import { rewardOf, shareKept } from './style';

export { chanceOfMove, chanceWeightsAddress, modelMove } from './forecast';
export { split, weightsAddress } from './network';
export { useCornerStyle } from './style';

/** Each move counts as halving a line's chance, or a forced line would never end. */
const FADING: f32 = 0.5;
const NO_MOVE: f32 = -1;

const TABLE_BITS: u64 = 16;
/** For boards after a move: the board, its value, and the chance at which that was worked out. */
const TABLE_BYTES: usize = 32 << (<usize>TABLE_BITS);
const table = reserve(TABLE_BYTES);
const VALUE: usize = 8;
const CHANCE: usize = 12;
/** The network's own estimate, which holds for every search. */
const ESTIMATE: usize = 16;
const SEARCH: usize = 20;

let search: u32 = 0;
/** A move whose first estimate is below this share of the best one's is not looked into. */
let plausibleShare: f32 = 1;
/** The network is shown the tiles above this rank halved. */
let lastWholeRank: u32 = 15;

/** Makes later answers independent of earlier positions. */
export function beginSearch(leastShare: f32, halvesAbove: u32): void {
  search++;
  plausibleShare = leastShare;
  if (halvesAbove !== lastWholeRank) {
    lastWholeRank = halvesAbove;
    memory.fill(table, 0, TABLE_BYTES);
  }
}

/** The score to expect after a move, with the move's own, or -1 if it changes nothing. */
export function valueOfMove(upper: u32, lower: u32, direction: Direction, leastChance: f32): f32 {
  const board = u64(upper) | (u64(lower) << 32);
  const after = slide(board, direction);
  return after === board
    ? NO_MOVE
    : worthOf(board, direction, after, expectedValue(after, 1 / leastChance));
}

/** Chances are multiples of the least that is worth following. */
function expectedValue(after: u64, chance: f32): f32 {
  const entry = entryOf(after);
  if (chance < 1) {
    return load<f32>(entry, ESTIMATE);
  }
  if (load<u32>(entry, SEARCH) === search && load<f32>(entry, CHANCE) >= FADING * chance) {
    return load<f32>(entry, VALUE);
  }
  const empty = emptyCells(after);
  const cells = f32(popcnt(empty));
  const ofTwo = (FADING * chance * CHANCE_OF_TWO) / cells;
  const ofFour = (FADING * chance * (1 - CHANCE_OF_TWO)) / cells;
  let sum: f32 = 0;
  for (let left = empty; left; left &= left - 1) {
    const two = left & -left;
    sum += CHANCE_OF_TWO * bestValue(after | two, ofTwo);
    sum += (1 - CHANCE_OF_TWO) * bestValue(after | (two << 1), ofFour);
  }
  // Another board may have taken the entry meanwhile.
  entryOf(after);
  store<f32>(entry, sum / cells, VALUE);
  store<f32>(entry, chance, CHANCE);
  store<u32>(entry, search, SEARCH);
  return sum / cells;
}

/** 0 for a board on which nothing moves. */
function bestValue(board: u64, chance: f32): f32 {
  let bestEstimate: f32 = 0;
  for (let direction = Direction.Up; direction <= Direction.Right; direction++) {
    bestEstimate = max(bestEstimate, estimateOfMove(board, direction));
  }
  if (chance < 1) {
    return bestEstimate;
  }
  let best: f32 = 0;
  for (let direction = Direction.Up; direction <= Direction.Right; direction++) {
    if (estimateOfMove(board, direction) >= plausibleShare * bestEstimate) {
      const after = slide(board, direction);
      best = max(best, worthOf(board, direction, after, expectedValue(after, chance)));
    }
  }
  return best;
}

function estimateOfMove(board: u64, direction: Direction): f32 {
  const after = slide(board, direction);
  return after === board
    ? NO_MOVE
    : worthOf(board, direction, after, load<f32>(entryOf(after), ESTIMATE));
}

function worthOf(board: u64, direction: Direction, after: u64, valueAfter: f32): f32 {
  return rewardOf(board, direction) + shareKept(board, after) * valueAfter;
}

/** Takes the board's place in the table, if another has it. */
function entryOf(after: u64): usize {
  const golden = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;
  const entry = table + 32 * usize(((after ^ (after >> 29)) * golden) >> (64 - TABLE_BITS));
  if (load<u64>(entry) !== after) {
    store<u64>(entry, after);
    store<f32>(entry, max<f32>(1, valueOf(halvedAbove(after, lastWholeRank))), ESTIMATE);
    store<u32>(entry, 0, SEARCH);
  }
  return entry;
}
