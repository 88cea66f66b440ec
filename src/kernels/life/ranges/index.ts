// The module that steps rules of a wide range. Cells are bytes, in rows. The host owns the memory
// from `__heap_base` on, and gives each function its addresses.
//
// A neighbourhood's weighted count is a few terms of a table of sums, in which each place has the
// sum of all the cells above it and to its left. A square takes four terms, whatever its range.
import { planeOf, statesOf } from '../bytes';
import { stepRow } from './step';
import { sumRows } from './sums';

export { measure, measured } from './measure';
export { setCounts, setTerms } from './step';

/** The cells to step, with the range around them, and their sums. Both have rows of `stride` places. */
let window: usize = 0;
let sums: usize = 0;
let stride: usize = 0;
let weights: usize = 0;
/** A sum has 32 bits, where 16 are too few for a count. */
let isWide = false;

export function setWindow(
  cellsAt: usize,
  sumsAt: usize,
  places: usize,
  weightsAt: usize,
  hasWideSums: bool,
): void {
  window = cellsAt;
  sums = sumsAt;
  stride = places;
  weights = weightsAt;
  isWide = hasWideSums;
}

export function sumWindow(width: usize, height: usize): void {
  if (isWide) {
    sumRows<i32>(window, stride, sums, width, height, weights);
  } else {
    sumRows<i16>(window, stride, sums, width, height, weights);
  }
}

/** Steps cells from a place in the window. On a triangular lattice the first may be upside down. */
export function stepRows(
  place: usize,
  width: i32,
  height: usize,
  target: usize,
  targetStride: usize,
  isFlipped: bool,
): void {
  for (let y: usize = 0; y < height; y++) {
    const first = place + y * stride;
    const isRowFlipped = isFlipped === (y % 2 === 0);
    if (isWide) {
      stepRow<i32>(
        window + first,
        sums + 4 * first,
        target + y * targetStride,
        width,
        isRowFlipped,
      );
    } else {
      stepRow<i16>(
        window + first,
        sums + 2 * first,
        target + y * targetStride,
        width,
        isRowFlipped,
      );
    }
  }
}

export function freeAddress(): usize {
  return (__heap_base + 15) & ~15;
}

/** It may write up to 15 bytes past the end of each row. */
export function copyRows(
  source: usize,
  sourceStride: usize,
  target: usize,
  targetStride: usize,
  width: usize,
  height: usize,
): void {
  for (let y: usize = 0; y < height; y++) {
    for (let x: usize = 0; x < width; x += 16) {
      v128.store(target + y * targetStride + x, v128.load(source + y * sourceStride + x));
    }
  }
}

/** For the 16 cells from an address. */
export function addPlane(address: usize, plane: u32, cells: u32): void {
  v128.store(address, v128.or(v128.load(address), statesOf(cells, plane)));
}

export function planeAt(address: usize, plane: u32): u32 {
  return planeOf(v128.load(address), plane);
}
