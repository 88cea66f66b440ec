// Steps a block under whichever rule is loaded. Both engines come here for all their cell work.
import { aboveFirst, belowLast, LARGE_BLOCK, SMALL_BLOCK, VECTOR } from './block';
import { stepByCells } from './lookup/byCells';
import { GENERATIONS_BY_PATCHES, stepByPatches } from './lookup/byPatches';
import { advanceGenerations, advanceHistory, copyLiveCells } from './multistate';
import { Method, method } from './rule';
import { stepEven, stepFoldedEven, stepFoldedOdd, stepOdd } from './stepper';

const live = memory.data(<i32>(LARGE_BLOCK + 2 * VECTOR), 16) + VECTOR;

/**
 * `parity` is that of the first generation. The vectors on both sides of the block must be
 * addressable, and the one before a small block spare.
 */
export function stepBlock(block: usize, bytes: usize, generations: u32, parity: u32): void {
  if (method === Method.Lookup) {
    if (generations === GENERATIONS_BY_PATCHES) {
      stepByPatches(block, bytes);
    } else {
      stepByCells(block, bytes, generations);
    }
    return;
  }
  if (method !== Method.TwoState) {
    stepStates(block, bytes, generations, parity);
    return;
  }
  const displaced = v128.load(block + bytes);
  for (let done: u32 = 0; done < generations; done++) {
    stepCells(block, bytes, done, parity + done);
  }
  v128.store(block + bytes, displaced);
}

function stepStates(block: usize, bytes: usize, generations: u32, parity: u32): void {
  for (let done: u32 = 0; done < generations; done++) {
    copyLiveCells(block, bytes, live);
    stepCells(live, bytes, done, parity + done);
    if (method === Method.Generations) {
      advanceGenerations(block, bytes, live);
    } else {
      advanceHistory(block, bytes, live);
    }
  }
}

function stepCells(cells: usize, bytes: usize, done: u32, generation: u32): void {
  // Each generation spoils one more row at the top and bottom of a large block. Vectors are
  // stepped in pairs, so they are skipped in pairs.
  const skipped = bytes === SMALL_BLOCK ? 0 : (done + 1) & ~1;
  const before = cells + skipped * VECTOR - VECTOR;
  const last = cells + bytes - VECTOR;
  v128.store(last + VECTOR, belowLast(cells, bytes));
  if (bytes === SMALL_BLOCK) {
    v128.store(before, aboveFirst(cells, bytes));
    if (generation & 1) {
      stepOdd(before, last);
    } else {
      stepEven(before, last);
    }
  } else if (generation & 1) {
    stepFoldedOdd(before, last);
  } else {
    stepFoldedEven(before, last);
  }
}
