// The cells of a board that is written in rows: as a list, a table, a drawing or a program's output.
import { isTile } from '../slide';

export const EMPTY = /^([.\-_·]*|0+|null|none|nil|nan|undefined)$/i;
const NUMBER = /^\d+(\.\d*)?(e\+?\d+)?$/i;
const WALL = /[|│┃║]/;
/** A line that a table or a terminal game draws between rows. Walls alone make an empty row. */
const RULED_LINE = /^(?=.*((?![│┃║])[+\u2500-\u257f]|[-=]{3}))[-=+:|/\\\s\u2500-\u257f]*$/;
/** What NumPy, PyTorch or a program's source put around the lists. */
const WRAPPING = /[\w.]{1,40} ?[(=:] ?(?=[\w.]{0,40}\(?\s{0,40}\[)|\b(dtype|device)=[\w.':]+/g;

export function rowsIn(text: string): string[][] {
  const lines = withoutTitles(
    withoutThousands(text)
      .split(/\r\n|\r|\n/)
      .filter((line) => !line.trim().startsWith('```')),
  );
  if (lines.some((line) => line.includes('['))) {
    // In JSON, the brackets and not the lines make the rows.
    return lines
      .join(' ')
      .replace(WRAPPING, ' ')
      .split(']')
      .map(wordsOf)
      .filter(({ length }) => length > 0);
  }
  const drawn = lines.filter((line) => !RULED_LINE.test(line));
  return withoutHeadings(
    csvRows(drawn) ?? drawn.map(cellsOfLine).filter(({ length }) => length > 0),
  );
}

/** The number that a word stands for, such as 2 for `2.0`. NaN if there is none. */
export function numberIn(word: string): number {
  if (EMPTY.test(word)) {
    return 0;
  }
  return NUMBER.test(word) ? Number(word) : NaN;
}

/** The last three digits of a tile from 1024 up are no tile, so a list is never joined by mistake. */
function withoutThousands(text: string): string {
  const separator = /(?<=\b([1-9]\d{0,2}))[,.' ](?=(\d{3})\b)/g;
  return text.replace(separator, (sign, before: string, after: string) =>
    isTile(Number(before + after)) ? '' : sign,
  );
}

/** Lines of words above and below the board. A row with one slip in it is kept, to be named. */
function withoutTitles(lines: string[]): string[] {
  const isOfBoard = (line: string): boolean => {
    const words = wordsOf(line.split(WALL).join(' '));
    const names = words.filter((word) => /\p{L}/u.test(word) && Number.isNaN(numberIn(word)));
    const isBlank = line.trim() === '' && !line.includes('\t');
    return (
      /\[\s*([\d[]|null|$)|\]\s*[,)]/.test(line) ||
      (!isBlank && 2 * names.length < Math.max(1, words.length))
    );
  };
  return lines.slice(
    Math.max(0, lines.findIndex(isOfBoard)),
    lines.findLastIndex(isOfBoard) + 1 || undefined,
  );
}

/** A lone "2048" above the rows, or the numbers that pandas gives to rows and columns. */
function withoutHeadings(rows: string[][]): string[][] {
  const [first = [], ...rest] = rows;
  if (
    rest.length > 1 &&
    first.join() === '2048' &&
    rest.every(({ length }) => length === rest.length)
  ) {
    return rest;
  }
  const isNumbered = rest.every(
    (row, index) => row.length === rest.length + 1 && row[0] === String(index),
  );
  return isNumbered && first.filter(Boolean).join() === [...rest.keys()].join()
    ? rest.map((row) => row.slice(1))
    : rows;
}

/** With as many fields in each line as there are lines, a blank field is an empty cell. */
function csvRows(lines: string[]): string[][] | undefined {
  const rows = lines
    .filter((line) => line.trim() !== '')
    .map((line) => line.split(/[,;]/).map((field) => field.replaceAll('"', '').trim()));
  return rows.length > 1 && rows.every(({ length }) => length === rows.length) ? rows : undefined;
}

/** Between walls, or the tabs of a spreadsheet, a blank is an empty cell. */
function cellsOfLine(line: string): string[] {
  const inside = line.trim().replace(/^[|│┃║]|[|│┃║]$/g, '');
  if (WALL.test(inside)) {
    return inside.split(WALL).map((cell) => cell.trim());
  }
  return /\S\t|\t\t/.test(line) && !/[ ,]/.test(line.trim())
    ? line.split('\t').map((cell) => cell.trim())
    : wordsOf(inside);
}

function wordsOf(line: string): string[] {
  return line.split(/[\s,;/[\](){}"']+/).filter(Boolean);
}
