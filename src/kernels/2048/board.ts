// A 4×4 board is 64 bits. Cell n, in reading order, is the four bits from 4n: 0 for empty, or
// the power of two on its tile.
import { reserve } from './memory';

export const enum Direction {
  Up,
  Down,
  Left,
  Right,
}

/** That a new tile is a 2, and not a 4. */
export const CHANCE_OF_TWO: f32 = 0.9;

const ROWS = 1 << 16;
/** Two of the largest tile that fits a cell do not merge. */
const LARGEST_RANK: u32 = 15;

/** For each row: what it becomes to the left and to the right, and the score of either move. */
const slides = reserve(8 * ROWS);
const LEFT: usize = 0;
const RIGHT: usize = 2;
const GAIN: usize = 4;
const largestRanks = reserve(ROWS);
for (let row: u32 = 0; row < <u32>ROWS; row++) {
  describeRow(row);
}

export function slide(board: u64, direction: Direction): u64 {
  const side = direction & 1 ? RIGHT : LEFT;
  return direction >= Direction.Left
    ? slideRows(board, side)
    : transposed(slideRows(transposed(board), side));
}

export function gainOf(board: u64, direction: Direction): f32 {
  const rows = direction >= Direction.Left ? board : transposed(board);
  return gainOfRow(rows) + gainOfRow(rows >> 16) + gainOfRow(rows >> 32) + gainOfRow(rows >> 48);
}

/** The lowest bit of each empty cell. Multiplied by a rank, one of them is a tile to add. */
export function emptyCells(board: u64): u64 {
  const halves = board | (board >> 2);
  return ~(halves | (halves >> 1)) & inBothHalves(0x11111111);
}

/** Swaps cells across the diagonal within each 2×2 quarter, and then the quarters themselves. */
export function transposed(board: u64): u64 {
  return swapBits(swapBits(board, inBothHalves(0xf0f0), 12), u64(0xff00ff00), 24);
}

export function mirrored(board: u64): u64 {
  return swapBits(swapBits(board, inBothHalves(0x0f0f0f0f), 4), inBothHalves(0x00ff00ff), 8);
}

export function upsideDown(board: u64): u64 {
  return rotl<u64>(swapBits(board, inBothHalves(0xffff), 16), 32);
}

/** The greatest of the board's eight symmetries: its largest corner is the top four bits. */
export function oriented(board: u64): u64 {
  return max(greatestReflection(board), greatestReflection(transposed(board)));
}

export function largestRank(board: u64): u32 {
  const upper = max(largestInRow(board), largestInRow(board >> 16));
  return max(upper, max(largestInRow(board >> 32), largestInRow(board >> 48)));
}

export function halvedAbove(board: u64, rank: u32): u64 {
  // With a byte to itself, a cell above the rank carries into bit 4 when this is added.
  const toCarry = inBothHalves(0x01010101) * u64(15 - rank);
  const cells = inBothHalves(0x0f0f0f0f);
  const carries = inBothHalves(0x10101010);
  const even = ((board & cells) + toCarry) & carries;
  const odd = (((board >> 4) & cells) + toCarry) & carries;
  return board - (even >> 4) - odd;
}

export function rankAt(board: u64, cell: u32): u32 {
  return u32(board >> (4 * cell)) & 15;
}

function greatestReflection(board: u64): u64 {
  const mirror = mirrored(board);
  return max(max(board, upsideDown(board)), max(mirror, upsideDown(mirror)));
}

function largestInRow(rows: u64): u32 {
  return load<u8>(largestRanks + usize(rows & 0xffff));
}

/** Exchanges the bits under the mask with those `distance` above them. */
function swapBits(bits: u64, mask: u64, distance: u64): u64 {
  const differing = (bits ^ (bits >> distance)) & mask;
  return bits ^ differing ^ (differing << distance);
}

function inBothHalves(bits: u64): u64 {
  return bits | (bits << 32);
}

function slideRows(board: u64, side: usize): u64 {
  const upper = slidRow(board, side) | (slidRow(board >> 16, side) << 16);
  const lower = slidRow(board >> 32, side) | (slidRow(board >> 48, side) << 16);
  return upper | (lower << 32);
}

function slidRow(rows: u64, side: usize): u64 {
  return u64(load<u16>(slides + 8 * usize(rows & 0xffff) + side));
}

function gainOfRow(rows: u64): f32 {
  return load<f32>(slides + 8 * usize(rows & 0xffff), GAIN);
}

function describeRow(row: u32): void {
  let after: u32 = 0;
  let stacked: u32 = 0;
  let mergeable: u32 = 0;
  let gain: u32 = 0;
  for (let cell: u32 = 0; cell < 4; cell++) {
    const rank = (row >> (4 * cell)) & 15;
    store<u8>(largestRanks + row, max<u32>(rank, load<u8>(largestRanks + row)));
    if (rank !== 0 && rank === mergeable && rank < LARGEST_RANK) {
      after += 1 << (4 * (stacked - 1));
      gain += 2 << rank;
      mergeable = 0;
    } else if (rank !== 0) {
      after |= rank << (4 * stacked++);
      mergeable = rank;
    }
  }
  store<u16>(slides + 8 * row, after, LEFT);
  store<u16>(slides + 8 * usize(mirrored(row)), u16(mirrored(after)), RIGHT);
  store<f32>(slides + 8 * row, f32(gain), GAIN);
}
