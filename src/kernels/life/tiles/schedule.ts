// Which tiles the next pass must step. A tile whose window did not change in the last pass would
// come out of the next as it went in, so it sleeps: that covers every period that divides a pass.
// Tiles are taken in the order in which they lie in memory, which the processor fetches fastest.
import { INDEX, MOST_TILES, tileAt } from './tile';

/** A bit for each tile. */
const awake = memory.data(MOST_TILES / 8, 8);
/** No word before this one has a bit set. */
let cursor = 0;
let awakeCount = 0;

/** Puts every tile to sleep. */
export function clearSchedule(): void {
  if (awakeCount > 0) {
    memory.fill(awake, 0, MOST_TILES / 8);
  }
  awakeCount = 0;
}

export function wake(tile: usize): void {
  const index = load<i32>(tile, INDEX);
  const address = awake + 8 * (index >> 6);
  const word = load<u64>(address);
  awakeCount += <i32>((~word >> u64(index)) & 1);
  store<u64>(address, word | (u64(1) << u64(index)));
  cursor = 0;
}

/** There must be one. */
export function takeAwakeTile(): usize {
  while (load<u64>(awake + 8 * cursor) === 0) {
    cursor++;
  }
  const word = load<u64>(awake + 8 * cursor);
  store<u64>(awake + 8 * cursor, word & (word - 1));
  awakeCount--;
  return tileAt(64 * cursor + <i32>ctz(word));
}

export function isAnyAwake(): bool {
  return awakeCount > 0;
}
