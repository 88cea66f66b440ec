// Hands out records of 32 bytes. A bitmap says which are taken, and doubles as the collector's
// marks, so that a collection never has to visit what is dead.
import { dataEnd } from '../lookup/memory';
import { memoryLimit, reach } from '../pages';

export const RECORD: usize = 32;
/** The bytes that one word of the bitmap stands for. Spans are multiples of it. */
const STRETCH: usize = 64 * RECORD;

let bitmap: usize = 0;
let bottom: usize = 0;
let top: usize = 0;
/** No stretch before this one has a free record. */
let cursor: usize = 0;
let lowestFreed: usize = 0;

export function startHeap(): void {
  bitmap = roundUp(dataEnd());
  bottom = roundUp(bitmap + memoryLimit() / RECORD / 8);
  top = bottom;
  cursor = bottom;
  lowestFreed = bottom;
  reach(top);
}

export function allocateRecord(): usize {
  while (cursor < top && load<i64>(wordOf(cursor)) === -1) {
    cursor += STRETCH;
  }
  if (cursor === top) {
    reach(top + STRETCH);
    top += STRETCH;
  }
  const record = cursor + <usize>ctz(~load<u64>(wordOf(cursor))) * RECORD;
  claim(record);
  return record;
}

export function allocateBlankRecord(): usize {
  const record = allocateRecord();
  v128.store(record, i32x4.splat(0));
  v128.store(record, i32x4.splat(0), 16);
  return record;
}

/** It is handed out again only after `reuseFreedRecords`. */
export function freeRecord(record: usize): void {
  store<u64>(wordOf(record), load<u64>(wordOf(record)) & ~bitOf(record));
  lowestFreed = min(lowestFreed, record & ~(STRETCH - 1));
}

export function reuseFreedRecords(): void {
  cursor = min(cursor, lowestFreed);
  lowestFreed = top;
}

export function hasRoomForSpan(bytes: usize): bool {
  return top + bytes <= memoryLimit();
}

/** Gives memory that has never been used, and so is zero. */
export function allocateSpan(bytes: usize): usize {
  const span = top;
  reach(span + bytes);
  top += bytes;
  claimSpan(span, bytes);
  return span;
}

export function claimSpan(span: usize, bytes: usize): void {
  memory.fill(wordOf(span), 0xff, bytes / RECORD / 8);
}

export function freeSpan(span: usize, bytes: usize): void {
  memory.fill(wordOf(span), 0, bytes / RECORD / 8);
  cursor = min(cursor, span);
}

export function freeEverything(): void {
  freeSpan(bottom, top - bottom);
}

/** Marks a record as taken, and gives whether it was free. */
export function claim(record: usize): bool {
  const word = load<u64>(wordOf(record));
  store<u64>(wordOf(record), word | bitOf(record));
  return (word & bitOf(record)) === 0;
}

function bitOf(record: usize): u64 {
  return u64(1) << u64(record / RECORD);
}

function wordOf(address: usize): usize {
  return bitmap + (address / STRETCH) * 8;
}

function roundUp(address: usize): usize {
  return (address + STRETCH - 1) & ~(STRETCH - 1);
}
