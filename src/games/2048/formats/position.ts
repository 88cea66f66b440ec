import { message, Refusal } from '../../messages';
import { isSize, LARGEST_SIZE, SMALLEST_SIZE } from '../setup';
import { type Board, isTile, rowsOf, sizeOf } from '../slide';

const EMPTY = /^([.\-_·]*|0+)$/;
const WALL = /[|│┃║]/;
/** A line that a table or a terminal game draws between rows. Walls alone make an empty row. */
const RULED_LINE = /^(?=.*((?![│┃║])[+\u2500-\u257f]|[-=]{3}))[-=+:|/\\\s\u2500-\u257f]*$/;

/** Rows in columns, with a dot for an empty cell. */
export function writePosition(board: Board): string {
  const labelOf = (value: number): string => (value === 0 ? '.' : String(BigInt(value)));
  const width = labelOf(Math.max(0, ...board)).length;
  return rowsOf(board)
    .map((row) => row.map((value) => labelOf(value).padStart(width)).join(' '))
    .join('\n');
}

/** Takes rows or one list, with spaces, commas, brackets or a table's lines between the values. */
export function readPosition(text: string): number[] {
  // In JSON, the brackets and not the lines make the rows.
  const listed = text.includes('[') ? text.replace(/```\w*|\s+/g, ' ').replaceAll(']', '\n') : text;
  const rows = listed
    .split(/\r\n|\r|\n/)
    .filter((line) => !line.trim().startsWith('```'))
    .filter((line) => !RULED_LINE.test(line))
    .map(cellsOfLine)
    .filter((cells) => cells.length > 0);
  const board = rows.flat().map(readTile);
  const size = sizeOf(board);
  const isList = rows.length === 1 || rows.every(({ length }) => length === 1);
  const uneven = isList ? -1 : rows.findIndex(({ length }) => length !== rows.length);
  if (uneven >= 0) {
    throw new Refusal(
      message(
        'There are {0} rows, so row {1} needs {0} values, not {2}.',
        rows.length,
        uneven + 1,
        rows[uneven]!.length,
      ),
    );
  }
  if (!isSize(size)) {
    throw new Refusal(
      message(
        'A board is a square from {0}×{0} to {1}×{1}, which {2} values do not make.',
        SMALLEST_SIZE,
        LARGEST_SIZE,
        board.length,
      ),
    );
  }
  if (board.every((value) => value === 0)) {
    throw new Refusal(message('The board has no tiles.'));
  }
  return board;
}

export function readTile(word: string): number {
  const value = /^\d+$/.test(word) ? Number(word) : NaN;
  if (EMPTY.test(word)) {
    return 0;
  }
  if (!isTile(value) || BigInt(value) !== BigInt(word)) {
    throw new Refusal(
      message(
        '"{0}" is not a tile. A tile is 2, 4, 8 and so on, and an empty cell is 0 or a dot.',
        word,
      ),
    );
  }
  return value;
}

/** Between walls, or the tabs of a spreadsheet, a blank is an empty cell. */
function cellsOfLine(line: string): string[] {
  const inside = line.trim().replace(/^[|│┃║]|[|│┃║]$/g, '');
  if (WALL.test(inside)) {
    return inside.split(WALL).map((cell) => cell.trim());
  }
  return /\S\t|\t\t/.test(line) && !/[ ,]/.test(line.trim())
    ? line.split('\t').map((cell) => cell.trim())
    : line.split(/[\s,;/[\]()"']+/).filter(Boolean);
}
