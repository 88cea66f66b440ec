// The hash-consed quadtree: equal squares are one record, and a record's address is its id.
// Id 0 is the empty square of every level, and the 32 bytes at address 0 stay zero.
//
//   bitmap  16 rows of 16 bits
//   leaf    level 4: a bitmap, or with more than two states the ids of a bitmap for each plane
//   node    four children, then what is remembered about it
import { outOfMemory } from '../host';
import { setMemoryLimit } from '../pages';
import {
  allocateRecord,
  allocateSpan,
  claimSpan,
  freeEverything,
  freeSpan,
  hasRoomForSpan,
  startHeap,
} from './heap';

export const LEAF_LEVEL = 4;

export const NW: usize = 0;
export const NE: usize = 4;
export const SW: usize = 8;
export const SE: usize = 12;
/** The middle, after the longest step that the node's size allows. */
export const FULL_RESULT: usize = 16;
/** The middle, after the shorter step that `SHORT_STEP` names. */
export const SHORT_RESULT: usize = 20;
export const SHORT_STEP: usize = 24;
export const POPULATION: usize = 28;
export const UNKNOWN: u32 = 1;

/** A slot holds a hash and an id, so that a probe seldom has to fetch a record. */
const SLOT: usize = 8;
const FIRST_TABLE_BITS: u32 = 12;

let table: usize = 0;
let tableBits: u32 = FIRST_TABLE_BITS;
let records: u32 = 0;
let growsAt: u32 = 0;

export function startStore(limit: usize): void {
  setMemoryLimit(limit);
  startHeap();
  table = allocateSpan(tableBytes());
  growsAt = (1 << tableBits) / 2;
}

export function recordCount(): u32 {
  return records;
}

export function join(nw: u32, ne: u32, sw: u32, se: u32): u32 {
  if ((nw | ne | sw | se) === 0) {
    return 0;
  }
  const north = (<u64>nw) | ((<u64>ne) << 32);
  const south = (<u64>sw) | ((<u64>se) << 32);
  const hash = hashOfNode(north, south);
  let slot = firstSlot(hash);
  for (let id = load<u32>(slot, 4); id; id = load<u32>(slot, 4)) {
    if (load<u32>(slot) === hash && load<u64>(id) === north && load<u64>(id, 8) === south) {
      return id;
    }
    slot = nextSlot(slot);
  }
  const node = add(slot, hash);
  store<u64>(node, north);
  store<u64>(node, south, 8);
  v128.store(node, i32x4(UNKNOWN, 0, 0, 0), FULL_RESULT);
  return node;
}

/** Gives the id of any 32 bytes: a bitmap, or a list of planes. */
export function intern(first: v128, second: v128): u32 {
  if (!v128.any_true(v128.or(first, second))) {
    return 0;
  }
  const hash = hashOfBytes(first, second);
  let slot = firstSlot(hash);
  for (let id = load<u32>(slot, 4); id; id = load<u32>(slot, 4)) {
    if (load<u32>(slot) === hash) {
      const difference = v128.or(
        v128.xor(v128.load(id), first),
        v128.xor(v128.load(id, 16), second),
      );
      if (!v128.any_true(difference)) {
        return id;
      }
    }
    slot = nextSlot(slot);
  }
  const record = add(slot, hash);
  v128.store(record, first);
  v128.store(record, second, 16);
  return record;
}

/** Starts a collection. Whatever is not then kept is gone. */
export function forgetEverything(): void {
  freeEverything();
  claimSpan(table, tableBytes());
  memory.fill(table, 0, tableBytes());
  records = 0;
}

export function keepNode(node: u32): void {
  records++;
  place(hashOfNode(load<u64>(node), load<u64>(node, 8)), node);
}

export function keepBytes(record: u32): void {
  records++;
  place(hashOfBytes(v128.load(record), v128.load(record, 16)), record);
}

function add(freeSlot: usize, hash: u32): u32 {
  const isCrowded = records >= growsAt;
  if (isCrowded) {
    growTable();
  }
  const id = <u32>allocateRecord();
  records++;
  if (isCrowded) {
    place(hash, id);
  } else {
    store<u32>(freeSlot, hash);
    store<u32>(freeSlot, id, 4);
  }
  return id;
}

function growTable(): void {
  const oldTable = table;
  const oldBytes = tableBytes();
  if (!hasRoomForSpan(2 * oldBytes)) {
    const fullAt: u32 = ((1 << tableBits) / 4) * 3;
    if (records >= fullAt) {
      outOfMemory();
    }
    growsAt = fullAt;
    return;
  }
  table = allocateSpan(2 * oldBytes);
  tableBits++;
  growsAt = (1 << tableBits) / 2;
  for (let slot = oldTable; slot < oldTable + oldBytes; slot += SLOT) {
    if (load<u32>(slot, 4)) {
      place(load<u32>(slot), load<u32>(slot, 4));
    }
  }
  freeSpan(oldTable, oldBytes);
}

function place(hash: u32, id: u32): void {
  let slot = firstSlot(hash);
  while (load<u32>(slot, 4)) {
    slot = nextSlot(slot);
  }
  store<u32>(slot, hash);
  store<u32>(slot, id, 4);
}

/** The top bits choose the slot, so a table that grows is copied in order. */
function firstSlot(hash: u32): usize {
  return table + (hash >> (32 - tableBits)) * SLOT;
}

function nextSlot(slot: usize): usize {
  return table + ((slot - table + SLOT) & (tableBytes() - 1));
}

function tableBytes(): usize {
  return SLOT << tableBits;
}

/** The lowest bit of a hash tells nodes from other records, which may begin alike. */
function hashOfNode(north: u64, south: u64): u32 {
  return (<u32>(mix(north, south) >> 32)) | 1;
}

function hashOfBytes(first: v128, second: v128): u32 {
  const upper = mix(i64x2.extract_lane(first, 0), i64x2.extract_lane(first, 1));
  const lower = mix(i64x2.extract_lane(second, 0), i64x2.extract_lane(second, 1));
  return (<u32>(mix(upper, rotl<u64>(lower, 29)) >> 32)) & ~1;
}

function mix(first: u64, second: u64): u64 {
  const golden: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;
  const product = first * golden;
  return (rotl<u64>(product, 31) ^ second ^ (second >> 32)) * golden;
}
