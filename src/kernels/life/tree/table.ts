// Finds records by their hashes. A bucket fills one line of the processor's cache, with eight
// hashes and then their eight ids, so a search seldom waits for memory twice or fetches a wrong record.
import { beforeGrowth, outOfMemory } from '../host';
import {
  allocateRecord,
  allocateSpan,
  claimSpan,
  freeEverything,
  freeSpan,
  hasRoomForSpan,
} from './heap';

const BUCKET: usize = 64;
const IDS: usize = 32;
const PAGE: usize = 4096;
const FIRST_BITS: u32 = 9;
/** Of a bucket's eight slots, on average: when the table grows, and when one that cannot is full. */
const CROWDED: u32 = 6;
const FULL: u32 = 7;

let table: usize = 0;
let bits: u32 = FIRST_BITS;
let records: u32 = 0;
let growsAt: u32 = 0;

/** The buckets that are yet to be moved out of an outgrown table, or else to be cleared. */
let pending: usize = 0;
let pendingEnd: usize = 0;
let outgrown: usize = 0;

export function startTable(): void {
  table = allocateSpan(tableBytes());
  growsAt = CROWDED << bits;
}

export function recordCount(): u32 {
  return records;
}

export function recordsUntilGrowth(): i32 {
  return growsAt - records;
}

/** The top bits choose it, so a table that grows is copied in order. */
export function firstBucket(hash: u32): usize {
  return table + (hash >> (32 - bits)) * BUCKET;
}

/** Where the records go that a full bucket has no room for. */
export function nextBucket(bucket: usize): usize {
  return table + ((bucket - table + BUCKET) & (tableBytes() - 1));
}

/** A bit for each slot. No record has the hash 0, which marks a free one. */
export function slotsWith(bucket: usize, hash: u32): u32 {
  const wanted = i32x4.splat(hash);
  const early = i32x4.bitmask(i32x4.eq(v128.load(bucket), wanted));
  return early | (i32x4.bitmask(i32x4.eq(v128.load(bucket, 16), wanted)) << 4);
}

/** In the first of the slots. With none, it gives that of the last, which is 0 in all but a full bucket. */
export function idIn(bucket: usize, slots: u32): u32 {
  return load<u32>(bucket + 4 * ctz(slots | 0x80), IDS);
}

export function isFull(bucket: usize): bool {
  return idIn(bucket, 0) !== 0;
}

/** Gives a new record, which the caller fills. */
export function add(hash: u32): u32 {
  if (records >= growsAt) {
    beforeGrowth();
    startGrowth();
    workOnTable(tableBytes());
  }
  const id = <u32>allocateRecord();
  addKept(hash, id);
  return id;
}

export function addKept(hash: u32, id: u32): void {
  records++;
  place(hash, id);
}

/** `workOnTable` must follow. */
export function forgetRecords(): void {
  freeEverything();
  claimSpan(table, tableBytes());
  pending = table;
  pendingEnd = table + tableBytes();
  records = 0;
}

/** Doubles the table if there is room, and otherwise lets it fill further. `workOnTable` must follow. */
export function startGrowth(): void {
  const oldBytes = tableBytes();
  if (!hasRoomForSpan(2 * oldBytes)) {
    if (records >= FULL << bits) {
      outOfMemory();
    }
    growsAt = FULL << bits;
    return;
  }
  const larger = allocateSpan(2 * oldBytes);
  outgrown = table;
  pending = table;
  pendingEnd = table + oldBytes;
  table = larger;
  bits++;
  growsAt = CROWDED << bits;
}

/** Moves or clears so many bytes of buckets. Gives whether the table can be used again. */
export function workOnTable(bytes: usize): bool {
  const end = min(pendingEnd, pending + bytes);
  if (outgrown) {
    touchPages(table + 2 * (pending - outgrown), table + 2 * (end - outgrown));
    for (let bucket = pending; bucket < end; bucket += BUCKET) {
      for (let slot = bucket; slot < bucket + IDS && load<u32>(slot) !== 0; slot += 4) {
        place(load<u32>(slot), load<u32>(slot, IDS));
      }
    }
  } else {
    memory.fill(pending, 0, end - pending);
  }
  pending = end;
  if (outgrown && end === pendingEnd) {
    freeSpan(outgrown, pendingEnd - outgrown);
    outgrown = 0;
  }
  return end === pendingEnd;
}

/** A new page that is read before it is written costs the system two faults, and not one. */
function touchPages(start: usize, end: usize): void {
  for (let page = start; page < end; page += PAGE) {
    atomic.or<u32>(page, 0);
  }
}

function place(hash: u32, id: u32): void {
  let bucket = firstBucket(hash);
  while (isFull(bucket)) {
    bucket = nextBucket(bucket);
  }
  const slot = bucket + 4 * ctz(slotsWith(bucket, 0));
  store<u32>(slot, hash);
  store<u32>(slot, id, IDS);
}

function tableBytes(): usize {
  return BUCKET << bits;
}
