// Under a rule that is looked up, HashLife steps leaves as 16 patches each. This remembers which
// those are, both ways, so that a leaf's planes are seldom read or made again.
import { GRID_ROW } from '../lookup/byPatches';
import { hashOf, LEAF_SLOT, LEAF_SLOT_BITS, leafSlots, patches } from '../lookup/memory';
import { Method, method } from '../rule';

/** A slot has four rows of four ids, and then their leaf. A blank one is that of the empty leaf. */
const ROW: usize = 8;
const LEAF: usize = 32;
/** Apart from that, it names the last leaf whose patches had this slot's hash. */
const LEAF_BY_HASH: usize = 36;

export const NOT_KNOWN: u32 = 1;

/** For when leaves have been collected, and their ids may stand for others. */
export function forgetLeafPatches(): void {
  if (method === Method.Lookup) {
    memory.fill(leafSlots, 0, patches - leafSlots);
  }
}

/** Puts the leaf's patches at a place in the grid. Gives false if they are not known. */
export function placePatches(leaf: u32, corner: usize): bool {
  const slot = slotOf(leaf);
  for (let row: usize = 0; row < 4; row++) {
    store<u64>(corner + row * GRID_ROW, load<u64>(slot + row * ROW));
  }
  return load<u32>(slot, LEAF) === leaf;
}

export function leafWithPatches(corner: usize): u32 {
  const leaf = load<u32>(slotByHash(corner), LEAF_BY_HASH);
  const slot = slotOf(leaf);
  let difference = u64(load<u32>(slot, LEAF) ^ leaf);
  for (let row: usize = 0; row < 4; row++) {
    difference |= load<u64>(corner + row * GRID_ROW) ^ load<u64>(slot + row * ROW);
  }
  return difference ? NOT_KNOWN : leaf;
}

export function notePatches(leaf: u32, corner: usize): void {
  const slot = slotOf(leaf);
  for (let row: usize = 0; row < 4; row++) {
    store<u64>(slot + row * ROW, load<u64>(corner + row * GRID_ROW));
  }
  store<u32>(slot, leaf, LEAF);
  store<u32>(slotByHash(corner), leaf, LEAF_BY_HASH);
}

function slotOf(leaf: u32): usize {
  return leafSlots + hashOf(leaf, LEAF_SLOT_BITS) * LEAF_SLOT;
}

function slotByHash(corner: usize): usize {
  let mixed: u64 = 0;
  for (let row: usize = 0; row < 4; row++) {
    mixed = (rotl<u64>(mixed, 23) ^ load<u64>(corner + row * GRID_ROW)) * 0x85ebca77;
  }
  return leafSlots + hashOf(mixed, LEAF_SLOT_BITS) * LEAF_SLOT;
}
