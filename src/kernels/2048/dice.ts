// The chance events of training: new tiles, slips, and the boards that games start from.
import { Direction, emptyCells, slide } from './board';

const MULTIPLIER: u64 = (u64(0x5851f42d) << 32) | 0x4c957f2d;
const INCREMENT: u64 = (u64(0x14057b7e) << 32) | u64(0xf767814f);
/** The first eight cells of a chain that winds from the top left corner, the first lowest. */
const CHAIN: u32 = 0x45673210;

let random: u64 = 0;

export function seed(value: u32): void {
  random = value;
}

/** The top bits of Knuth's 64-bit linear congruential generator. */
export function drawBelow(limit: u64): u64 {
  random = random * MULTIPLIER + INCREMENT;
  return ((random >> 32) * limit) >> 32;
}

export function withNewTile(board: u64): u64 {
  let empty = emptyCells(board);
  for (let skipped = drawBelow(popcnt(empty)); skipped > 0; skipped--) {
    empty &= empty - 1;
  }
  return board | ((empty & -empty) * (drawBelow(10) === 0 ? 2 : 1));
}

/** The board after any move that changes it. There must be one. */
export function afterRandomMove(board: u64): u64 {
  let after = board;
  while (after === board) {
    after = slide(board, <Direction>drawBelow(4));
  }
  return after;
}

/**
 * How many moves of a game go by for each one made at random, or 0 for none. People ask the coach
 * about boards that it would never have made, from slightly spoilt to wholly mixed.
 */
export function drawMovesASlip(): u64 {
  const kind = drawBelow(8);
  return kind === 0 ? 0 : u64(2) << kind;
}

/** A board that awaits a new tile, from anywhere in a game, up to a largest tile of 16384. */
export function drawStart(): u64 {
  const largest = 6 + drawBelow(9);
  if (largest === 6) {
    return withNewTile(0);
  }
  const isMixed = drawBelow(8) === 0;
  let board: u64 = 0;
  let place: u32 = 0;
  for (let rank = largest; rank > 3 && place < 8; rank--) {
    const cell = isMixed ? drawBelow(16) : u64((CHAIN >> (4 * place)) & 15);
    if ((rank === largest || drawBelow(8) < 5) && ((board >> (4 * cell)) & 15) === 0) {
      board |= rank << (4 * cell);
      place++;
    }
  }
  return board;
}
