// An n-tuple network: the score still to come after a move is the sum of 32 weights, one for each
// of four shapes in each of the board's eight symmetries.
//
//   5 5 5 5    . . . .    5 5 5 .    . . . .
//   5 6 . .    5 5 5 5    5 5 6 .    5 5 5 .
//   . . . .    5 6 . .    . . . .    5 5 6 .
//
// A shape's first five cells make a pattern, which has one weight. A pattern that matters much is
// split, and has a weight for each tile in the sixth cell. That gives most of the strength of six
// cells in a tenth of the room.
import { mirrored, transposed, upsideDown } from './board';
import { reserve } from './memory';

const PATTERN_BITS: u32 = 20;
const PATTERNS: u32 = 4 << PATTERN_BITS;
const MOST_SPLITS: u32 = 1 << 18;
export const MOST_WEIGHTS: u32 = PATTERNS + 16 * MOST_SPLITS;
export const WEIGHTS_IN_A_SUM = 32;

export const weights = reserve(4 * MOST_WEIGHTS);
/** For each pattern: 0, or if it is split, how far its 16 weights lie from its own. */
const links = reserve(4 * PATTERNS);
let splits: u32 = 0;

/** The numbers of the weights that `findWeights` found. */
export const found = memory.data(4 * WEIGHTS_IN_A_SUM, 4);

export function weightsAddress(): usize {
  return weights;
}

/** Gives the number of the first of its 16 weights, which start as copies of its own. */
export function split(pattern: u32): u32 {
  const first = PATTERNS + 16 * splits++;
  store<u32>(links + 4 * pattern, first - pattern);
  for (let rank: u32 = 0; rank < 16; rank++) {
    store<f32>(weights + 4 * (first + rank), load<f32>(weights + 4 * pattern));
  }
  return first;
}

export function valueOf(board: u64): f32 {
  findWeights(board);
  let sum: f32 = 0;
  for (let at: usize = 0; at < 4 * WEIGHTS_IN_A_SUM; at += 16) {
    sum +=
      weightAt(found + at) +
      weightAt(found + at + 4) +
      (weightAt(found + at + 8) + weightAt(found + at + 12));
  }
  return sum;
}

function findWeights(board: u64): void {
  let turned = board;
  for (let list = found; list < found + 4 * WEIGHTS_IN_A_SUM; list += 32) {
    findForShapes(turned, list);
    findForShapes(transposed(turned), list + 16);
    turned = (list - found) & 32 ? upsideDown(turned) : mirrored(turned);
  }
}

function findForShapes(board: u64, list: usize): void {
  const fromTop = u32(board);
  const fromSecondRow = u32(board >> 16);
  store<u32>(list, weightOf(0, fromTop));
  store<u32>(list, weightOf(1, fromSecondRow), 4);
  store<u32>(list, weightOf(2, withoutFourthCell(fromTop)), 8);
  store<u32>(list, weightOf(3, withoutFourthCell(fromSecondRow)), 12);
}

function withoutFourthCell(cells: u32): u32 {
  return (cells & 0xfff) | ((cells >> 4) & 0xfff000);
}

function weightOf(shape: u32, cells: u32): u32 {
  const pattern = (shape << PATTERN_BITS) | (cells & ((1 << PATTERN_BITS) - 1));
  const link = load<u32>(links + 4 * pattern);
  // A mask, since a branch could not be predicted.
  return pattern + link + ((cells >> PATTERN_BITS) & 15 & -u32(link !== 0));
}

function weightAt(entry: usize): f32 {
  return load<f32>(weights + 4 * load<u32>(entry));
}
