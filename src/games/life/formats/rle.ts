import type { Heading, Reading, Size } from './heading';
import { RleCells } from './rleCells';
import { hasRleHeader, readRleHeader } from './rleHeader';
import { isComment, type Line, splitInto } from './text';

const RUNS = /^[\dbo.A-Xp-z$\s]*$/;
const TWO_STATE_RUNS = /^[\dbo$\s]+$/;

export function readRle(lines: Line[], heading: Heading): Reading | undefined {
  const headerAt = lines.findIndex((line) => !/^[#!]/.test(line.text) && hasRleHeader(line));
  if (headerAt < 0) {
    return undefined;
  }
  readComments(lines.slice(0, headerAt), heading);
  const { size, body } = readRleHeader(lines, headerAt, heading);
  return readBody(body, size, heading);
}

/** Without a header, the cells must look like nothing else: runs, with a `$` or a `!` among them. */
export function readBareRle(lines: Line[], heading: Heading): Reading | undefined {
  const markedAt = lines.findIndex((line) => !isComment(line) && cellsIn(line) !== undefined);
  if (markedAt < 0) {
    return undefined;
  }
  const marked = lines[markedAt]!;
  const cells = cellsIn(marked)!;
  // A long first row may have wrapped.
  let start = markedAt;
  while (cells === marked.text && start > 0 && TWO_STATE_RUNS.test(lines[start - 1]!.text)) {
    start--;
  }
  readComments(lines.slice(0, start), heading);
  const body = lines.with(markedAt, { ...marked, text: cells }).slice(start);
  return readBody(body, { width: 0, height: 0 }, heading);
}

function readComments(lines: Line[], heading: Heading): void {
  lines.filter(isComment).forEach((line) => heading.readComment(line));
}

function readBody(lines: Line[], size: Size, heading: Heading): Reading {
  const firstCellsAt = lines.findIndex((line) => line.text !== '' && !isComment(line));
  readComments(firstCellsAt < 0 ? lines : lines.slice(0, firstCellsAt), heading);

  const canvas = heading.newCanvas(size);
  const trailer = new RleCells(canvas).read(heading.rule.states === 2 ? inLowerCase(lines) : lines);
  for (const text of trailer.filter(Boolean)) {
    heading.comments.push(text.replace(/^#[CD]? ?/, ''));
  }
  return heading.finish(canvas.toTree(), 'rle');
}

/** Some old programs wrote B and O, which in a two-state pattern can mean nothing else. */
function inLowerCase(lines: Line[]): Line[] {
  const endAt = lines.findIndex((line) => !isComment(line) && line.text.includes('!'));
  const isCells = (line: Line, at: number): boolean =>
    !isComment(line) && (endAt < 0 || at <= endAt);
  if (lines.some((line, at) => isCells(line, at) && !/^[\dBO$\s]*(!|$)/.test(line.text))) {
    return lines;
  }
  const lower = (text: string): string => text.replace(/^[^!]*/, (runs) => runs.toLowerCase());
  return lines.map((line, at) => (isCells(line, at) ? { ...line, text: lower(line.text) } : line));
}

/** The line from its first cell on, if it has runs that end a row or the pattern. */
function cellsIn({ text }: Line): string | undefined {
  const markAt = text.search(/[$!]/);
  const endAt = text.includes('!') ? text.indexOf('!') : text.length;
  if (markAt < 0) {
    return undefined;
  }
  // Words before the runs are a sentence, unless they are two-state runs themselves.
  const words = splitInto(text.slice(0, markAt), /(?<=[\s:"“`])/);
  let first = words.length - 1;
  while (first > 0 && TWO_STATE_RUNS.test(words[first - 1]!)) {
    first--;
  }
  const start = words.slice(0, first).join('').length;
  const runs = text.slice(start, endAt);
  const hasCells = runs.includes('$')
    ? /[oA-Xxyz]/.test(runs)
    : TWO_STATE_RUNS.test(runs) && runs.includes('o');
  const isAlone = start === 0 || runs.includes('$');
  return RUNS.test(runs) && hasCells && isAlone ? text.slice(start) : undefined;
}
