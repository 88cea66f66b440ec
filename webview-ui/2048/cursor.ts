import type { Direction } from '../../src/games/2048/slide';

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] } as const;

/** The cursor appears on the first cell, and stops at the edges. */
export function movedCursor(cell: number | undefined, size: number, direction: Direction): number {
  if (cell === undefined || cell >= size * size) {
    return 0;
  }
  const [rows, columns] = STEPS[direction];
  const within = (place: number): number => Math.max(0, Math.min(size - 1, place));
  return within(Math.floor(cell / size) + rows) * size + within((cell % size) + columns);
}
