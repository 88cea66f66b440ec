// Makes a tile's window, and takes the tile back out of it. Vector i of a block holds rows i and
// i + 32, so the top rim is lane 0 of the first 8 vectors, and the bottom rim lane 1 of the last 8.
import { and, LARGE_BLOCK, or, VECTOR, xor } from '../block';
import { cellBytes, cellsOf, neighbour, RIM, SIDE } from './tile';

/** The bytes of as many vectors as the rim has rows: a quarter of a block. */
const BAND: usize = <usize>RIM * VECTOR;

const OWN_COLUMNS: u64 = (((<u64>1) << SIDE) - 1) << RIM;
const WEST_COLUMNS: u64 = (<u64>0xff) << RIM;
const EAST_COLUMNS: u64 = (<u64>0xff) << SIDE;

export function fillWindow(tile: usize, block: usize): void {
  for (let plane: usize = 0; plane < cellBytes(); plane += LARGE_BLOCK) {
    const target = block + plane;
    const west = cellsOf(neighbour(tile, 3)) + plane;
    const own = cellsOf(tile) + plane;
    const east = cellsOf(neighbour(tile, 5)) + plane;
    for (let at: usize = 0; at < LARGE_BLOCK; at += VECTOR) {
      v128.store(target + at, widened(west + at, own + at, east + at));
    }
    // The last rows of the tiles above are lane 1 of their third band.
    fillRim(tile, 0, plane + 2 * BAND + 8, target);
    // The first rows of the tiles below are lane 0 of their second band.
    fillRim(tile, 6, plane + BAND, target + 3 * BAND + 8);
  }
}

/** Clears the rim of a stepped window. Gives the places that can see a difference from `before`. */
export function trimWindow(block: usize, before: usize): u32 {
  const both = i64x2.splat(OWN_COLUMNS);
  let inOuterBands = i64x2.splat(0);
  let inSecondBand = inOuterBands;
  let inThirdBand = inOuterBands;
  for (let plane: usize = 0; plane < cellBytes(); plane += LARGE_BLOCK) {
    for (let at = plane; at < plane + BAND; at += VECTOR) {
      const first = trim(block + at, before + at, i64x2(0, OWN_COLUMNS));
      const last = trim(block + at + 3 * BAND, before + at + 3 * BAND, i64x2(OWN_COLUMNS, 0));
      inOuterBands = or(inOuterBands, or(first, last));
      inSecondBand = or(inSecondBand, trim(block + at + BAND, before + at + BAND, both));
      inThirdBand = or(inThirdBand, trim(block + at + 2 * BAND, before + at + 2 * BAND, both));
    }
  }
  const anywhere = or(inOuterBands, or(inSecondBand, inThirdBand));
  const inAnyRow = i64x2.extract_lane(anywhere, 0) | i64x2.extract_lane(anywhere, 1);
  const seenAbove = placesInRow(i64x2.extract_lane(inSecondBand, 0));
  const seenBelow = placesInRow(i64x2.extract_lane(inThirdBand, 1));
  return seenAbove | (placesInRow(inAnyRow) << 3) | (seenBelow << 6);
}

export function applyMask(block: usize, mask: usize): void {
  for (let at: usize = 0; at < cellBytes(); at += VECTOR) {
    v128.store(block + at, and(v128.load(block + at), v128.load(mask + (at % LARGE_BLOCK))));
  }
}

/** Rims are zero, so a shift by a tile's side leaves just a neighbour's nearest columns. */
function widened(west: usize, own: usize, east: usize): v128 {
  const sides = or(i64x2.shr_u(v128.load(west), SIDE), i64x2.shl(v128.load(east), SIDE));
  return or(v128.load(own), sides);
}

function fillRim(tile: usize, firstPlace: i32, offset: usize, target: usize): void {
  const west = cellsOf(neighbour(tile, firstPlace)) + offset;
  const middle = cellsOf(neighbour(tile, firstPlace + 1)) + offset;
  const east = cellsOf(neighbour(tile, firstPlace + 2)) + offset;
  for (let at: usize = 0; at < BAND; at += VECTOR) {
    const sides = (load<u64>(west + at) >> SIDE) | (load<u64>(east + at) << SIDE);
    store<u64>(target + at, load<u64>(middle + at) | sides);
  }
}

function trim(address: usize, before: usize, kept: v128): v128 {
  const cells = and(v128.load(address), kept);
  v128.store(address, cells);
  return xor(cells, v128.load(before));
}

/** Bits for the west, middle and east of three tiles in a row. */
function placesInRow(changed: u64): u32 {
  const west = <u32>((changed & WEST_COLUMNS) !== 0);
  const east = <u32>((changed & EAST_COLUMNS) !== 0);
  return west | ((<u32>(changed !== 0)) << 1) | (east << 2);
}
