// What the kernels remember of a rule that is looked up. It takes no room under any other rule.
import { Method, method } from '../rule';

export const CELL_SLOT: usize = 16;
export const WINDOW_SLOT: usize = 20;
export const LEAP_SLOT: usize = 8;
export const LEAF_SLOT: usize = 40;
export const LEAF_SLOT_BITS: u32 = 15;
export const CELL_SLOT_BITS: u32 = 17;
export const WINDOW_SLOT_BITS: u32 = 16;
export const LEAP_SLOT_BITS: u32 = 19;
/** The ids of patches have 16 bits, and their table is at most half full. */
export const MOST_PATCHES: u32 = 1 << 16;
export const PATCH_SLOT_BITS: u32 = 17;

export const cellSlots = (__heap_base + 63) & ~63;
export const windowSlots = cellSlots + (CELL_SLOT << CELL_SLOT_BITS);
export const leapSlots = windowSlots + (WINDOW_SLOT << WINDOW_SLOT_BITS);
export const patchSlots = leapSlots + (LEAP_SLOT << LEAP_SLOT_BITS);
export const leafSlots = patchSlots + (2 << PATCH_SLOT_BITS);
export const patches = leafSlots + (LEAF_SLOT << LEAF_SLOT_BITS);

/** Where the kernel's own memory may begin. */
export function dataEnd(): usize {
  return method === Method.Lookup ? patches + 16 * MOST_PATCHES : cellSlots;
}

/** No two keys give the same, and 0 gives 0. */
export function scrambled(key: u64): u64 {
  return key * ((u64(0x9e3779b9) << 32) | 0x7f4a7c15);
}

export function hashOf(key: u64, bits: u32): usize {
  return usize(scrambled(key ^ (key >> 29)) >> u64(64 - bits));
}
