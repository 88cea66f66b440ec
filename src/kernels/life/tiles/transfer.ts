// Copies cells from the tree and back, four rows of a leaf at a time. A tile is 3×3 leaves.
import { LARGE_BLOCK, rowAddress } from '../block';
import { planes } from '../rule';
import { cellsOf, COLUMN, findOrAddTile, floorDivide, RIM, ROW, tileAt } from './tile';
import { fourRowsOf, quarterOf, sketchFourRows } from './tree';

const LEAF_SIDE = 16;
const LEAVES_ACROSS = 3;

/** The leaf of the tree at which the tiles count from 0. */
let originX = 0;
let originY = 0;

export function setOrigin(leafX: i32, leafY: i32): void {
  originX = leafX;
  originY = leafY;
}

/** `height` is the node's level above the leaves. Its corner is counted in leaves from the tree's centre. */
export function loadSquare(node: u32, height: i32, leafX: i32, leafY: i32): void {
  loadNode(node, height, leafX - originX, leafY - originY);
}

/** Draws the tiles with those numbers into the sketch that the tree has started. */
export function sketchTiles(first: i32, end: i32): void {
  for (let index = first; index < end; index++) {
    const tile = tileAt(index);
    for (let place = 0; place < LEAVES_ACROSS * LEAVES_ACROSS; place++) {
      sketchLeaf(tile, place % LEAVES_ACROSS, place / LEAVES_ACROSS);
    }
  }
}

function loadNode(node: u32, height: i32, x: i32, y: i32): void {
  if (node !== 0 && height === 0) {
    loadLeaf(node, x, y);
  } else if (node !== 0) {
    const half = 1 << (height - 1);
    for (let place = 0; place < 4; place++) {
      loadNode(quarterOf(node, place), height - 1, x + (place & 1) * half, y + (place >> 1) * half);
    }
  }
}

function loadLeaf(leaf: u32, x: i32, y: i32): void {
  const column = floorDivide(x, LEAVES_ACROSS);
  const row = floorDivide(y, LEAVES_ACROSS);
  const tile = findOrAddTile(column, row);
  const across = x - LEAVES_ACROSS * column;
  const down = y - LEAVES_ACROSS * row;
  for (let plane: usize = 0; plane < planes; plane++) {
    for (let group = 0; group < 4; group++) {
      const rows = fourRowsOf(leaf, plane, group);
      for (let line = 0; line < 4; line++) {
        const address = leafRowAddress(tile, across, down, plane, 4 * group + line);
        store<u16>(address, u16(rows >> u64(LEAF_SIDE * line)));
      }
    }
  }
}

function sketchLeaf(tile: usize, across: i32, down: i32): void {
  const x = LEAVES_ACROSS * load<i32>(tile, COLUMN) + across + originX;
  const y = LEAVES_ACROSS * load<i32>(tile, ROW) + down + originY;
  for (let plane: usize = 0; plane < planes; plane++) {
    for (let group = 0; group < 4; group++) {
      let rows: u64 = 0;
      for (let line = 0; line < 4; line++) {
        const address = leafRowAddress(tile, across, down, plane, 4 * group + line);
        rows |= u64(load<u16>(address)) << u64(LEAF_SIDE * line);
      }
      if (rows !== 0) {
        sketchFourRows(x, y, plane, group, rows);
      }
    }
  }
}

function leafRowAddress(tile: usize, across: i32, down: i32, plane: usize, line: i32): usize {
  const row = rowAddress(cellsOf(tile) + plane * LARGE_BLOCK, RIM + LEAF_SIDE * down + line);
  return row + (RIM + LEAF_SIDE * across) / 8;
}
