import { message, Refusal } from '../../messages';
import type { Heading, Reading, Size } from './heading';
import { findPicture } from './pictureFinder';
import { notARow, readPicture, secondPattern } from './plaintext';
import { RleCells } from './rleCells';
import { hasRleHeader, readRleHeader } from './rleHeader';
import { deadSignOf } from './signs';
import { isComment, type Line, splitInto } from './text';

const RUNS = /^[\dbo.A-Xp-z$\s]*$/;
const TWO_STATE_RUNS = /^[\dbo$\s]+$/;
/** Such as "bob" or "12", which may end a sentence as well as begin the cells. */
const SHORT_WORD = /^(\d+|[bo]{1,4})\s*$/;

export function readRle(lines: Line[], heading: Heading): Reading | undefined {
  const headerAt = lines.findIndex((line) => !/^[#!]/.test(line.text) && hasRleHeader(line));
  if (headerAt < 0) {
    return undefined;
  }
  const before = lines.slice(0, headerAt);
  readComments(before, heading);
  const { size, lead, body } = readRleHeader(lines, headerAt, heading);
  heading.noteHeader();
  // Rows under a header, with no `$` to end them, would otherwise be read as one long row.
  const picture = body.some(({ text }) => /[$!]/.test(text)) ? undefined : findPicture(body);
  if (picture && picture.rows.length > 1 && picture.signs.includes('.')) {
    heading.takeRuleFrom([...before.filter((line) => !isComment(line)), lead]);
    return readPicture(picture, heading);
  }
  readLeadingComments(body, heading);
  heading.takeRuleFrom([...before.filter((line) => !isComment(line)), lead]);
  heading.noteRuleIn(trailerOf(body));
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
  // A long first row may have wrapped, but not after its first count.
  let start = markedAt;
  while (cells === marked.text && start > 0 && TWO_STATE_RUNS.test(lines[start - 1]!.text)) {
    start--;
  }
  while (start < markedAt && /^\d+$/.test(lines[start]!.text)) {
    start++;
  }
  const body = lines.with(markedAt, { ...marked, text: cells }).slice(start);
  const lead = { ...marked, text: marked.text.slice(0, marked.text.length - cells.length) };
  const around = [...lines.slice(0, start), lead, ...trailerOf(body)];
  const prose = around.filter((line) => !isComment(line));
  checkIsNoPicture(marked, [lines[markedAt - 1], lines[markedAt + 1]]);
  readComments(lines.slice(0, start), heading);
  heading.takeRuleFrom(prose, [...around, ...body].filter(isComment));
  checkIsOnlyPattern(prose, lead, cells);
  return readBody(body, { width: 0, height: 0 }, heading);
}

/** One that is drawn with `o` and `!` has a row that reads as runs. */
function checkIsNoPicture(marked: Line, neighbours: (Line | undefined)[]): void {
  const isLikeRow = (line: Line | undefined): boolean =>
    line?.text.length === marked.text.length && /^[o!\s]+$/.test(line.text + marked.text);
  if (neighbours.some(isLikeRow)) {
    throw notARow(marked);
  }
}

function checkIsOnlyPattern(prose: Line[], lead: Line, cells: string): void {
  const picture = findPicture(prose);
  const isPicture =
    picture &&
    picture.rows.length > 1 &&
    deadSignOf(picture.signs) !== undefined &&
    picture.signs.length > 1;
  const other = isPicture ? picture.rows[0] : prose.find((line) => cellsIn(line)?.includes('$'));
  if (other) {
    throw secondPattern(other);
  }
  const [, word] = /(?:^|\s)([bo]+)\s+$/.exec(lead.text.slice(-10)) ?? [];
  if (word) {
    throw new Refusal(
      message(
        'It cannot be told whether "{0}" is a word or cells. Put a colon before "{1}".',
        word,
        cells,
      ),
      lead.number,
    );
  }
}

/** What follows the closing `!`. */
function trailerOf(body: Line[]): Line[] {
  const endAt = body.findIndex((line) => !isComment(line) && line.text.includes('!'));
  const last = body[endAt];
  return last
    ? [{ ...last, text: last.text.slice(last.text.indexOf('!') + 1) }, ...body.slice(endAt + 1)]
    : [];
}

function readComments(lines: Line[], heading: Heading): void {
  lines.filter(isComment).forEach((line) => heading.readComment(line));
}

function readLeadingComments(body: Line[], heading: Heading): void {
  const firstCellsAt = body.findIndex((line) => line.text !== '' && !isComment(line));
  readComments(firstCellsAt < 0 ? body : body.slice(0, firstCellsAt), heading);
}

function readBody(lines: Line[], size: Size, heading: Heading): Reading {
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
  const followsSentence =
    words
      .slice(0, first)
      .join('')
      .trimEnd()
      .match(/[^:"“`]$/) !== null;
  while (
    followsSentence &&
    first < words.length - 1 &&
    words.at(-1) !== '' &&
    SHORT_WORD.test(words[first]!)
  ) {
    first++;
  }
  const start = words.slice(0, first).join('').length;
  const runs = text.slice(start, endAt);
  const hasCells = runs.includes('$')
    ? /[oA-Xxyz]/.test(runs)
    : TWO_STATE_RUNS.test(runs) && runs.includes('o');
  const isAlone = start === 0 || runs.includes('$');
  return RUNS.test(runs) && hasCells && isAlone ? text.slice(start) : undefined;
}
