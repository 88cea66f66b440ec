export interface Difference {
  /** Places in the old text. */
  start: number;
  end: number;
  replacement: string;
}

/** The whole lines that differ, so that a text editor beside keeps its place in the others. */
export function differenceOf(before: string, after: string): Difference {
  const shortest = Math.min(before.length, after.length);
  let same = 0;
  while (same < shortest && before.charCodeAt(same) === after.charCodeAt(same)) {
    same++;
  }
  const start = same === 0 ? 0 : before.lastIndexOf('\n', same - 1) + 1;
  const growth = after.length - before.length;
  let end = before.length;
  while (
    Math.min(end, end + growth) > start &&
    before.charCodeAt(end - 1) === after.charCodeAt(end + growth - 1)
  ) {
    end--;
  }
  end = before.indexOf('\n', end) + 1 || before.length;
  return { start, end, replacement: after.slice(start, end + growth) };
}
