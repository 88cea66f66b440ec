// The hash-consed quadtree: equal squares are one record, and a record's address is its id.
// Id 0 is the empty square of every level, and the 32 bytes at address 0 stay zero.
//
//   bitmap  16 rows of 16 bits
//   leaf    level 4: a bitmap, or with more than two states the ids of a bitmap for each plane
//   node    four children, then what is remembered about it
import { setMemoryLimit } from '../pages';
import { startHeap } from './heap';
import {
  add,
  addKept,
  firstBucket,
  idIn,
  isFull,
  nextBucket,
  slotsWith,
  startTable,
} from './table';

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

export function startStore(limit: usize): void {
  setMemoryLimit(limit);
  startHeap();
  startTable();
}

/** A result that is not known is odd, as no id is. */
export function isKnown(result: u32): bool {
  return (result & UNKNOWN) === 0;
}

export function join(nw: u32, ne: u32, sw: u32, se: u32): u32 {
  const north = pairOf(nw, ne);
  const south = pairOf(sw, se);
  return joinHalves(north, south, hashOfNode(north, south));
}

/** For a caller that has the hash already. */
export function joinHalves(north: u64, south: u64, hash: u32): u32 {
  if ((north | south) === 0) {
    return 0;
  }
  for (let bucket = firstBucket(hash); ; bucket = nextBucket(bucket)) {
    for (let slots = slotsWith(bucket, hash); slots; slots &= slots - 1) {
      const id = idIn(bucket, slots);
      if (load<u64>(id) === north && load<u64>(id, 8) === south) {
        return id;
      }
    }
    if (!isFull(bucket)) {
      break;
    }
  }
  const node = add(hash);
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
  for (let bucket = firstBucket(hash); ; bucket = nextBucket(bucket)) {
    for (let slots = slotsWith(bucket, hash); slots; slots &= slots - 1) {
      const id = idIn(bucket, slots);
      const difference = v128.or(
        v128.xor(v128.load(id), first),
        v128.xor(v128.load(id, 16), second),
      );
      if (!v128.any_true(difference)) {
        return id;
      }
    }
    if (!isFull(bucket)) {
      break;
    }
  }
  const record = add(hash);
  v128.store(record, first);
  v128.store(record, second, 16);
  return record;
}

export function keepNode(node: u32): void {
  addKept(hashOfNode(load<u64>(node), load<u64>(node, 8)), node);
}

export function keepBytes(record: u32): void {
  addKept(hashOfBytes(v128.load(record), v128.load(record, 16)), record);
}

function pairOf(first: u32, second: u32): u64 {
  return u64(first) | (u64(second) << 32);
}

/** The lowest bit of a hash tells nodes from other records, which may begin alike. */
export function hashOfNode(north: u64, south: u64): u32 {
  return (<u32>(mix(north, south) >> 32)) | 1;
}

function hashOfBytes(first: v128, second: v128): u32 {
  const upper = mix(i64x2.extract_lane(first, 0), i64x2.extract_lane(first, 1));
  const lower = mix(i64x2.extract_lane(second, 0), i64x2.extract_lane(second, 1));
  return ((<u32>(mix(upper, rotl<u64>(lower, 29)) >> 32)) & ~1) | 2;
}

function mix(first: u64, second: u64): u64 {
  const golden: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;
  const product = first * golden;
  return (rotl<u64>(product, 31) ^ second ^ (second >> 32)) * golden;
}
