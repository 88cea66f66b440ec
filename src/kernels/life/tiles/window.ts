// Makes a tile's window, and takes the tile back out of it. A large block is folded, so its first
// band of vectors is the rim above and below, and its second band the tile's top and bottom rows.
import { and, LARGE_BLOCK, or, VECTOR, xor } from '../block';
import { cellBytes, cellsOf, neighbour, RIM, SIDE, tileAt, tileCount } from './tile';

/** The bytes of as many vectors as the rim has rows. */
const BAND: usize = <usize>RIM * VECTOR;

const OWN_COLUMNS: u64 = ((u64(1) << SIDE) - 1) << RIM;
const WEST_COLUMNS: u64 = u64(0xff) << RIM;
const EAST_COLUMNS: u64 = u64(0xff) << SIDE;

export function fillWindow(tile: usize, block: usize): void {
  const bytes = cellBytes();
  for (let plane: usize = 0; plane < bytes; plane += LARGE_BLOCK) {
    const west = cellsOf(neighbour(tile, 3));
    const own = cellsOf(tile);
    const east = cellsOf(neighbour(tile, 5));
    for (let at = plane + BAND; at < plane + LARGE_BLOCK; at += VECTOR) {
      v128.store(block + at, widened(west + at, own + at, east + at));
    }
    fillRim(tile, plane, block + plane);
  }
}

/** Clears the sides of a stepped window. Gives the places that can see a change from `before`. */
export function trimWindow(block: usize, before: usize): u32 {
  const bytes = cellBytes();
  let atEnds = i64x2.splat(0);
  let between = atEnds;
  for (let plane: usize = 0; plane < bytes; plane += LARGE_BLOCK) {
    for (let at = plane + BAND; at < plane + 2 * BAND; at += VECTOR) {
      atEnds = or(atEnds, trim(block + at, before + at));
      between = or(between, trim(block + at + BAND, before + at + BAND));
      between = or(between, trim(block + at + 2 * BAND, before + at + 2 * BAND));
    }
  }
  const anywhere = or(atEnds, between);
  const inAnyRow = i64x2.extract_lane(anywhere, 0) | i64x2.extract_lane(anywhere, 1);
  const seenAbove = placesInRow(i64x2.extract_lane(atEnds, 0));
  const seenBelow = placesInRow(i64x2.extract_lane(atEnds, 1));
  return seenAbove | (placesInRow(inAnyRow) << 3) | (seenBelow << 6);
}

export function applyMask(block: usize, mask: usize): void {
  const bytes = cellBytes();
  for (let at: usize = 0; at < bytes; at += VECTOR) {
    v128.store(block + at, and(v128.load(block + at), v128.load(mask + (at % LARGE_BLOCK))));
  }
}

/** Sides are zero, so a shift by a tile's width leaves just a neighbour's nearest columns. */
function widened(west: usize, own: usize, east: usize): v128 {
  const sides = or(i64x2.shr_u(v128.load(west), SIDE), i64x2.shl(v128.load(east), SIDE));
  return or(v128.load(own), sides);
}

/** The rim is the bottom rows of the tiles above and the top rows of those below, turned over. */
function fillRim(tile: usize, plane: usize, target: usize): void {
  const northWest = cellsOf(neighbour(tile, 0));
  const north = cellsOf(neighbour(tile, 1));
  const northEast = cellsOf(neighbour(tile, 2));
  const southWest = cellsOf(neighbour(tile, 6));
  const south = cellsOf(neighbour(tile, 7));
  const southEast = cellsOf(neighbour(tile, 8));
  for (let at: usize = 0; at < BAND; at += VECTOR) {
    const from = plane + 2 * BAND - VECTOR - at;
    const above = widened(northWest + from, north + from, northEast + from);
    const below = widened(southWest + from, south + from, southEast + from);
    v128.store(target + at, i64x2.shuffle(above, below, 1, 2));
  }
}

function trim(address: usize, before: usize): v128 {
  const cells = and(v128.load(address), i64x2.splat(OWN_COLUMNS));
  v128.store(address, cells);
  return xor(cells, v128.load(before));
}

/** Bits for the west, middle and east of three tiles in a row. */
function placesInRow(changed: u64): u32 {
  const west = u32((changed & WEST_COLUMNS) !== 0);
  const east = u32((changed & EAST_COLUMNS) !== 0);
  return west | (u32(changed !== 0) << 1) | (east << 2);
}

/** The cells of all tiles that are in any state but 0. */
export function population(): f64 {
  let sum: u64 = 0;
  for (let index = 0; index < tileCount(); index++) {
    const cells = cellsOf(tileAt(index));
    for (let at = BAND; at < LARGE_BLOCK; at += 8) {
      let occupied: u64 = 0;
      for (let plane: usize = 0; plane < cellBytes(); plane += LARGE_BLOCK) {
        occupied |= load<u64>(cells + plane + at);
      }
      sum += popcnt(occupied);
    }
  }
  return f64(sum);
}
