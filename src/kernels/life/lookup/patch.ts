// A patch is 4×4 cells: 16 bits for each of eight planes, in one vector. Equal patches have one id,
// and four ids are the key to what lies between them two generations later.
import { planeOf, statesOf } from '../bytes';
import { planes } from '../rule';
import {
  hashOf,
  LEAP_SLOT,
  LEAP_SLOT_BITS,
  leapSlots,
  MOST_PATCHES,
  PATCH_SLOT_BITS,
  patches,
  patchSlots,
  scrambled,
} from './memory';
import { stepSquare } from './window';

/** Tells a slot of a leap from a blank one. */
const FILLED: u64 = 1 << 16;

/** Id 0 is the empty patch. */
let count: u32 = 1;

/** 8×8 cells as bytes, and the same a generation later. */
const before = memory.data(64 + 16, 16);
const between = memory.data(64 + 16, 16);

/** Forgets all the patches unless there is room for so many more. */
export function makeRoomFor(newPatches: u32): void {
  if (count + newPatches > MOST_PATCHES) {
    memory.fill(leapSlots, 0, patches - leapSlots);
    count = 1;
  }
}

export function patchOf(id: u32): v128 {
  return v128.load(patches + 16 * id);
}

export function idOf(patch: v128): u32 {
  const key = i64x2.extract_lane(patch, 0) ^ (i64x2.extract_lane(patch, 1) * 0x85ebca77);
  const place = hashOf(key, PATCH_SLOT_BITS);
  const id = load<u16>(patchSlots + 2 * place);
  return v128.any_true(v128.xor(patchOf(id), patch)) ? findOrAdd(patch, place) : id;
}

/** Place 0 is left to the empty patch. */
function findOrAdd(patch: v128, firstPlace: usize): u32 {
  let place = max<usize>(1, firstPlace);
  for (
    let id: u32 = load<u16>(patchSlots + 2 * place);
    id;
    id = load<u16>(patchSlots + 2 * place)
  ) {
    if (!v128.any_true(v128.xor(patchOf(id), patch))) {
      return id;
    }
    place = max<usize>(1, (place + 1) % (1 << PATCH_SLOT_BITS));
  }
  store<u16>(patchSlots + 2 * place, count);
  v128.store(patches + 16 * count, patch);
  return count++;
}

/**
 * Gives `target` the ids between those of two rows, two generations on. It first trusts every slot
 * and checks afterwards, so that nothing holds up the reads from memory.
 */
export function leapRow(upper: usize, lower: usize, target: usize, bytes: usize): void {
  const slots = leapSlots;
  let wrong: u64 = 0;
  for (let at: usize = 0; at < bytes; at += 2) {
    const key = scrambled(fourAt(upper + at, lower + at));
    const held = load<u64>(slots + placeOf(key));
    wrong |= held ^ markOf(key);
    store<u16>(target + at, u16(held));
  }
  for (let at: usize = 0; wrong >> 16 && at < bytes; at += 2) {
    const four = fourAt(upper + at, lower + at);
    const key = scrambled(four);
    const slot = slots + placeOf(key);
    if ((load<u64>(slot) ^ markOf(key)) >> 16) {
      // What the slot held moves to its twin, where this leap may have been moved before.
      const twin = load<u64>(slot ^ LEAP_SLOT);
      const held = load<u64>(slot);
      store<u64>(slot, (twin ^ markOf(key)) >> 16 ? markOf(key) | workOutLeap(four) : twin);
      store<u64>(slot ^ LEAP_SLOT, held || twin);
    }
    store<u16>(target + at, load<u16>(slot));
  }
}

/** The ids in reading order. */
function fourAt(upper: usize, lower: usize): u64 {
  return u64(load<u32>(upper)) | (u64(load<u32>(lower)) << 32);
}

/** The place of a slot and its twin tells the top bits of its key. It holds the rest, above the 16 bits of the result. */
function placeOf(key: u64): usize {
  return usize(key >> u64(64 - LEAP_SLOT_BITS)) * LEAP_SLOT;
}

function markOf(key: u64): u64 {
  return (key << u64(LEAP_SLOT_BITS - 1)) | FILLED;
}

function workOutLeap(four: u64): u32 {
  for (let half: usize = 0; half < 2; half++) {
    const ids = u32(four >> u64(32 * half));
    const west = bytesOf(patchOf(ids & 0xffff));
    const east = bytesOf(patchOf(ids >> 16));
    v128.store(before + 32 * half, i32x4.shuffle(west, east, 0, 4, 1, 5));
    v128.store(before + 32 * half, i32x4.shuffle(west, east, 2, 6, 3, 7), 16);
  }
  stepSquare(before, between, 6);
  stepSquare(between, before, 4);
  const states = i32x4.shuffle(v128.load(before), v128.load(before, 16), 0, 2, 4, 6);
  v128.store(between, i32x4.splat(0));
  for (let plane: usize = 0; plane < planes; plane++) {
    store<u16>(between + 2 * plane, planeOf(states, u32(plane)));
  }
  return idOf(v128.load(between));
}

function bytesOf(patch: v128): v128 {
  let states = i32x4.splat(0);
  v128.store(between, patch);
  for (let plane: usize = 0; plane < planes; plane++) {
    states = v128.or(states, statesOf(load<u16>(between + 2 * plane), u32(plane)));
  }
  return states;
}
