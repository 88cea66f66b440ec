// What a network plays for. A move is worth its reward, plus a share of the value after it.
//
// The strongest style plays for the score. The corner style plays to stay alive with a tidy board:
// every move earns the same, and an untidy one forfeits a little of all that is to come.
import { Direction, gainOf, largestRank, oriented, rankAt } from './board';

const REWARD_FOR_LIVING: f32 = 100;
/** So the corner style cares about the next thousand moves or so. */
const KEPT_WHEN_TIDY: f32 = 0.999;
export const GREATEST_CORNER_VALUE: f32 = REWARD_FOR_LIVING / (1 - KEPT_WHEN_TIDY);

const LOST_BY_LEAVING: f32 = 0.03;
const LOST_OUT_OF_CORNER: f32 = 0.01;
/** For each rank by which a tile that belongs on the home edge, and is not there, is large. */
const LOST_BY_STRAY: f32 = 0.0004;
/** Tiles up to 16 may lie anywhere. */
const LARGEST_FREE_RANK: u32 = 4;

let isCornerStyle = false;

export function useCornerStyle(): void {
  isCornerStyle = true;
}

export function rewardOf(board: u64, direction: Direction): f32 {
  return isCornerStyle ? REWARD_FOR_LIVING : gainOf(board, direction);
}

export function shareKept(board: u64, after: u64): f32 {
  return isCornerStyle ? KEPT_WHEN_TIDY - lostByLeaving(board, after) - lostByDisorder(after) : 1;
}

/** Also when the largest tile lands in another corner. */
function lostByLeaving(board: u64, after: u64): f32 {
  const largest = largestRank(board);
  const held = cornersWith(board, largest);
  const hasLeft = held !== 0 && (held & cornersWith(after, largest)) === 0;
  return hasLeft && largest > LARGEST_FREE_RANK ? LOST_BY_LEAVING : 0;
}

/** A bit for each corner that has a tile of at least this rank. */
function cornersWith(board: u64, rank: u32): u32 {
  const upper = u32(rankAt(board, 0) >= rank) | (u32(rankAt(board, 3) >= rank) << 1);
  return upper | (u32(rankAt(board, 12) >= rank) << 2) | (u32(rankAt(board, 15) >= rank) << 3);
}

/** On a tidy board the four largest tiles lie along an edge, from the corner down. */
function lostByDisorder(after: u64): f32 {
  let rest = oriented(after);
  for (let place = 0; place < 4; place++) {
    const largest = largestRank(rest);
    if (largest <= LARGEST_FREE_RANK) {
      return 0;
    }
    if (rankAt(rest, 15) < largest) {
      return place === 0 ? LOST_OUT_OF_CORNER : LOST_BY_STRAY * f32(largest - LARGEST_FREE_RANK);
    }
    rest <<= 4;
  }
  return 0;
}
