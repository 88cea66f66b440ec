import type { Point } from '../geometry';
import type { Node } from './store';
import { CENTRE_Y, type Tree } from './tree';

/** A rectangle of squares of one level, with its corner counted in such squares from the centre. */
interface Region {
  level: number;
  corner: Point;
  columns: number;
  rows: number;
}

/** Once a node spans no more levels than this above the region's, its place fits a number. */
const NUMERIC_LEVELS = 30;

/** The square of a level that holds a cell, counted from the centre. */
export function squareOf({ x, y }: Point, level: number): Point {
  return { x: x >> BigInt(level), y: (y - CENTRE_Y) >> BigInt(level) };
}

/** The top left cell of a square. */
export function cornerOf({ x, y }: Point, level: number): Point {
  return { x: x << BigInt(level), y: (y << BigInt(level)) + CENTRE_Y };
}

/** Visits the region's squares that have cells, giving their places within it. Leaves or larger. */
export function walk(
  tree: Tree,
  { level: targetLevel, corner, columns, rows }: Region,
  visit: (node: Node, x: number, y: number) => void,
): void {
  const { store } = tree;

  const descendNear = (node: Node, side: number, x: number, y: number): void => {
    if (node === 0 || x >= columns || y >= rows || x + side <= 0 || y + side <= 0) {
      return;
    }
    if (side === 1) {
      visit(node, x, y);
      return;
    }
    const half = side / 2;
    const [nw, ne, sw, se] = store.quarters(node);
    descendNear(nw, half, x, y);
    descendNear(ne, half, x + half, y);
    descendNear(sw, half, x, y + half);
    descendNear(se, half, x + half, y + half);
  };

  const descendFar = (node: Node, height: number, x: bigint, y: bigint): void => {
    const side = 1n << BigInt(height);
    if (node === 0 || x >= columns || y >= rows || x + side <= 0n || y + side <= 0n) {
      return;
    }
    if (height <= NUMERIC_LEVELS) {
      descendNear(node, Number(side), Number(x), Number(y));
      return;
    }
    for (const [place, quarter] of store.quarters(node).entries()) {
      const half = side / 2n;
      descendFar(quarter, height - 1, place & 1 ? x + half : x, place & 2 ? y + half : y);
    }
  };

  const height = Math.max(1, tree.level - targetLevel);
  const half = 1n << BigInt(height - 1);
  descendFar(tree.rootAt(targetLevel + height), height, -half - corner.x, -half - corner.y);
}
