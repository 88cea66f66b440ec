// Brings the ways in which a picture's rows are set out to one: a row a line, with spaces or
// nothing between its cells.
import { PLAINTEXT_SIGNS, signsIn } from './signs';
import { type Line, lineOf, splitInto } from './text';

const INNERMOST_LIST = /[[{(]([^[\]{}()]*)[\]})]/g;
/** One sign, with a comma or a bracket on each side. */
const STRAY_CELL = /[,[{(]\s*\S\s*[,\]})]|[[{]\S\s|\s\S[\]}]/;
const QUOTED = /^(["'`])(.*)\1$/s;
const TRUTH = new Map([
  ['true', '1'],
  ['false', '0'],
  ['', '.'],
]);

/** Rows that lost their line breaks, or whose first stands at the end of a sentence. */
export function withRowsOnLines(input: Line[]): Line[] {
  // Word processors turn three dots into one character.
  const lines = input.map((line) =>
    /^[.…O*]+$/.test(line.text) ? { ...line, text: line.text.replaceAll('…', '...') } : line,
  );
  const [only, another] = lines.filter(({ text }) => text !== '');
  return only && !another
    ? unfoldRows(only)
    : lines.flatMap((line, at) => splitAtColon(line, lines[at + 1]));
}

/** Rows with one kind of separator between their cells, as in a spreadsheet or a table, if there are any. */
export function withoutSeparators(lines: Line[]): Line[] | undefined {
  if (!lines.some(({ text }) => /[,;|]/.test(text.slice(0, 10)))) {
    return undefined;
  }
  return lines.map((line) => {
    const separator = /[,;|]/.exec(line.text)?.[0];
    const inside = line.text.replace(/^\||[,;|]$/g, '');
    const cells =
      separator && !/^!|\s[,;]/.test(inside)
        ? cellsOf(splitInto(inside, new RegExp(`[${separator}]`)))
        : undefined;
    return cells?.includes(' ') ? { ...line, text: cells, indent: 0 } : line;
  });
}

/** Nested lists, or a list of strings, as programs write them. Gives nothing if there is neither. */
export function withListsAsRows(lines: Line[]): Line[] | undefined {
  const text = lines.map((line) => line.text).join('\n');
  const found = listedRows(text);
  if (!found) {
    return undefined;
  }
  const head = text.slice(0, found.start).replace(/[[{(][[{(\s]{0,200}$/, '');
  const tail = text.slice(found.end).replace(/^[\s,]{0,200}[\]})][\]})\s;]{0,200}/, '');
  // The list must not be a part of one that goes on in some other way.
  if (
    /[\]})],\s*$/.test(head.slice(-200)) ||
    /^[\s,]*[[{]/.test(tail) ||
    STRAY_CELL.test(`${head.slice(-20)}\n${tail.slice(0, 20)}`.replace(/\[\w*\]/g, ''))
  ) {
    return undefined;
  }
  const [before, after] = [splitInto(head, /\n/), splitInto(tail, /\n/)];
  const firstRow = lines[before.length - 1]!.number;
  return [
    ...before.map((part, at) => lineOf(part, lines[at]!.number)),
    ...found.rows.map((row, at) => lineOf(row, Math.min(firstRow + at, lines.at(-1)!.number))),
    ...after.map((part, at) => lineOf(part, lines[lines.length - after.length + at]!.number)),
  ];
}

function listedRows(text: string): { start: number; end: number; rows: string[] } | undefined {
  let found: { start: number; end: number; rows: string[] } | undefined;
  for (const { 0: whole, 1: inside = '', index: start } of text.matchAll(INNERMOST_LIST)) {
    const items = splitInto(inside.trim().replace(/,$/, ''), inside.includes(',') ? /,/ : /\s+/);
    const row = cellsOf(items);
    const strings = items.map((item) =>
      item.includes('\\') ? undefined : QUOTED.exec(item.trim())?.[2],
    );
    const end = start + whole.length;
    if (row !== undefined && found && /^[\s,;]*$/.test(text.slice(found.end, start))) {
      found.rows.push(row);
      found.end = end;
    } else if (found && isNested(found, text)) {
      break;
    } else if (
      row === undefined &&
      strings.length > 1 &&
      strings.every((item) => item !== undefined)
    ) {
      return { start, end, rows: strings };
    } else {
      found = row === undefined ? undefined : { start, end, rows: [row] };
    }
  }
  return found && isNested(found, text) ? found : undefined;
}

/** One flat list could be a row, or all the rows run together. */
function isNested({ start, rows }: { start: number; rows: string[] }, text: string): boolean {
  return rows.length > 1 || /[[{(]\s*$/.test(text.slice(Math.max(0, start - 200), start));
}

/** The items with a space between them, if each is one cell. */
function cellsOf(items: string[]): string | undefined {
  const cells: string[] = [];
  for (const item of items.map((untrimmed) => untrimmed.trim())) {
    const bare = QUOTED.exec(item)?.[2]?.trim() ?? item;
    const cell = (item === '' ? undefined : TRUTH.get(bare.toLowerCase())) ?? bare;
    if (cell.length > 2 || [...cell].length !== 1 || /^["']$/.test(item)) {
      return undefined;
    }
    cells.push(cell);
  }
  return cells.join(' ');
}

/** In a paste that lost its line breaks, each space between cells was one. */
function unfoldRows(line: Line): Line[] {
  const words = splitInto(line.text, / /);
  const last = words.at(-1)!;
  const isPlaintext = /^[.O*]*$/.test(last);
  const signs = new Set<string>();
  const isRow = (word: string): boolean => {
    signsIn(word, 2).forEach((sign) => signs.add(sign));
    return isPlaintext ? /^[.O*]*$/.test(word) : signs.size <= 2 && word.length === last.length;
  };
  const firstRowAt = words.findLastIndex((word) => !isRow(word)) + 1;
  const rows = words.slice(firstRowAt);
  if (rows.length < 2 || rows.every((row) => [...row].length < 2)) {
    return [line];
  }
  const comments = words.slice(0, firstRowAt).join(' ');
  return [...comments.split(/ (?=!)/), ...rows].map((text) => ({ ...line, text }));
}

function splitAtColon(line: Line, next: Line | undefined): Line[] {
  const rowAt = line.text.lastIndexOf(':') + 1;
  const row = line.text.slice(rowAt).trim();
  if (rowAt < 3 || row === '' || /^[#!]/.test(line.text) || row.length !== next?.text.length) {
    return [line];
  }
  const signs = signsIn(row + next.text, PLAINTEXT_SIGNS.length);
  const isRow = signs.length <= 2 || signs.every((sign) => PLAINTEXT_SIGNS.includes(sign));
  return isRow && /\p{L}\p{L}/u.test(line.text.slice(0, rowAt))
    ? [
        { ...line, text: line.text.slice(0, rowAt) },
        { ...next, number: line.number, text: row },
      ]
    : [line];
}
