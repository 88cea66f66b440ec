// The module that steps chaos: sparse tiles, of which only the restless ones cost anything.
// Cells come and go as the tree's 16×16 leaves, three to a tile's side.
import { LARGE_BLOCK, MOST_PLANES } from '../block';
import { planes } from '../rule';
import { cellsOf, COLUMN, findOrAddTile, floorDivide, RIM, ROW, rowAddress, tileAt } from './tile';

export { setMemoryLimit } from '../pages';
export { addDecision, setCoefficient, setRule } from '../rule';
export { setGrid, setJoins } from './grid';
export { endPass, setPassKind, stepTiles } from './pass';
export { removeAllTiles, tileCount } from './tile';

const LEAF = 16;
const draft = memory.data(MOST_PLANES * LEAF * 2, 16);

export function draftAddress(): usize {
  return draft;
}

export function tileColumn(index: i32): i32 {
  return load<i32>(tileAt(index), COLUMN);
}

export function tileRow(index: i32): i32 {
  return load<i32>(tileAt(index), ROW);
}

/** Puts the draft at a place that is counted in leaves. */
export function addLeaf(leafX: i32, leafY: i32): void {
  const column = floorDivide(leafX, 3);
  const row = floorDivide(leafY, 3);
  const corner = leafCorner(findOrAddTile(column, row), leafX - 3 * column);
  const top = RIM + LEAF * (leafY - 3 * row);
  for (let line = 0; line < LEAF * <i32>planes; line++) {
    store<u16>(lineAddress(corner, top, line), load<u16>(draft + 2 * line));
  }
}

/** Copies one of a tile's nine leaves to the draft, and gives whether it has a cell. */
export function readLeaf(index: i32, across: i32, down: i32): bool {
  const corner = leafCorner(tileAt(index), across);
  let occupied: u32 = 0;
  for (let line = 0; line < LEAF * <i32>planes; line++) {
    const cells = load<u16>(lineAddress(corner, RIM + LEAF * down, line));
    store<u16>(draft + 2 * line, cells);
    occupied |= cells;
  }
  return occupied !== 0;
}

function leafCorner(tile: usize, across: i32): usize {
  return cellsOf(tile) + (RIM + LEAF * across) / 8;
}

/** The draft's lines run through the first plane's rows, then the next plane's. */
function lineAddress(corner: usize, top: i32, line: i32): usize {
  return rowAddress(corner + <usize>(line >> 4) * LARGE_BLOCK, top + (line & 15));
}
