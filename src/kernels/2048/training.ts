// The module that `npm run train` runs: temporal-difference learning of afterstates, from self-play.
import { Direction, slide } from './board';
import { afterRandomMove, drawBelow, drawMovesASlip, drawStart, withNewTile } from './dice';
import { reserve } from './memory';
import { found, MOST_WEIGHTS, valueOf, weights, WEIGHTS_IN_A_SUM } from './network';

import { rewardOf, shareKept } from './style';

export { seed } from './dice';
export { split, weightsAddress } from './network';
export { useCornerStyle } from './style';

/** No board of tiles up to 32768 lasts longer. */
const LONGEST_GAME = 1 << 18;
/** A lost game is taken up again from its middle, until so few moves are left of it. */
const SHORTEST_REPLAY = 32;
/** How much of a position's target comes from what happened, and not from the next estimate. */
const LAMBDA: f32 = 0.5;

/** For each weight, the sum of its errors and the sum of their sizes. Their ratio is its pace. */
const errors = reserve(8 * MOST_WEIGHTS);
/** For each move of the game: the board after it, its reward, and the share that it keeps. */
const trail = reserve(16 * LONGEST_GAME);
const REWARD: usize = 8;
const KEPT: usize = 12;

export let movesPlayed: f64 = 0;

export function errorsAddress(): usize {
  return errors;
}

/** Learns from one game and from replays of its end. Gives the game's score. */
export function learnFromGame(rate: f32): f64 {
  const firstLength = playOut(withNewTile(0), 0, 0);
  let score: f64 = 0;
  for (let move = 0; move < firstLength; move++) {
    score += load<f32>(trail + 16 * move, REWARD);
  }
  learn(0, firstLength, rate);

  // A game seldom gets far, so most of what there is to learn lies near its end.
  let start = 0;
  let end = firstLength;
  while (end - start > SHORTEST_REPLAY) {
    start = (start + end) / 2;
    end = playOut(load<u64>(trail + 16 * (start - 1)), start, 0);
    learn(start - 1, end, rate);
  }
  return score;
}

/** Learns from a game that starts anywhere, and has slips in it. Gives the count of its moves. */
export function learnFromSpoiltGame(rate: f32): f64 {
  const length = playOut(drawStart(), 0, drawMovesASlip());
  learn(0, length, rate);
  return length;
}

/** Plays greedily from a board that awaits its new tile. Gives the count of moves at the end. */
function playOut(from: u64, movesBefore: i32, movesASlip: u64): i32 {
  let after = from;
  for (let move = movesBefore; move < LONGEST_GAME; move++) {
    const board = withNewTile(after);
    let bestValue: f32 = -Infinity;
    for (let direction = Direction.Up; direction <= Direction.Right; direction++) {
      const slid = slide(board, direction);
      const reward = rewardOf(board, direction);
      const kept = shareKept(board, slid);
      const value = slid === board ? <f32>-Infinity : reward + kept * valueOf(slid);
      if (value > bestValue) {
        bestValue = value;
        after = slid;
        noteMove(move, slid, reward, kept);
      }
    }
    if (bestValue === -Infinity) {
      return move;
    }
    if (movesASlip > 0 && drawBelow(movesASlip) === 0) {
      // The position before a slip is worth what its best move is, whatever comes of the slip.
      after = afterRandomMove(board);
      noteMove(move, after, bestValue, 0);
    }
    movesPlayed++;
  }
  return LONGEST_GAME;
}

function noteMove(move: i32, after: u64, reward: f32, kept: f32): void {
  store<u64>(trail + 16 * move, after);
  store<f32>(trail + 16 * move, reward, REWARD);
  store<f32>(trail + 16 * move, kept, KEPT);
}

/** Backwards, so that each position hears at once how the game ended. */
function learn(start: i32, end: i32, rate: f32): void {
  let target: f32 = 0;
  for (let move = end - 1; move >= start; move--) {
    const value = valueOf(load<u64>(trail + 16 * move));
    const learnt = value + correctFoundWeights(target - value, rate / <f32>WEIGHTS_IN_A_SUM);
    const kept = load<f32>(trail + 16 * move, KEPT);
    target =
      load<f32>(trail + 16 * move, REWARD) + kept * LAMBDA * target + kept * (1 - LAMBDA) * learnt;
  }
}

/** Temporal coherence: a weight whose errors cancel out slows down. Gives the sum of the changes. */
function correctFoundWeights(error: f32, rate: f32): f32 {
  let changes: f32 = 0;
  for (let at: usize = 0; at < 4 * WEIGHTS_IN_A_SUM; at += 4) {
    const weight = load<u32>(found + at);
    const sum = load<f32>(errors + 8 * weight);
    const size = load<f32>(errors + 8 * weight, 4);
    const change = rate * error * (size === 0 ? 1 : abs(sum) / size);
    store<f32>(weights + 4 * weight, load<f32>(weights + 4 * weight) + change);
    store<f32>(errors + 8 * weight, sum + error);
    store<f32>(errors + 8 * weight, size + abs(error), 4);
    changes += change;
  }
  return changes;
}
