import { planes } from '../rule';
import { claim } from './heap';
import { bitmapOf } from './leaves';
import {
  FULL_RESULT,
  keepBytes,
  keepNode,
  LEAF_LEVEL,
  NW,
  SE,
  SHORT_RESULT,
  SHORT_STEP,
  UNKNOWN,
} from './store';

/** After `forgetEverything`, brings back a square and, if wanted, the results known for it. */
export function keep(id: u32, level: i32, keepsResults: bool): void {
  if (level === LEAF_LEVEL) {
    keepLeaf(id);
    return;
  }
  if (id === 0 || !claim(id)) {
    return;
  }
  keepNode(id);
  for (let child = NW; child <= SE; child += 4) {
    keep(load<u32>(id + child), level - 1, keepsResults);
  }
  if (!keepsResults) {
    store<u32>(id, UNKNOWN, FULL_RESULT);
    store<u32>(id, 0, SHORT_STEP);
  }
  if (load<u32>(id, FULL_RESULT) !== UNKNOWN) {
    keep(load<u32>(id, FULL_RESULT), level - 1, true);
  }
  if (load<u32>(id, SHORT_STEP) !== 0) {
    keep(load<u32>(id, SHORT_RESULT), level - 1, true);
  }
}

/** Planes are kept even when the leaf already is: a bitmap may have the same bytes by chance. */
function keepLeaf(leaf: u32): void {
  keepRecord(leaf);
  for (let plane: usize = 0; planes > 1 && plane < planes; plane++) {
    keepRecord(bitmapOf(leaf, plane));
  }
}

function keepRecord(record: u32): void {
  if (record !== 0 && claim(record)) {
    keepBytes(record);
  }
}
