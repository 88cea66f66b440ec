// The bounds of the world, and how its edges are joined.
import { LARGE_BLOCK, rowAddress } from '../block';
import { SIDE, WINDOW, windowLeft, windowTop } from './tile';

export const enum Topology {
  Plane,
  Torus,
  Klein,
  CrossSurface,
  Sphere,
}

/** Where a side without an edge is taken to end. No cell comes near it. */
const FAR = 1 << 30;

export let topology = Topology.Plane;
/** 0 for a side without an edge. */
export let width = 0;
export let height = 0;
export let left = -FAR;
export let top = -FAR;
/** The first column and row past the grid. */
export let right = FAR;
export let bottom = FAR;
export let shiftX = 0;
export let shiftY = 0;
let twistsTopAndBottom = false;

export function setGrid(kind: Topology, x: i32, y: i32, columns: i32, rows: i32): void {
  topology = kind;
  width = columns;
  height = rows;
  left = columns ? x : -FAR;
  top = rows ? y : -FAR;
  right = columns ? x + columns : FAR;
  bottom = rows ? y + rows : FAR;
}

export function setJoins(horizontalShift: i32, verticalShift: i32, twistsTop: bool): void {
  shiftX = horizontalShift;
  shiftY = verticalShift;
  twistsTopAndBottom = twistsTop;
}

export function isInGrid(x: i32, y: i32): bool {
  return x >= left && x < right && y >= top && y < bottom;
}

export function tileTouchesGrid(column: i32, row: i32): bool {
  const x = column * SIDE;
  const y = row * SIDE;
  return x + SIDE > left && x < right && y + SIDE > top && y < bottom;
}

export function windowCrossesEdge(tile: usize): bool {
  const x = windowLeft(tile);
  const y = windowTop(tile);
  return x < left || y < top || x + WINDOW > right || y + WINDOW > bottom;
}

/** Fills a block with ones where a tile's window lies in the grid. */
export function drawGridMask(tile: usize, mask: usize): void {
  const from = max(0, left - windowLeft(tile));
  const to = min(WINDOW, right - windowLeft(tile));
  const columns = ((<u64>-1) >> (<u64>(WINDOW - (to - from)))) << (<u64>from);
  memory.fill(mask, 0, LARGE_BLOCK);
  const end = min(WINDOW, bottom - windowTop(tile));
  for (let row = max(0, top - windowTop(tile)); row < end; row++) {
    store<u64>(rowAddress(mask, row), columns);
  }
}

/** What `findTwistedSource` found. */
export let sourceX = 0;
export let sourceY = 0;

/** Finds the cell that shows at a place just outside a Klein bottle, cross-surface or sphere. */
export function findTwistedSource(outsideX: i32, outsideY: i32): void {
  const x = outsideX - left;
  const y = outsideY - top;
  const isBeside = x < 0 || x >= width;
  const isAboveOrBelow = y < 0 || y >= height;

  if (topology === Topology.Klein) {
    // The shift goes the way that Golly runs it. The picture in its help shows the other way.
    const mirrorsX = twistsTopAndBottom && isAboveOrBelow;
    const mirrorsY = !twistsTopAndBottom && isBeside;
    setSource(mirrorsX ? width - 1 - x - shiftX : x, mirrorsY ? height - 1 - y - shiftY : y);
  } else if (isBeside && isAboveOrBelow) {
    // A corner cell is its own neighbour.
    setSource(x < 0 ? 0 : width - 1, y < 0 ? 0 : height - 1);
  } else if (topology === Topology.CrossSurface) {
    setSource(isBeside ? x : width - 1 - x, isBeside ? height - 1 - y : y);
  } else {
    // A sphere joins its top to its left side, and its bottom to its right.
    setSource(max(0, min(width - 1, y)), max(0, min(height - 1, x)));
  }
}

function setSource(x: i32, y: i32): void {
  sourceX = left + (((x % width) + width) % width);
  sourceY = top + (((y % height) + height) % height);
}
