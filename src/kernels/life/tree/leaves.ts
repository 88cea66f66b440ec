import { MOST_PLANES, SMALL_BLOCK, VECTOR } from '../block';
import {
  GENERATIONS_BY_PATCHES,
  grid,
  GRID_ROW,
  leapFourTimes,
  leaptGrid,
  makeRoomToStep,
  readPatches,
  writePatches,
} from '../lookup/byPatches';
import { Method, method, planes } from '../rule';
import { stepBlock } from '../step';
import { RECORD } from './heap';
import { leafWithPatches, NOT_KNOWN, notePatches, placePatches } from './leafPatches';
import { intern } from './store';

const block = memory.data(MOST_PLANES * <i32>SMALL_BLOCK + 2 * <i32>VECTOR, 16) + VECTOR;
const planeIds = memory.data(<i32>RECORD, 16);
/** A bitmap for each plane, on its way to becoming a leaf. */
export const draft = memory.data(MOST_PLANES * <i32>RECORD, 16);

export function bitmapOf(leaf: u32, plane: usize): u32 {
  return planes === 1 ? leaf : load<u32>(leaf + 4 * plane);
}

export function internDraft(): u32 {
  if (planes === 1) {
    return internAt(draft);
  }
  for (let plane: usize = 0; plane < planes; plane++) {
    store<u32>(planeIds + 4 * plane, internAt(draft + plane * RECORD));
  }
  return internAt(planeIds);
}

/** The leaf in the middle of four, after up to eight generations. */
export function stepLeaves(nw: u32, ne: u32, sw: u32, se: u32, generations: u32, parity: u32): u32 {
  if (method === Method.Lookup && generations === GENERATIONS_BY_PATCHES) {
    return stepLeavesByPatches(nw, ne, sw, se);
  }
  fillPlanes(nw, ne, sw, se);
  stepBlock(block, SMALL_BLOCK, generations, parity);
  return middleLeaf();
}

function stepLeavesByPatches(nw: u32, ne: u32, sw: u32, se: u32): u32 {
  const east: usize = 4 * 2;
  const south: usize = 4 * GRID_ROW;
  makeRoomToStep(8);
  const areKnown =
    placePatches(nw, grid) &
    placePatches(ne, grid + east) &
    placePatches(sw, grid + south) &
    placePatches(se, grid + south + east);
  if (!areKnown) {
    fillPlanes(nw, ne, sw, se);
    readPatches(block, SMALL_BLOCK);
    notePatches(nw, grid);
    notePatches(ne, grid + east);
    notePatches(sw, grid + south);
    notePatches(se, grid + south + east);
  }
  leapFourTimes(8);
  let leaf = leafWithPatches(leaptGrid);
  if (leaf === NOT_KNOWN) {
    writePatches(block, SMALL_BLOCK);
    leaf = middleLeaf();
    notePatches(leaf, leaptGrid);
  }
  return leaf;
}

function fillPlanes(nw: u32, ne: u32, sw: u32, se: u32): void {
  for (let plane: usize = 0; plane < planes; plane++) {
    fillBlock(
      block + plane * SMALL_BLOCK,
      bitmapOf(nw, plane),
      bitmapOf(ne, plane),
      bitmapOf(sw, plane),
      bitmapOf(se, plane),
    );
  }
}

function middleLeaf(): u32 {
  for (let plane: usize = 0; plane < planes; plane++) {
    copyMiddle(block + plane * SMALL_BLOCK, draft + plane * RECORD);
  }
  return internDraft();
}

export function leafPopulation(leaf: u32): u32 {
  let population: u64 = 0;
  for (let at: usize = 0; at < RECORD; at += 8) {
    let occupied: u64 = 0;
    for (let plane: usize = 0; plane < planes; plane++) {
      occupied |= load<u64>(bitmapOf(leaf, plane) + at);
    }
    population += popcnt(occupied);
  }
  return <u32>population;
}

function internAt(address: usize): u32 {
  return intern(v128.load(address), v128.load(address, VECTOR));
}

/** A quarter of the block's rows, 8 of them, is one vector of a west and one of an east bitmap. */
function fillBlock(target: usize, nw: u32, ne: u32, sw: u32, se: u32): void {
  transpose(
    target,
    firstFourRows(nw, ne),
    firstFourRows(nw + VECTOR, ne + VECTOR),
    firstFourRows(sw, se),
    firstFourRows(sw + VECTOR, se + VECTOR),
  );
  transpose(
    target + 4 * VECTOR,
    lastFourRows(nw, ne),
    lastFourRows(nw + VECTOR, ne + VECTOR),
    lastFourRows(sw, se),
    lastFourRows(sw + VECTOR, se + VECTOR),
  );
}

function firstFourRows(westRows: usize, eastRows: usize): v128 {
  return i16x8.shuffle(v128.load(westRows), v128.load(eastRows), 0, 8, 1, 9, 2, 10, 3, 11);
}

function lastFourRows(westRows: usize, eastRows: usize): v128 {
  return i16x8.shuffle(v128.load(westRows), v128.load(eastRows), 4, 12, 5, 13, 6, 14, 7, 15);
}

/** Stores four vectors, of which the nth holds lane n of a, b, c and d. */
function transpose(target: usize, a: v128, b: v128, c: v128, d: v128): void {
  const earlyAb = i32x4.shuffle(a, b, 0, 4, 1, 5);
  const earlyCd = i32x4.shuffle(c, d, 0, 4, 1, 5);
  const lateAb = i32x4.shuffle(a, b, 2, 6, 3, 7);
  const lateCd = i32x4.shuffle(c, d, 2, 6, 3, 7);
  v128.store(target, i64x2.shuffle(earlyAb, earlyCd, 0, 2));
  v128.store(target, i64x2.shuffle(earlyAb, earlyCd, 1, 3), VECTOR);
  v128.store(target, i64x2.shuffle(lateAb, lateCd, 0, 2), 2 * VECTOR);
  v128.store(target, i64x2.shuffle(lateAb, lateCd, 1, 3), 3 * VECTOR);
}

/** Rows 8 to 23 are lanes 1 and 2 of the eight vectors. */
function copyMiddle(source: usize, bitmap: usize): void {
  const early = middleOfFour(source);
  const late = middleOfFour(source + 4 * VECTOR);
  v128.store(bitmap, i64x2.shuffle(early, late, 0, 2));
  v128.store(bitmap, i64x2.shuffle(early, late, 1, 3), VECTOR);
}

/** The middle 16 bits of lane 1 of four vectors, and then of their lane 2. */
function middleOfFour(source: usize): v128 {
  return i32x4.shuffle(middleOfTwo(source), middleOfTwo(source + 2 * VECTOR), 0, 4, 1, 5);
}

function middleOfTwo(source: usize): v128 {
  const first = i32x4.shr_u(v128.load(source), 8);
  const second = i32x4.shr_u(v128.load(source, VECTOR), 8);
  return i16x8.shuffle(first, second, 2, 10, 4, 12, 0, 0, 0, 0);
}
