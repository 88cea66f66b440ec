// A quadtree that can still be drawn in, on its way to being interned. Its records come from the
// heap but are in no table. Places are counted in leaves from the centre.
import { VECTOR } from '../block';
import { planes } from '../rule';
import { allocateBlankRecord, freeRecord, RECORD, reuseFreedRecords } from './heap';
import { bitmapOf, draft, internDraft } from './leaves';
import { join, NE, NW, SE, SW } from './store';

let root: usize = 0;
/** The root's level above the leaves. */
let height: i32 = 1;
let leaves: i32 = 0;

/** The leaf last used in each column, with its place. Cells come row by row, so most are here. */
const RECENT_LEAVES = 256;
const RECENT_BYTES = 24;
const recent = memory.data(RECENT_LEAVES * RECENT_BYTES, 8);

export function startSketch(): void {
  memory.fill(recent, 0, RECENT_LEAVES * RECENT_BYTES);
  root = allocateBlankRecord();
  height = 1;
  leaves = 0;
}

export function sketchHeight(): i32 {
  return height;
}

export function sketchedLeaves(): i32 {
  return leaves;
}

/** Gives `state` to the cells of one row of a leaf. `y` counts rows of cells. */
export function sketchCells(leafX: i64, y: i64, cells: u32, state: u32): void {
  const leaf = sketchedLeaf(leafX, y >> 4);
  for (let plane: usize = 0; plane < planes; plane++) {
    if ((state >> (<u32>plane)) & 1) {
      const row = bitmapOf(<u32>leaf, plane) + 2 * ((<u32>y) & 15);
      store<u16>(row, load<u16>(row) | cells);
    }
  }
}

/** Finds a leaf, or adds it. */
export function sketchedLeaf(x: i64, y: i64): usize {
  const entry = recent + RECENT_BYTES * (usize(x) % RECENT_LEAVES);
  if (load<i64>(entry) !== x || load<i64>(entry, 8) !== y || load<usize>(entry, 16) === 0) {
    store<usize>(entry, descendToLeaf(x, y), 16);
    store<i64>(entry, x);
    store<i64>(entry, y, 8);
  }
  return load<usize>(entry, 16);
}

function descendToLeaf(x: i64, y: i64): usize {
  while (!isWithinRoot(x) || !isWithinRoot(y)) {
    growRoot();
  }
  const half = i64(1) << i64(height - 1);
  let node = root;
  for (let level = height - 1; level >= 0; level--) {
    const east = usize((x + half) >> i64(level)) & 1;
    const south = usize((y + half) >> i64(level)) & 1;
    const link = node + 4 * east + 8 * south;
    if (load<usize>(link) === 0) {
      store<usize>(link, level === 0 ? addLeaf() : allocateBlankRecord());
    }
    node = load<usize>(link);
  }
  return node;
}

/** Gives the id of the root, whose level `sketchHeight` tells. */
export function finishSketch(): u32 {
  const id = internSketched(root, height);
  reuseFreedRecords();
  return id;
}

function isWithinRoot(place: i64): bool {
  return u64((place >> i64(height - 1)) + 1) < 2;
}

/** Each quarter goes into the corner of a new one that touches the centre. */
function growRoot(): void {
  for (let quarter = NW; quarter <= SE; quarter += 4) {
    if (load<usize>(root + quarter)) {
      const outer = allocateBlankRecord();
      store<usize>(outer + SE - quarter, load<usize>(root + quarter));
      store<usize>(root + quarter, outer);
    }
  }
  height++;
}

function addLeaf(): usize {
  const leaf = allocateBlankRecord();
  for (let plane: usize = 0; planes > 1 && plane < planes; plane++) {
    store<usize>(leaf + 4 * plane, allocateBlankRecord());
  }
  leaves++;
  return leaf;
}

function internSketched(node: usize, level: i32): u32 {
  if (node === 0) {
    return 0;
  }
  const id =
    level === 0
      ? internSketchedLeaf(<u32>node)
      : join(
          internSketched(load<usize>(node, NW), level - 1),
          internSketched(load<usize>(node, NE), level - 1),
          internSketched(load<usize>(node, SW), level - 1),
          internSketched(load<usize>(node, SE), level - 1),
        );
  freeRecord(node);
  return id;
}

function internSketchedLeaf(leaf: u32): u32 {
  for (let plane: usize = 0; plane < planes; plane++) {
    const bitmap = bitmapOf(leaf, plane);
    v128.store(draft + plane * RECORD, v128.load(bitmap));
    v128.store(draft + plane * RECORD, v128.load(bitmap, VECTOR), VECTOR);
    if (bitmap !== leaf) {
      freeRecord(bitmap);
    }
  }
  return internDraft();
}
