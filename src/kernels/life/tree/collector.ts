// After `forgetEverything`, brings back the squares that are still wanted, a few at a time.
import { planes } from '../rule';
import { claim } from './heap';
import { bitmapOf } from './leaves';
import {
  FULL_RESULT,
  isKnown,
  keepBytes,
  keepNode,
  LEAF_LEVEL,
  NW,
  SE,
  SHORT_RESULT,
  SHORT_STEP,
  UNKNOWN,
} from './store';

/** An id and a level. */
const ENTRY: usize = 8;
/** The squares yet to be visited: at most six for each level of the deepest tree, and some to spare. */
const stack = memory.data(6 * 1100 * <i32>ENTRY, 8);
let stackEnd = stack;

/** The last square that was given must have been kept in full. */
export function keep(id: u32, level: i32): void {
  if (id !== 0) {
    store<u32>(stackEnd, id);
    store<i32>(stackEnd, level, 4);
    stackEnd += ENTRY;
  }
}

/** Visits at most so many squares, with their known results if wanted. Gives whether none is left. */
export function keepSome(most: i32, keepsResults: bool): bool {
  for (let visited = 0; visited < most && stackEnd > stack; visited++) {
    stackEnd -= ENTRY;
    const id = load<u32>(stackEnd);
    const level = load<i32>(stackEnd, 4);
    if (level === LEAF_LEVEL) {
      keepLeaf(id);
    } else if (claim(id)) {
      keepNode(id);
      keepParts(id, level - 1, keepsResults);
    }
  }
  return stackEnd === stack;
}

function keepParts(node: u32, level: i32, keepsResults: bool): void {
  for (let child = NW; child <= SE; child += 4) {
    keep(load<u32>(node + child), level);
  }
  if (!keepsResults) {
    store<u32>(node, UNKNOWN, FULL_RESULT);
    store<u32>(node, 0, SHORT_STEP);
  }
  if (isKnown(load<u32>(node, FULL_RESULT))) {
    keep(load<u32>(node, FULL_RESULT), level);
  }
  if (load<u32>(node, SHORT_STEP) !== 0) {
    keep(load<u32>(node, SHORT_RESULT), level);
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
