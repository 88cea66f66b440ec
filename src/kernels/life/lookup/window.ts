// Remembers what a window of 4×4 cells makes of its middle 2×2 in one generation. That takes a
// quarter of the searches that single cells would.
import { lookUp, maskOfRow } from './cell';
import { hashOf, WINDOW_SLOT, WINDOW_SLOT_BITS, windowSlots } from './memory';

/** Squares of cells have a byte for each, in rows of this many bytes. */
const ROW: usize = 8;

/** Gives `target` so many cells a side. Its corner is one cell within the source's. */
export function stepSquare(source: usize, target: usize, side: usize): void {
  for (let y: usize = 0; y < side; y += 2) {
    for (let at = ROW * y; at < ROW * y + side; at += 2) {
      const middle = inline.always(middleOf(source + at));
      store<u16>(target + at, middle);
      store<u16>(target + at, middle >> 16, ROW);
    }
  }
}

/** A slot has the window's rows, and then its middle. A blank one is that of empty space. */
function middleOf(window: usize): u32 {
  const upper = u64(load<u32>(window)) | (u64(load<u32>(window, ROW)) << 32);
  const lower = u64(load<u32>(window, 2 * ROW)) | (u64(load<u32>(window, 3 * ROW)) << 32);
  const place = hashOf(upper ^ rotl<u64>(lower * 0x85ebca77, 23), WINDOW_SLOT_BITS);
  const slot = windowSlots + place * WINDOW_SLOT;
  if ((load<u64>(slot) ^ upper) | (load<u64>(slot, 8) ^ lower)) {
    store<u32>(slot, workOutMiddle(window), 16);
    store<u64>(slot, upper);
    store<u64>(slot, lower, 8);
  }
  return load<u32>(slot, 16);
}

function workOutMiddle(window: usize): u32 {
  let middle: u32 = 0;
  for (let cell: u32 = 0; cell < 4; cell++) {
    const corner = window + (cell & 1) + (cell >> 1) * ROW;
    const state = lookUp(
      load<u32>(corner) & maskOfRow(0),
      load<u32>(corner, ROW) & maskOfRow(1),
      load<u32>(corner, 2 * ROW) & maskOfRow(2),
    );
    middle |= state << (8 * cell);
  }
  return middle;
}
