export interface Point {
  x: bigint;
  y: bigint;
}

export interface Rectangle extends Point {
  width: bigint;
  height: bigint;
}

export const NO_AREA: Rectangle = { x: 0n, y: 0n, width: 0n, height: 0n };

/** A live cell of a small pattern. */
export type Cell = readonly [x: number, y: number];

/** Of cells that lie from (0, 0). */
export function extentOf(cells: Cell[]): { width: number; height: number } {
  const along = (axis: 0 | 1): number =>
    cells.reduce((most, cell) => Math.max(most, cell[axis] + 1), 0);
  return { width: along(0), height: along(1) };
}

/** From the first of the cells to the last, along x (0) or y (1). */
export function spanOf(cells: Cell[], axis: 0 | 1): number {
  const first = cells.reduce((least, cell) => Math.min(least, cell[axis]), Infinity);
  return cells.reduce((most, cell) => Math.max(most, cell[axis] - first + 1), 0);
}

export function smaller(first: bigint, second: bigint): bigint {
  return first < second ? first : second;
}

export function larger(first: bigint, second: bigint): bigint {
  return first > second ? first : second;
}

export function bitLength(value: bigint): number {
  return value === 0n ? 0 : (value < 0n ? -value : value).toString(2).length;
}

/** The cells of a straight line from (0, 0), each touching the last by a side or a corner. */
export function lineTo(endX: number, endY: number): [x: number, y: number][] {
  const steps = Math.max(Math.abs(endX), Math.abs(endY));
  const along = (end: number, step: number): number => Math.round((end * step) / (steps || 1));
  return Array.from({ length: steps + 1 }, (_, step) => [along(endX, step), along(endY, step)]);
}

/** The smallest rectangle that holds both cells. */
export function spanning(first: Point, second: Point): Rectangle {
  const [x, y] = [smaller(first.x, second.x), smaller(first.y, second.y)];
  const [right, bottom] = [larger(first.x, second.x), larger(first.y, second.y)];
  return { x, y, width: right - x + 1n, height: bottom - y + 1n };
}

export function spanningBoth(first: Rectangle, second: Rectangle): Rectangle {
  const [x, y] = [smaller(first.x, second.x), smaller(first.y, second.y)];
  const right = larger(first.x + first.width, second.x + second.width);
  const bottom = larger(first.y + first.height, second.y + second.height);
  return { x, y, width: right - x, height: bottom - y };
}

export function contains(outer: Rectangle, inner: Rectangle): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}

export function overlapOf(first: Rectangle, second: Rectangle): Rectangle | undefined {
  const [x, y] = [larger(first.x, second.x), larger(first.y, second.y)];
  const width = smaller(first.x + first.width, second.x + second.width) - x;
  const height = smaller(first.y + first.height, second.y + second.height) - y;
  return width > 0n && height > 0n ? { x, y, width, height } : undefined;
}
