// Remembers what the host has said of each neighbourhood. A pattern uses few of the possible ones,
// so no rule has to be worked out in full, however many states it has.
import { nextState } from '../host';
import { cellsRead } from '../rule';
import { CELL_SLOT, CELL_SLOT_BITS, cellSlots, hashOf } from './memory';

/** For the bytes of one of a neighbourhood's three rows. */
export function maskOfRow(row: u32): u32 {
  const read = cellsRead >> (3 * row);
  return ((read & 1) | ((read & 2) << 7) | ((read & 4) << 14)) * 0xff;
}

/**
 * A slot has two rows in 64 bits, and then the third with the next state above it. A blank slot
 * says that empty space stays empty, which is true.
 */
export function lookUp(above: u32, middle: u32, below: u32): u32 {
  const upper = u64(above) | (u64(middle) << 32);
  const slot = cellSlots + hashOf(upper ^ (u64(below) * 0x85ebca77), CELL_SLOT_BITS) * CELL_SLOT;
  const rest = load<u32>(slot, 8);
  if (load<u64>(slot) === upper && (rest & 0xffffff) === below) {
    return rest >> 24;
  }
  const next = nextState(above, middle, below);
  store<u64>(slot, upper);
  store<u32>(slot, below | (next << 24), 8);
  return next;
}
