// Steps a block under whichever rule is loaded. Both engines come here for all their cell work.
import { LARGE_BLOCK, VECTOR } from './block';
import { stepDiagram } from './diagram';
import { advanceGenerations, advanceHistory, copyLiveCells } from './multistate';
import {
  coefficients,
  COEFFICIENTS_BYTES,
  DIAGRAM_BYTES,
  diagrams,
  Family,
  family,
  Method,
  method,
} from './rule';
import { stepConway, stepTotalistic } from './totalistic';

const live = memory.data(<i32>(LARGE_BLOCK + VECTOR), 16);

/** `parity` is that of the first generation. The vector after the block must be addressable. */
export function stepBlock(block: usize, bytes: usize, generations: u32, parity: u32): void {
  const isConway = method === Method.Conway && family === Family.TwoState;
  for (let done: u32 = 0; done < generations; done++) {
    // Each generation spoils one more row at the top and bottom of a large block.
    const skipped = bytes === LARGE_BLOCK ? (done + 1) * VECTOR : 0;
    if (isConway) {
      stepConway(block, bytes, skipped);
    } else {
      stepOnce(block, bytes, skipped, (parity + done) & 1);
    }
  }
}

function stepOnce(block: usize, bytes: usize, skipped: usize, parity: usize): void {
  const cells = family === Family.TwoState ? block : live;
  if (family !== Family.TwoState) {
    copyLiveCells(block, bytes, live);
  }
  if (method === Method.Diagram) {
    stepDiagram(cells, bytes, diagrams + parity * DIAGRAM_BYTES);
  } else {
    stepTotalistic(cells, bytes, skipped, coefficients + parity * COEFFICIENTS_BYTES);
  }
  if (family === Family.Generations) {
    advanceGenerations(block, bytes, live);
  } else if (family === Family.History) {
    advanceHistory(block, bytes, live);
  }
}
