// A tile is 48×48 cells, kept as the middle of a 64×64 block whose sides are zero. Filling the
// rim from its neighbours makes a window that can be stepped eight generations without looking out.
import { LARGE_BLOCK, MOST_PLANES, VECTOR } from '../block';
import { dataEnd } from '../lookup/memory';
import { reach } from '../pages';
import { planes } from '../rule';

export const SIDE = 48;
export const RIM = 8;
export const WINDOW = SIDE + 2 * RIM;

/** Its column and row among tiles. */
export const COLUMN: usize = 0;
export const ROW: usize = 4;
/** Its two sets of planes, which change places when it changes. */
export const CELLS: usize = 8;
export const NEXT_CELLS: usize = 12;
const NEXT_IN_BUCKET: usize = 16;
export const INDEX: usize = 20;
export const NEXT_CHANGED: usize = 24;
/** A bit for each of the nine places that can see its last change. */
export const CHANGE_SEEN_BY: usize = 28;
/** Nine tiles by place, 0 to 8 in reading order, with itself at 4. */
const NEIGHBOURS: usize = 32;
const HEADER: usize = 80;

/** More than the largest memory limit has room for. */
export const MOST_TILES = 1 << 20;

const BUCKET_BITS = 16;
const buckets = memory.data(4 << BUCKET_BITS, 4);

/** Stands in for every missing neighbour. */
export const VOID = memory.data(<i32>HEADER, 16);
store<usize>(VOID, memory.data(MOST_PLANES * <i32>LARGE_BLOCK, 16), CELLS);

let count = 0;

export function tileCount(): i32 {
  return count;
}

export function tileAt(index: i32): usize {
  return dataEnd() + <usize>index * (HEADER + 2 * cellBytes());
}

export function cellBytes(): usize {
  return planes * LARGE_BLOCK;
}

export function removeAllTiles(): void {
  for (let index = 0; index < count; index++) {
    const tile = tileAt(index);
    store<usize>(bucketOf(load<i32>(tile, COLUMN), load<i32>(tile, ROW)), 0);
  }
  count = 0;
}

export function neighbour(tile: usize, place: i32): usize {
  return load<usize>(tile + 4 * place, NEIGHBOURS);
}

export function cellsOf(tile: usize): usize {
  return load<usize>(tile, CELLS);
}

/** The cell coordinates of the corner of a tile's window. */
export function windowLeft(tile: usize): i32 {
  return load<i32>(tile, COLUMN) * SIDE - RIM;
}

export function windowTop(tile: usize): i32 {
  return load<i32>(tile, ROW) * SIDE - RIM;
}

export function floorDivide(value: i32, divisor: i32): i32 {
  return (value < 0 ? value - divisor + 1 : value) / divisor;
}

export function findTile(column: i32, row: i32): usize {
  let tile = load<usize>(bucketOf(column, row));
  while (tile && (load<i32>(tile, COLUMN) !== column || load<i32>(tile, ROW) !== row)) {
    tile = load<usize>(tile, NEXT_IN_BUCKET);
  }
  return tile ? tile : VOID;
}

export function findOrAddTile(column: i32, row: i32): usize {
  const found = findTile(column, row);
  return found === VOID ? addTile(column, row) : found;
}

function addTile(column: i32, row: i32): usize {
  const tile = tileAt(count);
  reach(tileAt(count + 1) + VECTOR);
  memory.fill(tile, 0, HEADER + cellBytes());
  store<i32>(tile, count++, INDEX);
  store<i32>(tile, column, COLUMN);
  store<i32>(tile, row, ROW);
  store<usize>(tile, tile + HEADER, CELLS);
  store<usize>(tile, tile + HEADER + cellBytes(), NEXT_CELLS);
  const bucket = bucketOf(column, row);
  store<usize>(tile, load<usize>(bucket), NEXT_IN_BUCKET);
  store<usize>(bucket, tile);

  for (let place = 0; place < 9; place++) {
    const other = findTile(column + (place % 3) - 1, row + place / 3 - 1);
    store<usize>(tile + 4 * place, other, NEIGHBOURS);
    store<usize>(other + 4 * (8 - place), tile, NEIGHBOURS);
  }
  return tile;
}

function bucketOf(column: i32, row: i32): usize {
  const hash = <u32>column * 0x9e3779b1 + <u32>row * 0x85ebca77;
  return buckets + 4 * (hash >> (32 - BUCKET_BITS));
}
