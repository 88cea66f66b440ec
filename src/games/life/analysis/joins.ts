// Cells near the joined edges of a grid. Places are counted from the grid's corner.
import { type Cell, spanOf } from '../geometry';
import type { Grid } from '../rules/grid';

/** The cell that shows at a place near the grid, or within it. None past a hard edge. */
export function cellShownAt(grid: Grid, x: number, y: number): Cell | undefined {
  const { topology, width, height, shiftX, shiftY, twistsTop } = grid;
  const [pastX, pastY] = [Math.floor(x / width), Math.floor(y / height)];
  const wrapped = (across: number, down: number): Cell => [wrap(across, width), wrap(down, height)];
  if (pastX === 0 && pastY === 0) {
    return [x, y];
  }
  switch (topology) {
    case 'plane':
      return undefined;
    case 'torus':
      return wrapped(x + pastY * shiftX, y + pastX * shiftY);
    case 'klein':
      return twistsTop
        ? wrapped(pastY ? width - 1 - x - shiftX : x, y)
        : wrapped(x, pastX ? height - 1 - y - shiftY : y);
    case 'cross':
    case 'sphere':
      if (pastX !== 0 && pastY !== 0) {
        // A corner cell is its own neighbour.
        return wrapped(-1 - x, -1 - y);
      }
      if (topology === 'sphere') {
        return pastX ? wrapped(y, -1 - x) : wrapped(-1 - y, x);
      }
      return pastX ? wrapped(x, height - 1 - y) : wrapped(width - 1 - x, y);
  }
}

/**
 * The cells on the plane, in the same order, put together again where a joined edge parts them.
 * Gives nothing if they reach all the way round.
 */
export function unfolded(cells: Cell[], grid: Grid, range = 1): Cell[] | undefined {
  const sizeOf = (layout: Cell[]): number => spanOf(layout, 0) + spanOf(layout, 1);
  const smallest = layoutsOf(cells, grid).reduce(
    (best, layout) => (sizeOf(layout) < sizeOf(best) ? layout : best),
    cells,
  );
  // Across twice the range, no cell has a neighbour in common with another.
  const fits = (axis: 0 | 1, side: number): boolean =>
    side === 0 || spanOf(smallest, axis) <= side - 2 * range;
  return fits(0, grid.width) && fits(1, grid.height) ? smallest : undefined;
}

function layoutsOf(cells: Cell[], grid: Grid): Cell[][] {
  const { topology, width, height, shiftX, shiftY, twistsTop } = grid;
  const isTwisted = topology !== 'torus';
  const pastBottom = ([x, y]: Cell): Cell => [
    wrap(isTwisted ? width - 1 - x - shiftX : x - shiftX, width),
    y + height,
  ];
  const pastRight = ([x, y]: Cell): Cell => [
    x + width,
    wrap(isTwisted ? height - 1 - y - shiftY : y - shiftY, height),
  ];
  const joinRows = (move: (cell: Cell) => Cell, from = cells): Cell[] =>
    movedPastGap(from, 1, height, move);
  const joinColumns = (move: (cell: Cell) => Cell, from = cells): Cell[] =>
    movedPastGap(from, 0, width, move);

  switch (topology) {
    case 'plane':
      return [];
    case 'torus':
    case 'klein':
      // The edges that twist or shift go first. The other two are then plainly joined.
      return twistsTop || shiftX !== 0
        ? [joinColumns(([x, y]) => [x + width, y], joinRows(pastBottom))]
        : [joinRows(([x, y]) => [x, y + height], joinColumns(pastRight))];
    case 'cross':
      return [joinRows(pastBottom), joinColumns(pastRight)];
    case 'sphere':
      return [
        cells.map(([x, y]) => (x > y ? [-1 - y, x] : [x, y])),
        cells.map(([x, y]) => (y > x ? [2 * width - 1 - y, x] : [x, y])),
      ];
  }
}

/** Moves the cells that come before the widest gap, unless the widest is the one at the edges. */
function movedPastGap(
  cells: Cell[],
  axis: 0 | 1,
  side: number,
  move: (cell: Cell) => Cell,
): Cell[] {
  const lines = [...new Set(cells.map((cell) => cell[axis]))].sort((a, b) => a - b);
  let widest = { gap: side === 0 ? Infinity : lines[0]! + side - lines.at(-1)!, end: lines[0]! };
  for (let at = 1; at < lines.length; at++) {
    const gap = lines[at]! - lines[at - 1]!;
    widest = gap > widest.gap ? { gap, end: lines[at]! } : widest;
  }
  return cells.map((cell) => (cell[axis] < widest.end ? move(cell) : cell));
}

/** A side of 0 has no end. */
function wrap(place: number, side: number): number {
  return side === 0 ? place : ((place % side) + side) % side;
}
