import * as v from 'valibot';
import { message, Refusal } from '../../messages';
import { isSize, LARGEST_SIZE, SMALLEST_SIZE } from '../setup';
import { type Board, isTile, rowsOf, sizeOf } from '../slide';
import { numberIn, rowsIn } from './rows';

export interface Position {
  board: number[];
  /** 0 if the text gives none. */
  score: number;
}

/** A digit for each cell's exponent, as endgame trainers and 2048verse's addresses have it. */
const BOARD_CODE = /^(0x|\S*\/p\/)?([\da-f]{16})$/i;
const SCORE =
  /(?<!(?:best|high)[ _]?)\bscore["'\\\s:=]{0,20}(\d{1,3}(?:,\d{3})+(?![\d,])|\d{1,15})/i;

/** What the original game keeps in the browser. Its cells are listed by column. */
const GameState = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    grid: v.object({ cells: v.array(v.array(v.nullable(v.object({ value: v.number() })))) }),
  }),
);

/** Rows in columns, with a dot for an empty cell. */
export function writePosition(board: Board): string {
  const labelOf = (value: number): string => (value === 0 ? '.' : String(BigInt(value)));
  const width = labelOf(Math.max(0, ...board)).length;
  return rowsOf(board)
    .map((row) => row.map((value) => labelOf(value).padStart(width)).join(' '))
    .join('\n');
}

/** Takes rows or one list, of tiles or of exponents; a board code; or the original game's state. */
export function readPosition(written: string): Position {
  // Without a terminal's colours, and with full-width signs as plain ones.
  const text = written.normalize('NFKC').replace(/\p{Cc}\[[\d;]*m/gu, '');
  const board = boardInCode(text.trim()) ?? boardIn(rowsOfGameState(text) ?? rowsIn(listIn(text)));
  if (board.every((value) => value === 0)) {
    throw new Refusal(message('The board has no tiles.'));
  }
  return { board, score: Number(SCORE.exec(text)?.[1]?.replaceAll(',', '') ?? 0) };
}

export function readTile(word: string): number {
  const value = numberIn(word);
  const isExact = !/^\d+$/.test(word) || !Number.isFinite(value) || BigInt(value) === BigInt(word);
  if (value !== 0 && (!isTile(value) || !isExact)) {
    throw new Refusal(
      message(
        '"{0}" is not a tile. A tile is 2, 4, 8 and so on, and an empty cell is 0 or a dot.',
        word,
      ),
    );
  }
  return value;
}

function boardInCode(text: string): number[] | undefined {
  const [, prefix, digits] = BOARD_CODE.exec(text) ?? [];
  if (digits && !prefix && /^[0248]*[248][0248]*$/.test(digits)) {
    throw new Refusal(
      message(
        'These digits could be tiles or exponents. Put spaces between tiles, or 0x before exponents.',
      ),
    );
  }
  return digits === undefined
    ? undefined
    : [...digits].map((digit) => tileOfRank(parseInt(digit, 16)));
}

function rowsOfGameState(text: string): string[][] | undefined {
  // A browser's console shows it in quotes.
  const state = v.safeParse(
    GameState,
    text
      .trim()
      .replace(/^['"]|['"]$/g, '')
      .replaceAll('\\"', '"'),
  );
  if (!state.success) {
    return undefined;
  }
  const { cells } = state.output.grid;
  return (cells[0] ?? []).map((_, row) => cells.map((column) => String(column[row]?.value ?? 0)));
}

/** Of an object with a board among its fields, that field. */
function listIn(text: string): string {
  return /["']?(?:board|grid|tiles|cells)["']?\s*:\s*(\[[^{}:]*\])/.exec(text)?.[1] ?? text;
}

function boardIn(rows: string[][]): number[] {
  const words = rows.flat();
  const board = areExponents(words) ? words.map(numberIn).map(tileOfRank) : words.map(readTile);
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
  if (!isSize(sizeOf(board))) {
    throw new Refusal(
      message(
        'A board is a square from {0}×{0} to {1}×{1}, which {2} values do not make.',
        SMALLEST_SIZE,
        LARGEST_SIZE,
        board.length,
      ),
    );
  }
  return board;
}

/** One number that is no tile is more likely a slip, and is named as one. */
function areExponents(words: string[]): boolean {
  const numbers = words.map(numberIn);
  const fitBoard = numbers.every(
    (number) => Number.isInteger(number) && number <= words.length + 1,
  );
  return fitBoard && numbers.filter((number) => number !== 0 && !isTile(number)).length > 1;
}

function tileOfRank(rank: number): number {
  return rank === 0 ? 0 : 2 ** rank;
}
