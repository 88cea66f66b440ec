// Steps a block cell by cell, under a rule that is looked up. After the first generation only the
// cells beside a change are looked at, and in a machine or a loop those are few.
import { rowIn, SMALL_BLOCK } from '../block';
import { planeOf, statesOf } from '../bytes';
import { cellsRead, planes } from '../rule';
import { lookUp, maskOfRow } from './cell';

const WIDEST = 64;
const CORNERS = 0b101_000_101;

/** A byte for each cell, in rows of the widest block. */
const cells = memory.data(WIDEST * WIDEST + 16, 16);
/** For each row, a bit for each cell that has just changed. */
const changed = memory.data(WIDEST * 8, 8);
/** The cells that change in this generation: each one's place, and its next state in the top half. */
const changes = memory.data(WIDEST * WIDEST * 4, 4);

export function stepByCells(block: usize, bytes: usize, generations: u32): void {
  if (generations === 0) {
    return;
  }
  const side = bytes === SMALL_BLOCK ? 32 : WIDEST;
  for (let y = 0; y < side; y++) {
    store<u64>(changed + 8 * y, unpackRow(block, bytes, y, side));
  }
  let changedRows: u64 = 0;
  for (let rim = 1; rim <= i32(generations); rim++) {
    const end = findChanges(side, rim);
    if (end === changes) {
      break;
    }
    for (let change = changes; change < end; change += 4) {
      const place = load<u16>(change);
      store<u8>(cells + place, load<u8>(change, 2));
      changedRows |= u64(1) << u64(place / WIDEST);
    }
  }
  for (let rows = changedRows; rows; rows &= rows - 1) {
    packRow(block, bytes, i32(ctz(rows)), side);
  }
}

/** Lists the changes among the cells that lie at least `rim` within the block. Gives the list's end. */
function findChanges(side: i32, rim: i32): usize {
  const columns = (u64(-1) >> u64(WIDEST - side + 2 * rim)) << u64(rim);
  const seesCorners = (cellsRead & CORNERS) !== 0;
  const maskAbove = maskOfRow(0);
  const maskMiddle = maskOfRow(1);
  const maskBelow = maskOfRow(2);
  let end = changes;
  let above = load<u64>(changed + 8 * (rim - 1));

  for (let y = rim; y < side - rim; y++) {
    const own = load<u64>(changed + 8 * y);
    const inColumn = above | own | load<u64>(changed + 8 * y, 8);
    const seenAside = seesCorners ? inColumn : own;
    let changedNow: u64 = 0;
    for (
      let left = (inColumn | (seenAside << 1) | (seenAside >> 1)) & columns;
      left;
      left &= left - 1
    ) {
      const place = y * WIDEST + i32(ctz(left));
      const corner = cells + place - WIDEST - 1;
      const middle = load<u32>(corner, WIDEST) & maskMiddle;
      const next = lookUp(
        load<u32>(corner) & maskAbove,
        middle,
        load<u32>(corner, 2 * WIDEST) & maskBelow,
      );
      // No branch could foresee this, so every cell is written and only a change is kept.
      const differs = u32(next !== ((middle >> 8) & 0xff));
      store<u32>(end, place | (next << 16));
      end += 4 * differs;
      changedNow |= u64(differs) << ctz(left);
    }
    store<u64>(changed + 8 * y, changedNow);
    above = own;
  }
  return end;
}

/** Gives the row's cells that are not empty. */
function unpackRow(block: usize, bytes: usize, y: i32, side: i32): u64 {
  const row = rowIn(block, bytes, y);
  let occupied: u64 = 0;
  for (let plane: usize = 0; plane < planes; plane++) {
    occupied |= load<u64>(row + plane * bytes);
  }
  occupied &= u64(-1) >> u64(WIDEST - side);
  for (let x = 0; x < side; x += 16) {
    let states = i8x16.splat(0);
    if (u16(occupied >> u64(x))) {
      for (let plane: usize = 0; plane < planes; plane++) {
        states = v128.or(states, statesOf(load<u16>(row + plane * bytes + x / 8), u32(plane)));
      }
    }
    v128.store(cells + y * WIDEST + x, states);
  }
  return occupied;
}

function packRow(block: usize, bytes: usize, y: i32, side: i32): void {
  const row = rowIn(block, bytes, y);
  for (let x = 0; x < side; x += 16) {
    const states = v128.load(cells + y * WIDEST + x);
    for (let plane: usize = 0; plane < planes; plane++) {
      store<u16>(row + plane * bytes + x / 8, planeOf(states, u32(plane)));
    }
  }
}
