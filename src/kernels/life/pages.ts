import { outOfMemory } from './host';
import { cellSlots, dataEnd } from './lookup/memory';

const PAGE: usize = 65536;

let limit: usize = 0;

/** What is remembered of a rule that is looked up has a fixed size, and comes on top. */
export function setMemoryLimit(bytes: usize): void {
  limit = bytes + dataEnd() - cellSlots;
}

export function memoryLimit(): usize {
  return limit;
}

/** Makes every address below `end` usable. Growing is slow, so it grows by half at a time. */
export function reach(end: usize): void {
  const size = <usize>memory.size() * PAGE;
  if (end <= size) {
    return;
  }
  const wanted = min(limit, max(end, size + size / 2));
  if (end > limit || memory.grow(<i32>((wanted - size + PAGE - 1) / PAGE)) < 0) {
    outOfMemory();
  }
}
