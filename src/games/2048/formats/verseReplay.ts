// A replay from 2048verse: its size, its first board, and three signs for each new tile. Those are a number
// in base 128, whose bits from the lowest are the move (2), the tile (2), its column (3), its row (3) and a time.
import { message, Refusal } from '../../messages';
import { isSize } from '../setup';
import { DIRECTIONS, slide } from '../slide';
import type { Position } from './position';

const HEAD = /^\s*(\d)x(\d)-(\w*?)_/;
const LATIN_LETTERS = String.fromCharCode(
  ...Array.from({ length: 64 }, (_, index) => 0xc0 + index),
);
const DIGITS = `0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ${LATIN_LETTERS}¤¾`;
/** These come with no move. */
const FIRST_TILES = 2;
const MOVES_IN_A_SLICE = 1000;

export function isVerseReplay(text: string): boolean {
  return HEAD.test(text);
}

/** Gives the position at its end. */
export function* readVerseReplay(text: string): Generator<void, Position> {
  const [head, rows, columns, start] = HEAD.exec(text)!;
  const size = Number(rows);
  if (rows !== columns || !isSize(size) || /[^0]/.test(start!)) {
    throw new Refusal(message('Only a replay that begins on an empty square board can be read.'));
  }
  const signs = text.slice(head.length).normalize('NFC').replace(/\s/g, '');
  let board = new Array<number>(size * size).fill(0);
  let score = 0;
  for (let tile = 0; tile < FIRST_TILES || 3 * tile < signs.length; tile++) {
    const digits = [0, 1, 2].map((at) => DIGITS.indexOf(signs[3 * tile + at] ?? ' '));
    const bits = digits.reduce((number, digit) => 128 * number + digit);
    const [kind, column, row] = [(bits >> 2) & 3, (bits >> 4) & 7, (bits >> 7) & 7];
    const after =
      tile < FIRST_TILES ? { board, gained: 0, moved: true } : slide(board, DIRECTIONS[bits & 3]!);
    const isFree = column < size && after.board[row * size + column] === 0;
    if (digits.includes(-1) || kind > 1 || !after.moved || !isFree) {
      throw new Refusal(
        message('The replay is damaged at its move {0}.', Math.max(1, tile + 1 - FIRST_TILES)),
      );
    }
    board = after.board.with(row * size + column, 2 << kind);
    score += after.gained;
    if (tile % MOVES_IN_A_SLICE === 0) {
      yield;
    }
  }
  return { board, score };
}
