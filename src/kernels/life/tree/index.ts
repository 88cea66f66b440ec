// The module that holds a world's cells, and steps them by HashLife.
import { forgetLeafPatches } from './leafPatches';
import { bitmapOf, draft, leafPopulation } from './leaves';
import { sketchCells, sketchedLeaf } from './sketch';
import { LEAF_LEVEL, NW, POPULATION, SE } from './store';
import { forgetRecords } from './table';

export { setRule } from '../rule';
export { keep, keepSome } from './collector';
export { step } from './hashlife';
export { internDraft } from './leaves';
export { readShortRuns, runsCount, runsLength, textAddress, textCapacity } from './shortRuns';
export { finishSketch, sketchedLeaves, sketchHeight, startSketch } from './sketch';
export { join, startStore } from './store';
export { recordCount, recordsUntilGrowth, startGrowth, workOnTable } from './table';

/** Starts a collection. Whatever is not kept, once `workOnTable` has cleared the table, is gone. */
export function forgetEverything(): void {
  forgetRecords();
  forgetLeafPatches();
}

export function draftAddress(): usize {
  return draft;
}

/** Bit n of `cells` stands for the cell at x + n, up to 16 of them. */
export function sketchBits(x: f64, y: f64, cells: u32, state: u32): void {
  let leafX = i64(x) >> 4;
  for (let rest = cells << u32(i64(x) & 15); rest !== 0; rest >>= 16) {
    sketchCells(leafX++, i64(y), rest & 0xffff, state);
  }
}

export function sketchFourRows(x: i32, y: i32, plane: usize, group: i32, rows: u64): void {
  store<u64>(bitmapOf(<u32>sketchedLeaf(x, y), plane) + 8 * group, rows);
}

export function fourRowsOf(leaf: u32, plane: usize, group: i32): u64 {
  return load<u64>(bitmapOf(leaf, plane) + 8 * group);
}

export function quarterOf(node: u32, place: i32): u32 {
  return load<u32>(node + 4 * place);
}

/** For levels up to 15, whose count fits 32 bits. */
export function population(id: u32, level: i32): u32 {
  if (id === 0) {
    return 0;
  }
  if (level === LEAF_LEVEL) {
    return leafPopulation(id);
  }
  if (load<u32>(id, POPULATION) === 0) {
    let sum: u32 = 0;
    for (let child = NW; child <= SE; child += 4) {
      sum += population(load<u32>(id + child), level - 1);
    }
    store<u32>(id, sum, POPULATION);
  }
  return load<u32>(id, POPULATION);
}
