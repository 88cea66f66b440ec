// Steps a block eight generations under a rule that is looked up, as a grid of patches. Each of
// four leaps gives the patches between those of the last, so the grid loses a row and a column.
import { MOST_PLANES, rowIn, SMALL_BLOCK, VECTOR } from '../block';
import { planes } from '../rule';
import { idOf, leapRow, makeRoomFor, patchOf } from './patch';

export const GENERATIONS_BY_PATCHES: u32 = 8;
const LEAPS = 4;
/** The patches on each side of a block that the leaps use up. */
const RIM = 2;
/** In bytes: room for 16 ids, and for the rim beside them when they are put back. */
export const GRID_ROW = 64;

/** Each leap puts its ids a row higher than those that it reads. */
export const leaptGrid = memory.data((17 + LEAPS) * GRID_ROW, 16) + GRID_ROW;
export const grid = leaptGrid + LEAPS * GRID_ROW;
/** Eight patches that lie in a row, or the same with a vector for each plane. */
const strip = memory.data(MOST_PLANES * <i32>VECTOR, 16);

export function stepByPatches(block: usize, bytes: usize): void {
  const side = sideOf(bytes);
  makeRoomToStep(side);
  readPatches(block, bytes);
  leapFourTimes(side);
  writePatches(block, bytes);
}

/** Every id may be void after it. */
export function makeRoomToStep(side: i32): void {
  makeRoomFor((LEAPS + 1) * side * side);
}

export function readPatches(block: usize, bytes: usize): void {
  const side = sideOf(bytes);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x += 8) {
      readStrip(block + x / 2, bytes, y, grid + y * GRID_ROW + 2 * x);
    }
  }
}

export function leapFourTimes(side: i32): void {
  for (let leap = 1; leap <= LEAPS; leap++) {
    for (let y = 0; y < side - leap; y++) {
      const target = grid + (y - leap) * GRID_ROW;
      // Many rows of a small block are empty.
      const rows = v128.or(v128.load(target, GRID_ROW), v128.load(target, 2 * GRID_ROW));
      if (side === 8 && !v128.any_true(rows)) {
        v128.store(target, rows);
      } else {
        leapRow(target + GRID_ROW, target + 2 * GRID_ROW, target, 2 * (side - leap));
      }
    }
  }
}

/** The block's rim is left with any cells. */
export function writePatches(block: usize, bytes: usize): void {
  const side = sideOf(bytes);
  for (let y = RIM; y < side - RIM; y++) {
    for (let x = 0; x < side; x += 8) {
      writeStrip(block + x / 2, bytes, y, leaptGrid + (y - RIM) * GRID_ROW + 2 * (x - RIM));
    }
  }
}

function sideOf(bytes: usize): i32 {
  return bytes === SMALL_BLOCK ? 8 : 16;
}

function readStrip(block: usize, bytes: usize, y: i32, ids: usize): void {
  const first = rowIn(block, bytes, 4 * y);
  const stride = rowIn(block, bytes, 4 * y + 1) - first;
  let any = i32x4.splat(0);
  for (let plane: usize = 0; plane < planes; plane++) {
    const row = first + plane * bytes;
    const rows = i32x4(
      load<i32>(row),
      load<i32>(row + 2 * stride),
      load<i32>(row + stride),
      load<i32>(row + 3 * stride),
    );
    v128.store(strip + plane * VECTOR, swapNibbles(transposeBytes(rows)));
    any = v128.or(any, rows);
  }
  if (!v128.any_true(any)) {
    v128.store(ids, any);
    return;
  }
  for (let plane = planes; plane < <usize>MOST_PLANES; plane++) {
    v128.store(strip + plane * VECTOR, i32x4.splat(0));
  }
  transposeStrip();
  for (let patch: usize = 0; patch < 8; patch++) {
    store<u16>(ids + 2 * patch, inline.always(idOf(v128.load(strip + patch * VECTOR))));
  }
}

function writeStrip(block: usize, bytes: usize, y: i32, ids: usize): void {
  const first = rowIn(block, bytes, 4 * y);
  const stride = rowIn(block, bytes, 4 * y + 1) - first;
  for (let patch: usize = 0; patch < 8; patch++) {
    v128.store(strip + patch * VECTOR, patchOf(load<u16>(ids + 2 * patch)));
  }
  transposeStrip();
  for (let plane: usize = 0; plane < planes; plane++) {
    const row = first + plane * bytes;
    const rows = transposeBytes(swapNibbles(v128.load(strip + plane * VECTOR)));
    v128.store32_lane(row, rows, 0);
    v128.store32_lane(row + 2 * stride, rows, 1);
    v128.store32_lane(row + stride, rows, 2);
    v128.store32_lane(row + 3 * stride, rows, 3);
  }
}

/** From rows 0, 2, 1 and 3, this and then `swapNibbles` give eight patches. Each undoes itself. */
function transposeBytes(rows: v128): v128 {
  return i8x16.shuffle(rows, rows, 0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15);
}

function swapNibbles(lanes: v128): v128 {
  const differing = v128.and(v128.xor(lanes, i32x4.shr_u(lanes, 12)), i32x4.splat(0xf0f0));
  return v128.xor(lanes, v128.or(differing, i32x4.shl(differing, 12)));
}

/** As 8×8 lanes of 16 bits: three riffles of the first four vectors with the last four. */
function transposeStrip(): void {
  const a = v128.load(strip);
  const b = v128.load(strip, 16);
  const c = v128.load(strip, 32);
  const d = v128.load(strip, 48);
  const e = v128.load(strip, 64);
  const f = v128.load(strip, 80);
  const g = v128.load(strip, 96);
  const h = v128.load(strip, 112);
  storeRiffledTwice(strip, early(a, e), early(b, f), early(c, g), early(d, h));
  storeRiffledTwice(strip + 64, late(a, e), late(b, f), late(c, g), late(d, h));
}

function storeRiffledTwice(target: usize, a: v128, b: v128, c: v128, d: v128): void {
  storeRiffled(target, early(a, c), early(b, d));
  storeRiffled(target + 32, late(a, c), late(b, d));
}

function storeRiffled(target: usize, first: v128, second: v128): void {
  v128.store(target, early(first, second));
  v128.store(target, late(first, second), VECTOR);
}

function early(first: v128, second: v128): v128 {
  return i16x8.shuffle(first, second, 0, 8, 1, 9, 2, 10, 3, 11);
}

function late(first: v128, second: v128): v128 {
  return i16x8.shuffle(first, second, 4, 12, 5, 13, 6, 14, 7, 15);
}
