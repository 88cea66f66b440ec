// Which tiles the next pass must step. A tile whose window did not change in the last pass would
// come out of the next as it went in, so it sleeps: that covers every period that divides a pass.
import { NEXT_AWAKE, WOKEN_FOR } from './tile';

let pass: u32 = 1;
let firstAwake: usize = 0;
let lastAwake: usize = 0;

/** Puts every tile to sleep. */
export function startSchedule(): void {
  pass++;
  firstAwake = 0;
}

export function wake(tile: usize): void {
  if (load<u32>(tile, WOKEN_FOR) === pass) {
    return;
  }
  store<u32>(tile, pass, WOKEN_FOR);
  store<usize>(tile, 0, NEXT_AWAKE);
  if (firstAwake) {
    store<usize>(lastAwake, tile, NEXT_AWAKE);
  } else {
    firstAwake = tile;
  }
  lastAwake = tile;
}

/** Gives 0 when none is left. */
export function takeAwakeTile(): usize {
  const tile = firstAwake;
  if (tile) {
    firstAwake = load<usize>(tile, NEXT_AWAKE);
  }
  return tile;
}

export function isAnyAwake(): bool {
  return firstAwake !== 0;
}
