import { atLine, message, Refusal } from '../../messages';
import type { Canvas } from '../tree/canvas';
import type { Heading, Reading } from './heading';
import { isComment, type Line, splitInto } from './text';

const ROW = /^[.O*oX\s]+$/;

export function isRowOfCells({ text }: Line): boolean {
  return ROW.test(text);
}

export function drawRow(canvas: Canvas, row: string, x: number, y: number): void {
  for (const run of row.matchAll(/[^.\s]+/g)) {
    canvas.addRun(x + run.index, y, run[0].length, 1);
  }
}

export function readPlaintext(input: Line[], heading: Heading): Reading | undefined {
  const lines = unfoldRows(input).map((line) =>
    // Word processors turn three dots into one character.
    /^[.…O*]+$/.test(line.text) ? { ...line, text: line.text.replaceAll('…', '...') } : line,
  );
  const firstAt = lines.findIndex(isRowOfCells);
  if (firstAt < 0) {
    return undefined;
  }
  const lastAt = lines.findLastIndex(isRowOfCells);
  const body: Line[] = [];
  for (const [index, line] of lines.entries()) {
    const isWithin = index >= firstAt && index <= lastAt;
    if (line.text.startsWith('!')) {
      readComment(line, heading);
    } else if (isComment(line)) {
      heading.readComment(line);
    } else if (isWithin && (line.text === '' || isRowOfCells(line))) {
      body.push(line);
    } else if (isWithin || isDamagedRow(line)) {
      throw notARow(line);
    }
  }

  const rows = alignedRows(body);
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const canvas = heading.newCanvas({ width, height: rows.length });
  rows.forEach((row, y) => atLine(body[y]!.number, () => drawRow(canvas, row, 0, y)));
  return heading.finish(canvas.toTree(), 'plaintext');
}

export function notARow(line: Line): Refusal {
  return new Refusal(
    message(
      '"{0}" is not a row of cells: a pattern has "." for dead and "O" or "*" for alive.',
      line.text,
    ),
    line.number,
  );
}

/** Mostly cells, so not a sentence: leaving it out would change the pattern. */
function isDamagedRow({ text }: Line): boolean {
  return text.replace(/[^.O*]/g, '').length >= Math.max(2, text.length / 2);
}

function readComment(line: Line, heading: Heading): void {
  const text = line.text.slice(1);
  const [, key = '', value = ''] = /^\s?(\w+)\s?[:=]\s*(.+)$/.exec(text) ?? [];
  const position = /^(-?\d+) (-?\d+)$/.exec(value);
  if (/^name$/i.test(key) && heading.name === undefined) {
    heading.name = value;
  } else if (/^author$/i.test(key) && heading.author === undefined) {
    heading.author = value;
  } else if (/^rule$/i.test(key)) {
    heading.setRule(value, line);
  } else if (key === 'Position' && position) {
    heading.setCorner(position[1]!, position[2]!, line);
  } else if (key === 'Generation' && /^\d+$/.test(value)) {
    heading.setGeneration(value, line);
  } else {
    heading.comments.push(text);
  }
}

/** In a paste that lost its line breaks, each space between cells was one. */
function unfoldRows(lines: Line[]): Line[] {
  const [only, ...others] = lines.filter(({ text }) => text !== '');
  const words = only && others.length === 0 ? splitInto(only.text, / /) : [];
  const firstRowAt = words.findLastIndex((word) => !/^[.O*]*$/.test(word)) + 1;
  const rows = words.slice(firstRowAt);
  if (!only || rows.length < 2 || rows.every((row) => row.length < 2)) {
    return lines;
  }
  const comments = words.slice(0, firstRowAt).join(' ');
  return [...comments.split(/ (?=!)/), ...rows].map((text) => ({ ...only, text }));
}

/** Spaces are indentation, or stand between all the cells, or in a picture without dots are dead. */
function alignedRows(body: Line[]): string[] {
  const filled = body.filter(({ text }) => text !== '');
  if (!filled.some(({ text }) => text.includes('.'))) {
    const margin = filled.reduce((least, { indent }) => Math.min(least, indent), Infinity);
    return body.map(({ text, indent }) => text && ' '.repeat(indent - margin) + text);
  }
  const spaced = filled.find(({ text }) => /\s/.test(text));
  if (spaced && filled.some(({ text }) => /\S\S/.test(text))) {
    throw notARow(spaced);
  }
  return body.map(({ text }) => text.replace(/\s/g, ''));
}
