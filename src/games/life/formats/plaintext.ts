// Plaintext, and any other picture in two signs. Every line must be a row, a comment or plainly a
// sentence: passing over one that might be cells would give another pattern in silence.
import { atLine, message, Refusal } from '../../messages';
import type { Canvas } from '../tree/canvas';
import type { Heading, Reading } from './heading';
import { type Block, isRectangle, type Picture, widthOf } from './pictureFinder';
import { deadSignOf, isBlank, isSurelyAlive, PLAINTEXT_SIGNS, signsIn } from './signs';
import type { Line } from './text';

interface Legend {
  /** All that its rows may have. */
  signs: readonly string[];
  /** Nothing if spaces are the dead cells, or there are none. */
  dead: string | undefined;
}

/** A row has `.` or a space for a dead cell. */
export function drawRow(canvas: Canvas, row: string, x: number, y: number): void {
  for (const run of row.matchAll(/[^.\s]+/g)) {
    canvas.addRun(x + run.index, y, run[0].length, 1);
  }
}

/** Gives nothing if the picture is a lone line that could as well be a word, or dots among sentences. */
export function readPicture(picture: Picture, heading: Heading): Reading | undefined {
  const legend = legendOf(picture);
  if (!legend) {
    return undefined;
  }
  const { body, prose, comments } = sortLines(picture, legend);
  const isEllipsis = picture.signs.every(isBlank) && prose.some(({ text }) => text !== '');
  if (isEllipsis) {
    return undefined;
  }
  const rows = alignedRows(body, legend);
  comments.forEach((line) => heading.readComment(line));
  heading.takeRuleFrom(prose, comments);

  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const canvas = heading.newCanvas({ width, height: rows.length });
  rows.forEach((row, y) => atLine(body[y]!.number, () => drawRow(canvas, row, 0, y)));
  const rowLines = new Set(body.map(({ number }) => number));
  return { ...heading.finish(canvas.toTree(), 'plaintext'), rowLines };
}

export function notARow(line: Line): Refusal {
  return new Refusal(
    message(
      '"{0}" is not a row of cells: a picture has one sign for dead and one for alive, such as "." and "O".',
      line.text,
    ),
    line.number,
  );
}

export function secondPattern(line: Line): Refusal {
  return new Refusal(message('There is more than one pattern. Give one.'), line.number);
}

function legendOf({ rows, signs }: Block): Legend | undefined {
  const isPlaintext = signs.every((sign) => PLAINTEXT_SIGNS.includes(sign));
  if (isPlaintext && (signs.length === 1 || signs.includes('.'))) {
    return { signs: PLAINTEXT_SIGNS, dead: '.' };
  }
  const dead = signs.length === 2 ? deadSignOf(signs) : undefined;
  const isClear =
    rows.length > 1 ? dead !== undefined : dead !== undefined && signs.some(isSurelyAlive);
  if (isClear || (signs.length === 1 && isSurelyAlive(signs[0]!))) {
    return { signs, dead };
  }
  if (rows.length === 1 || signs.length === 1) {
    return undefined;
  }
  throw new Refusal(
    message(
      'It cannot be told whether "{0}" or "{1}" is alive. Write "." for a dead cell.',
      signs[0]!,
      signs[1]!,
    ),
    rows[0]!.number,
  );
}

function sortLines(
  picture: Picture,
  legend: Legend,
): Record<'body' | 'prose' | 'comments', Line[]> {
  const { lines, others } = picture;
  const isRow = ({ text }: Line): boolean =>
    text !== '' &&
    !text.startsWith('!') &&
    signsIn(text, legend.signs.length).every((sign) => legend.signs.includes(sign));
  const [firstAt, lastAt] = [lines.findIndex(isRow), lines.findLastIndex(isRow)];
  const width = isRectangle(picture) ? widthOf(picture.rows[0]!) : undefined;
  const sorted = { body: [] as Line[], prose: [] as Line[], comments: [] as Line[] };

  for (const [at, line] of lines.entries()) {
    const isWithin = at >= firstAt && at <= lastAt;
    const isBeside = at >= firstAt - 1 && at <= lastAt + 1;
    const isComment = /^[#!]/.test(line.text);
    if (isWithin && (line.text === '' || isRow(line))) {
      sorted.body.push(line);
    } else if (
      isComment ? isRowLikeComment(line, legend, isBeside ? width : undefined) : isWithin
    ) {
      throw notARow(line);
    } else if (!isComment && mayBeCells(line, legend, width, isBeside)) {
      throw notARow(line);
    } else {
      sorted[isComment ? 'comments' : 'prose'].push(line);
    }
  }
  const second = others.find(
    ({ rows }) =>
      rows.length > 1 && !isRow(rows[0]!) && !rows.every(({ text }) => text.startsWith('#')),
  );
  if (second) {
    throw secondPattern(second.rows[0]!);
  }
  return sorted;
}

/** `width` is given for a line beside or among the rows of a rectangle. */
function isRowLikeComment(line: Line, legend: Legend, width: number | undefined): boolean {
  const mark = line.text.charAt(0);
  if (legend.signs.includes(mark)) {
    return mayBeCells(line, legend, width, width !== undefined);
  }
  const signs = [...legend.signs, mark];
  const cells = { ...line, text: line.text.replace(/[,;|]/g, '') };
  return (
    width !== 1 &&
    widthOf(cells) === width &&
    signsIn(cells.text, signs.length).every((sign) => signs.includes(sign))
  );
}

/** Of a line that is not a row as it stands. `width` is that of all the rows, if they have one. */
function mayBeCells(
  line: Line,
  legend: Legend,
  width: number | undefined,
  isBeside: boolean,
): boolean {
  // In a sentence, plaintext's lower-case and rare signs are only letters.
  const signs = legend.signs === PLAINTEXT_SIGNS ? ['.', 'O', '*'] : legend.signs;
  const characters = [
    ...line.text.replace(/[\s,;|[\]{}()]/g, (mark) => (signs.includes(mark) ? mark : '')),
  ];
  const areCells = (part: string[]): boolean =>
    part.length > 1 &&
    part.every((sign) => legend.signs.includes(sign)) &&
    part.some((sign) => sign !== legend.dead);
  const words = line.text.split(/[\s:]+/).map((word) => [...word]);
  const ends = width
    ? [characters.slice(0, width), characters.slice(-width)].filter((end) => end.length === width)
    : [];
  const own = characters.filter((sign) => signs.includes(sign)).length;
  const isOneWord = words.length === 1 || words.every((word) => word.length === 1);
  const isLettersAlone = /^\p{L}+$/u.test(line.text) && new Set(characters).size > 1 && own === 0;

  const isMostlyCells = own >= Math.max(2, characters.length / 2);
  const hasCellsAndNoWord = own > 0 && !/\p{L}|\d\d/u.test(line.text);
  const hasRowAtAnEnd = [...ends, words[0]!, words.at(-1)!].some(areCells);
  const isShapedLikeRow =
    isOneWord && widthOf(line) === width && !isLettersAlone && !/[:/]/.test(line.text);
  return isMostlyCells || hasRowAtAnEnd || (isBeside && (hasCellsAndNoWord || isShapedLikeRow));
}

/** The rows with `.` or a space for each dead cell, and `O` for each live one. */
function alignedRows(body: Line[], { signs, dead }: Legend): string[] {
  const filled = body.filter(({ text }) => text !== '');
  const isPlaintext = signs === PLAINTEXT_SIGNS;
  const inPlaintext = (text: string): string =>
    isPlaintext ? text : text.replace(/\S/gu, (sign) => (sign === dead ? '.' : 'O'));
  if (dead === undefined || !filled.some(({ text }) => text.includes(dead))) {
    return rowsOfOneSign(body).map(inPlaintext);
  }
  const spaced = filled.find(({ text }) => /\s/.test(text));
  // Plaintext leaves out the dots at the end of a row, and writes an empty row as an empty line.
  const width = widthOf(filled[0]!);
  const odd = isPlaintext
    ? undefined
    : body.find((row) => row.text === '' || (!isBlank(dead) && widthOf(row) !== width));
  const unclear = spaced && filled.some(({ text }) => /\S\S/u.test(text)) ? spaced : odd;
  if (unclear) {
    throw notARow(unclear);
  }
  checkIsNoList(filled);
  return body.map(({ text }) => inPlaintext(text.replace(/\s/g, '')));
}

/** Spaces are dead cells, unless they could as well stand between all the cells. */
function rowsOfOneSign(body: Line[]): string[] {
  const filled = body.filter(({ text }) => text !== '');
  const margin = filled.reduce((least, { indent }) => Math.min(least, indent), Infinity);
  const rows = body.map(({ text, indent }) => text && ' '.repeat(indent - margin) + text);
  const spaced = filled.find(({ text }) => /\s/.test(text));
  if (spaced && rows.every((row) => /^1( 1)*$/.test(row))) {
    return rows.map((row) => row.replaceAll(' ', ''));
  }
  const isOnEvenColumns = (row: string): boolean =>
    [...row].every((sign, x) => x % 2 === 0 || sign === ' ');
  if (spaced && (rows.every(isOnEvenColumns) || rows.some((row) => row.includes('\t')))) {
    throw new Refusal(
      message('It cannot be told whether the spaces are dead cells. Write "." for a dead cell.'),
      spaced.number,
    );
  }
  return rows;
}

/** Two columns of 0 and 1 could also list the cells of a small pattern, unless a row comes twice. */
function checkIsNoList(rows: Line[]): void {
  const arePairs = rows.every(({ text }) => /^[01]\s+[01]$/.test(text));
  if (arePairs && rows.length > 1 && new Set(rows.map(({ text }) => text)).size === rows.length) {
    throw new Refusal(
      message(
        'This could be a picture or a list of cells. Begin a list with "#Life 1.06", or draw with "." and "O".',
      ),
      rows[0]!.number,
    );
  }
}
