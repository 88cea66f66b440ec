import type { Cell } from '../geometry';
import type { Motion } from '../rules/symmetries';
import { STRIP_HEIGHT } from './apgcode';

/** `y` and one more character stand for 4 to 39 blank columns. */
const LONGEST_BLANK = 39;

/** Catagolue's name for an object: the shortest code of any phase, lying any of the ways that its rule allows. */
export function apgcodeOf(phases: Cell[][], moves: boolean, ways: Motion[]): string {
  const codes = phases.flatMap((cells) => ways.map((way) => encode(cells.map(way))));
  const best = codes.reduce((first, second) =>
    (second.length === first.length ? second < first : second.length < first.length)
      ? second
      : first,
  );
  if (moves) {
    return `xq${phases.length}_${best}`;
  }
  return phases.length === 1 ? `xs${phases[0]!.length}_${best}` : `xp${phases.length}_${best}`;
}

function encode(cells: Cell[]): string {
  const left = cells.reduce((least, [x]) => Math.min(least, x), Infinity);
  const top = cells.reduce((least, [, y]) => Math.min(least, y), Infinity);
  const strips: number[][] = [];
  for (const [x, y] of cells) {
    const columns = (strips[Math.floor((y - top) / STRIP_HEIGHT)] ??= []);
    columns[x - left] = (columns[x - left] ?? 0) | (1 << ((y - top) % STRIP_HEIGHT));
  }
  const textOf = (columns: number[] | undefined): string =>
    Array.from(columns ?? [], (column) => (column ?? 0).toString(32)).join('');
  return Array.from(strips, (columns) =>
    textOf(columns).replace(/0+/g, ({ length }) => blank(length)),
  ).join('z');
}

function blank(columns: number): string {
  if (columns > LONGEST_BLANK) {
    return blank(LONGEST_BLANK) + blank(columns - LONGEST_BLANK);
  }
  return ['', '0', 'w', 'x'][columns] ?? `y${(columns - 4).toString(36)}`;
}
