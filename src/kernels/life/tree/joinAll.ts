// Many searches of the store at once. What they will read is fetched first, in a loop so short
// that the processor has dozens of fetches under way together.
import { hashOfNode, joinHalves } from './store';
import { firstBucket, idIn, slotsWith } from './table';

export const ID: usize = 4;
/** Four ids: the quarters of a square that is sought. */
export const KEY: usize = 16;
export const MOST_KEYS: usize = 320;

const wanted = memory.data(<i32>(MOST_KEYS * ID), 16);

/** As `join`, for each key. A node's place in `nodes` holds its hash until the end. */
export function joinAll(keys: usize, count: usize, nodes: usize): void {
  const end = count * ID;
  for (let at: usize = 0, key = keys; at < end; at += ID, key += KEY) {
    const hash = hashOfNode(load<u64>(key), load<u64>(key, 8));
    store<u32>(nodes + at, hash);
    store<usize>(wanted + at, firstBucket(hash));
  }
  prefetchAll(wanted, count);
  for (let at: usize = 0; at < end; at += ID) {
    const bucket = load<usize>(wanted + at);
    const slots = slotsWith(bucket, load<u32>(nodes + at));
    store<u32>(wanted + at, select(idIn(bucket, slots), 0, slots));
  }
  prefetchAll(wanted, count);
  for (let at: usize = 0, key = keys; at < end; at += ID, key += KEY) {
    const hash = load<u32>(nodes + at);
    store<u32>(nodes + at, inline.always(joinHalves(load<u64>(key), load<u64>(key, 8), hash)));
  }
}

/**
 * WebAssembly has no prefetch, but a load that nothing waits for does the same. It goes by fours,
 * so the list must hold addresses up to a multiple of four.
 */
export function prefetchAll(addresses: usize, count: usize): void {
  for (let at = addresses; at < addresses + count * ID; at += 4 * ID) {
    load<u32>(load<usize>(at));
    load<u32>(load<usize>(at, ID));
    load<u32>(load<usize>(at, 2 * ID));
    load<u32>(load<usize>(at, 3 * ID));
  }
}
