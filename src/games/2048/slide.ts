export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Tile values in row-major order, 0 for an empty cell. */
export type Board = readonly number[];

/** One tile's journey. Two paths that end in one cell are a merge. */
export interface TilePath {
  from: number;
  to: number;
}

export interface Slide {
  board: number[];
  gained: number;
  moved: boolean;
  paths: TilePath[];
}

/** The largest board can make no tile above this. */
const LARGEST_TILE = 2 ** 82;

export function isTile(value: number): boolean {
  return value >= 2 && value <= LARGEST_TILE && 2 ** rankOf(value) === value;
}

/** The power of two on a tile, and 0 for an empty cell. */
export function rankOf(value: number): number {
  return value === 0 ? 0 : Math.round(Math.log2(value));
}

export function sizeOf(board: Board): number {
  return Math.sqrt(board.length);
}

export function rowsOf(board: Board): Board[] {
  const size = sizeOf(board);
  return Array.from({ length: size }, (_, row) => board.slice(row * size, (row + 1) * size));
}

/** Slides and merges. It adds no new tile. */
export function slide(board: Board, direction: Direction): Slide {
  const size = sizeOf(board);
  const after = board.map(() => 0);
  const paths: TilePath[] = [];
  let gained = 0;

  for (let line = 0; line < size; line++) {
    const cellAt = (distance: number): number => cellFromWall(size, direction, line, distance);
    let stacked = 0;
    // The value on top of the stack, or 0 once that tile has had its one merge.
    let mergeable = 0;
    for (let distance = 0; distance < size; distance++) {
      const from = cellAt(distance);
      const value = board[from];
      if (!value) {
        continue;
      }
      const merges = value === mergeable;
      const to = cellAt(merges ? stacked - 1 : stacked++);
      after[to] = merges ? value * 2 : value;
      gained += merges ? value * 2 : 0;
      mergeable = merges ? 0 : value;
      paths.push({ from, to });
    }
  }
  return { board: after, gained, moved: paths.some(({ from, to }) => from !== to), paths };
}

export function canMove(board: Board): boolean {
  return DIRECTIONS.some((direction) => slide(board, direction).moved);
}

/** The cell of a row or column that lies `distance` from the wall that the tiles move towards. */
export function cellFromWall(
  size: number,
  direction: Direction,
  line: number,
  distance: number,
): number {
  switch (direction) {
    case 'left':
      return line * size + distance;
    case 'right':
      return line * size + (size - 1 - distance);
    case 'up':
      return distance * size + line;
    case 'down':
      return (size - 1 - distance) * size + line;
  }
}
