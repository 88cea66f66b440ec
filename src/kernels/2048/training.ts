// The module that `npm run train` runs: temporal-difference learning of afterstates, from self-play.
import { Direction, emptyCells, gainOf, slide } from './board';
import { reserve } from './memory';
import { found, MOST_WEIGHTS, valueOf, weights, WEIGHTS_IN_A_SUM } from './network';

export { split, weightsAddress } from './network';

/** No board of tiles up to 32768 lasts longer. */
const LONGEST_GAME = 1 << 18;
/** A lost game is taken up again from its middle, until so few moves are left of it. */
const SHORTEST_REPLAY = 32;
/** How much of a position's target comes from what happened, and not from the next estimate. */
const LAMBDA: f32 = 0.5;

const MULTIPLIER: u64 = (u64(0x5851f42d) << 32) | 0x4c957f2d;
const INCREMENT: u64 = (u64(0x14057b7e) << 32) | u64(0xf767814f);

/** For each weight, the sum of its errors and the sum of their sizes. Their ratio is its pace. */
const errors = reserve(8 * MOST_WEIGHTS);
/** For each move of the game: the board after it, and its score. */
const trail = reserve(16 * LONGEST_GAME);
let random: u64 = 0;

export let movesPlayed: f64 = 0;

export function errorsAddress(): usize {
  return errors;
}

export function seed(value: u32): void {
  random = value;
}

/** Learns from one game and from replays of its end. Gives the game's score. */
export function learnFromGame(rate: f32): f64 {
  const firstLength = playOut(withNewTile(0), 0);
  let score: f64 = 0;
  for (let move = 0; move < firstLength; move++) {
    score += load<f32>(trail + 16 * move, 8);
  }
  learn(0, firstLength, rate);

  // A game seldom gets far, so most of what there is to learn lies near its end.
  let start = 0;
  let end = firstLength;
  while (end - start > SHORTEST_REPLAY) {
    start = (start + end) / 2;
    end = playOut(load<u64>(trail + 16 * (start - 1)), start);
    learn(start - 1, end, rate);
  }
  return score;
}

/** Plays greedily from a board that awaits its new tile. Gives the count of moves at the end. */
function playOut(from: u64, movesBefore: i32): i32 {
  let after = from;
  for (let move = movesBefore; move < LONGEST_GAME; move++) {
    const board = withNewTile(after);
    let bestValue: f32 = -Infinity;
    for (let direction = Direction.Up; direction <= Direction.Right; direction++) {
      const slid = slide(board, direction);
      const gain = gainOf(board, direction);
      const value = slid === board ? <f32>-Infinity : gain + valueOf(slid);
      if (value > bestValue) {
        bestValue = value;
        after = slid;
        store<u64>(trail + 16 * move, slid);
        store<f32>(trail + 16 * move, gain, 8);
      }
    }
    if (bestValue === -Infinity) {
      return move;
    }
    movesPlayed++;
  }
  return LONGEST_GAME;
}

/** Backwards, so that each position hears at once how the game ended. */
function learn(start: i32, end: i32, rate: f32): void {
  let target: f32 = 0;
  for (let move = end - 1; move >= start; move--) {
    const value = valueOf(load<u64>(trail + 16 * move));
    const learnt = value + correctFoundWeights(target - value, rate / <f32>WEIGHTS_IN_A_SUM);
    target = load<f32>(trail + 16 * move, 8) + LAMBDA * target + (1 - LAMBDA) * learnt;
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

function withNewTile(board: u64): u64 {
  let empty = emptyCells(board);
  for (let skipped = drawBelow(popcnt(empty)); skipped > 0; skipped--) {
    empty &= empty - 1;
  }
  return board | ((empty & -empty) * (drawBelow(10) === 0 ? 2 : 1));
}

/** The top bits of Knuth's 64-bit linear congruential generator. */
function drawBelow(limit: u64): u64 {
  random = random * MULTIPLIER + INCREMENT;
  return ((random >> 32) * limit) >> 32;
}
