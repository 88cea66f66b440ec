// Life 1.05, which has blocks of rows, and Life 1.06, which has a pair of numbers for each cell.
import { atLine, message, Refusal } from '../../messages';
import type { Point } from '../geometry';
import { Canvas } from '../tree/canvas';
import { type Heading, parseInteger, type Reading } from './heading';
import { drawRow, notARow } from './plaintext';
import { isComment, type Line, splitInto } from './text';

const VERSION = /^#Life\s*1\.0([56])\b/i;
const BLOCK = /^#P\s*([-+\d]|$)/;
const ROW = /^[.O*oX\s]+$/;
const NUMBERS = /^[-+\d\s,;]+$/;
const PAIR = /^[-+]?\d+[\s,;]+[-+]?\d+$/;

export function readLifeList(input: Line[], heading: Heading): Reading | undefined {
  const versionAt = input.findIndex(({ text }) => VERSION.test(text));
  const lines = versionAt < 0 ? input : unfold(input.slice(versionAt));
  const data = lines.filter((line) => line.text !== '' && !isComment(line));

  const version = VERSION.exec(input[versionAt]?.text ?? '')?.[1];
  const first = data[0]?.text;
  // The version may be wrong, so the first line of data decides.
  const startsAsList = first === undefined ? version === '6' : NUMBERS.test(first);
  const isList = version
    ? startsAsList
    : data.length > 0 && data.every(({ text }) => PAIR.test(text)) && !mayBePicture(data);
  const isBlocks = version
    ? !/[$!]/.test(first ?? '')
    : lines.some(({ text }) => BLOCK.test(text)) && data.some(isRowOfCells);
  if (!isList && !isBlocks) {
    return undefined;
  }
  for (const line of lines.filter(isComment)) {
    if (!VERSION.test(line.text) && !BLOCK.test(line.text)) {
      heading.readComment(line);
    }
  }
  const firstCellsAt = isList
    ? 0
    : lines.findIndex((line) => BLOCK.test(line.text) || isRowOfCells(line));
  const prose = [
    ...input.slice(0, Math.max(0, versionAt)),
    ...lines.slice(0, Math.max(0, firstCellsAt)),
  ];
  heading.takeRuleFrom(
    prose.filter((line) => !isComment(line)),
    version ? [] : lines.filter(isComment),
  );
  return isList ? readCoordinates(data, heading) : readBlocks(lines, heading);
}

/** One of two columns, in zeros and one other digit. */
function mayBePicture(data: Line[]): boolean {
  const arePairsOfDigits = data.length > 1 && data.every(({ text }) => /^\d[\s,;]+\d$/.test(text));
  return (
    arePairsOfDigits && new Set(data.flatMap(({ text }) => text.match(/[1-9]/g) ?? [])).size <= 1
  );
}

function isRowOfCells({ text }: Line): boolean {
  return ROW.test(text);
}

/** Puts back the line breaks of a file that was pasted on one line. */
function unfold([first, ...rest]: Line[]): Line[] {
  const folded = first!.text.replace(VERSION, '').trim();
  if (rest.some(({ text }) => text !== '')) {
    return [first!, ...rest];
  }
  const pieces = splitInto(folded, / (?=#[A-Za-z])/).flatMap((piece) => {
    const words = splitInto(piece, / /);
    const isData = BLOCK.test(piece) ? /^[.*]*$/ : /^[-+]?\d+$/;
    const dataAt = /^#[RrG]/.test(piece)
      ? 2
      : words.findLastIndex((word) => !isData.test(word)) + 1;
    return [words.slice(0, dataAt).join(' '), ...words.slice(dataAt)];
  });
  return pieces.map((text) => ({ ...first!, text }));
}

function readCoordinates(lines: Line[], heading: Heading): Reading {
  let place: Placer | undefined;
  let x: bigint | undefined;
  for (const line of lines) {
    const words = splitInto(line.text, /[\s,;]+/).filter(Boolean);
    if (line.number !== lines[0]!.number && words.length % 2 === 1) {
      throw notAPair(line);
    }
    for (const word of words) {
      const value = parseInteger(word, line);
      if (x === undefined) {
        x = value;
        continue;
      }
      const cell = { x, y: value };
      const { canvas, offsetOf } = (place ??= placer(heading, cell));
      atLine(line.number, () => canvas.addRun(...offsetOf(cell), 1, 1));
      x = undefined;
    }
  }
  if (x !== undefined) {
    throw notAPair(lines.at(-1)!);
  }
  return heading.finish((place ?? placer(heading, { x: 0n, y: 0n })).canvas.toTree(), 'life106');
}

/** As in Golly, a blank line is no row. */
function readBlocks(lines: Line[], heading: Heading): Reading {
  const firstBlock = lines.find(({ text }) => BLOCK.test(text));
  const { canvas, offsetOf } = placer(
    heading,
    firstBlock ? cornerOf(firstBlock) : { x: 0n, y: 0n },
  );
  let [x, y] = offsetOf({ x: 0n, y: 0n });
  let hasBegun = false;
  for (const line of lines) {
    if (BLOCK.test(line.text)) {
      [x, y] = offsetOf(cornerOf(line));
      hasBegun = true;
    } else if (isRowOfCells(line) && !/\s/.test(line.text)) {
      atLine(line.number, () => drawRow(canvas, line.text, x, y++));
      hasBegun = true;
    } else if (hasBegun && line.text !== '' && !isComment(line)) {
      throw notARow(line);
    }
  }
  return heading.finish(canvas.toTree(), 'life105');
}

function cornerOf(line: Line): Point {
  const [x = '0', y = '0'] = line.text
    .slice(2)
    .split(/[\s,]+/)
    .filter(Boolean);
  return { x: parseInteger(x, line), y: parseInteger(y, line) };
}

interface Placer {
  canvas: Canvas;
  offsetOf: (cell: Point) => [x: number, y: number];
}

/** Cells are placed by their distance from the first, so the pattern itself may lie anywhere. */
function placer(heading: Heading, origin: Point): Placer {
  return {
    canvas: new Canvas(heading.newStore(), origin),
    offsetOf: ({ x, y }) => [Number(x - origin.x), Number(y - origin.y)],
  };
}

function notAPair(line: Line): Refusal {
  return new Refusal(message('"{0}" is not a pair of coordinates.', line.text), line.number);
}
