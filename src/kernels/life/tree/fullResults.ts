// HashLife's longest step, for many nodes at once. One node after another would spend most of its
// time waiting for memory. The searches for a batch do not depend on each other, so they wait together.
import { ID, joinAll, KEY, MOST_KEYS, prefetchAll } from './joinAll';
import { noteWork, stepSmallest } from './smallest';
import { FULL_RESULT, isKnown, LEAF_LEVEL, NE, NW, SE, SW } from './store';

/** In nodes, each of which seeks up to five squares at a time. */
const BATCH: usize = MOST_KEYS / 5;
/** Above it nodes are few and levels can be many, so they go one by one. */
const LAST_BATCHED_LEVEL = 16;
/** More than the deepest tree has. */
const MOST_LEVELS = 1100;

/** For each node of a batch: its nine squares, and as many places for those that must be worked out. */
const FRAME: usize = 18 * ID;
const frames = memory.data(<i32>FRAME * (<i32>BATCH * LAST_BATCHED_LEVEL + MOST_LEVELS), 16);
const keys = memory.data(<i32>(MOST_KEYS * KEY), 16);

/** The empty square's record is all zeros, which says that it stays empty. */
export function fullResult(node: u32, level: i32): u32 {
  if (!isKnown(load<u32>(node, FULL_RESULT))) {
    store<u32>(frames, node);
    workOut(frames, 1, level, frames + KEY);
  }
  return load<u32>(node, FULL_RESULT);
}

/** Gives each listed node its result. The memory from `free` on is its to use. */
function workOut(nodes: usize, count: usize, level: i32, free: usize): void {
  if (level === LEAF_LEVEL + 1) {
    for (let at: usize = 0; at < count; at++) {
      const node = load<u32>(nodes + at * ID);
      store<u32>(node, stepSmallest(node, 8, 0), FULL_RESULT);
    }
    return;
  }
  const batch = level > LAST_BATCHED_LEVEL ? 1 : BATCH;
  for (let done: usize = 0; done < count; done += batch) {
    stepTwice(nodes + done * ID, min(batch, count - done), level - 1, free);
  }
}

/** Steps nine overlapping squares of `level` in each node, and then the four that their results make up. */
function stepTwice(nodes: usize, count: usize, level: i32, squares: usize): void {
  // The four corners of each node come first, and then the five squares between them.
  const between = squares + 4 * count * ID;
  const free = squares + 9 * count * ID;
  for (let at: usize = 0; at < count; at++) {
    v128.store(squares + at * KEY, v128.load(load<u32>(nodes + at * ID)));
  }
  prefetchAll(squares, 4 * count);
  for (let at: usize = 0; at < count; at++) {
    writeFiveKeys(keys + 5 * at * KEY, squares + at * KEY);
  }
  joinAll(keys, 5 * count, between);
  replaceByResults(squares, 9 * count, level, free);

  for (let at: usize = 0; at < count; at++) {
    writeFourKeys(keys + 4 * at * KEY, squares + at * KEY, between + 5 * at * ID);
  }
  joinAll(keys, 4 * count, squares);
  replaceByResults(squares, 4 * count, level, free);

  joinAll(squares, count, between);
  for (let at: usize = 0; at < count; at++) {
    store<u32>(load<u32>(nodes + at * ID), load<u32>(between + at * ID), FULL_RESULT);
  }
  noteWork(<u32>count);
}

/** A square that waits notes its place in the queue, as an odd number, so that it is queued only once. */
function replaceByResults(squares: usize, count: usize, level: i32, queue: usize): void {
  const end = squares + count * ID;
  let queued: usize = 0;
  for (let at = squares; at < end; at += ID) {
    const square = load<u32>(at);
    const result = load<u32>(square, FULL_RESULT);
    if (!isKnown(result)) {
      // An interrupted step leaves places in queues that are gone.
      const place = <usize>(result >> 1);
      if (place >= queued || load<u32>(queue + place * ID) !== square) {
        store<u32>(square, 2 * <u32>queued + 1, FULL_RESULT);
        store<u32>(queue + queued++ * ID, square);
      }
    }
  }
  if (queued > 0) {
    workOut(queue, queued, level, queue + queued * ID);
  }
  for (let at = squares; at < end; at += ID) {
    store<u32>(at, load<u32>(load<u32>(at), FULL_RESULT));
  }
}

/** North, west, middle, east and south. */
function writeFiveKeys(target: usize, corners: usize): void {
  const nw = v128.load(load<u32>(corners, NW));
  const ne = v128.load(load<u32>(corners, NE));
  const sw = v128.load(load<u32>(corners, SW));
  const se = v128.load(load<u32>(corners, SE));
  const north = across(nw, ne);
  const south = across(sw, se);
  v128.store(target, north);
  v128.store(target, down(nw, sw), KEY);
  v128.store(target, down(north, south), 2 * KEY);
  v128.store(target, down(ne, se), 3 * KEY);
  v128.store(target, south, 4 * KEY);
}

function writeFourKeys(target: usize, corners: usize, between: usize): void {
  const north = load<u32>(between);
  const west = load<u32>(between, ID);
  const middle = load<u32>(between, 2 * ID);
  const east = load<u32>(between, 3 * ID);
  const south = load<u32>(between, 4 * ID);
  v128.store(target, i32x4(load<u32>(corners, NW), north, west, middle));
  v128.store(target, i32x4(north, load<u32>(corners, NE), middle, east), KEY);
  v128.store(target, i32x4(west, middle, load<u32>(corners, SW), south), 2 * KEY);
  v128.store(target, i32x4(middle, east, south, load<u32>(corners, SE)), 3 * KEY);
}

/** The quarters of the square that lies half in each of two, given by their quarters. */
function across(left: v128, right: v128): v128 {
  return i32x4.shuffle(left, right, 1, 4, 3, 6);
}

function down(upper: v128, lower: v128): v128 {
  return i32x4.shuffle(upper, lower, 2, 3, 4, 5);
}
