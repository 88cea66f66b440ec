import type { Cell, Rectangle } from '../geometry';
import { MOST_LISTED_CELLS, MOST_LISTED_LEAVES, WIDEST_LISTING } from '../limits';
import { tooManyCells } from './canvas';
import { boundsOf, countSquares, populationOf } from './measure';
import { LEAF_LEVEL, LEAF_SIDE, lowestBit, type Node, occupiedIn, stateIn } from './store';
import type { Tree } from './tree';
import { cornerOf, squareOf, walk } from './walk';

type RunVisitor = (x: number, y: number, length: number, state: number) => void;

/** Visits each run of cells in one non-zero state, in reading order, counted from `bounds`. */
export function forEachRun(tree: Tree, bounds: Rectangle, visit: RunVisitor): void {
  const { store } = tree;
  const isListable =
    bounds.width < WIDEST_LISTING &&
    bounds.height < WIDEST_LISTING &&
    populationOf(tree) <= MOST_LISTED_CELLS &&
    countSquares(tree, LEAF_LEVEL).all * store.planes <= MOST_LISTED_LEAVES / 2;
  if (!isListable) {
    throw tooManyCells();
  }
  const corner = squareOf(bounds, LEAF_LEVEL);
  const insetX = Number(bounds.x - cornerOf(corner, LEAF_LEVEL).x);
  const insetY = Number(bounds.y - cornerOf(corner, LEAF_LEVEL).y);
  const leaves = new Map<number, Map<number, Node>>();
  const region = { level: LEAF_LEVEL, corner, columns: WIDEST_LISTING, rows: WIDEST_LISTING };
  walk(tree, region, (leaf, x, y) =>
    leaves.set(y, (leaves.get(y) ?? new Map<number, Node>()).set(x, leaf)),
  );

  for (const [leafY, band] of inOrder(leaves)) {
    const bandRows = inOrder(band).map(([leafX, leaf]) => ({
      left: leafX * LEAF_SIDE - insetX,
      rows: store.rowsOf(leaf),
    }));
    for (let line = 0; line < LEAF_SIDE; line++) {
      visitLine(bandRows, line, leafY * LEAF_SIDE + line - insetY, visit);
    }
  }
}

/** The cells in any state but 0, from their own corner. Nothing if they span more than `side`. */
export function cellsOf(tree: Tree, side: number): Cell[] | undefined {
  const bounds = boundsOf(tree);
  if (bounds && (bounds.width >= side || bounds.height >= side)) {
    return undefined;
  }
  const cells: Cell[] = [];
  if (bounds) {
    forEachRun(tree, bounds, (x, y, length) => {
      for (let along = 0; along < length; along++) {
        cells.push([x + along, y]);
      }
    });
  }
  return cells;
}

function visitLine(
  band: { left: number; rows: Uint16Array }[],
  line: number,
  y: number,
  visit: RunVisitor,
): void {
  let start = 0;
  let length = 0;
  let runState = 0;
  for (const { left, rows } of band) {
    for (let cells = occupiedIn(rows, line); cells; cells &= cells - 1) {
      const x = left + lowestBit(cells);
      const state = stateIn(rows, x - left, line);
      if (length > 0 && (x !== start + length || state !== runState)) {
        visit(start, y, length, runState);
        length = 0;
      }
      start = length === 0 ? x : start;
      runState = state;
      length++;
    }
  }
  if (length > 0) {
    visit(start, y, length, runState);
  }
}

function inOrder<Value>(values: Map<number, Value>): [number, Value][] {
  return [...values].sort(([first], [second]) => first - second);
}
