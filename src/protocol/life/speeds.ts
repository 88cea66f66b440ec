import * as v from 'valibot';

const MOST_TICKS_A_SECOND = 60;

/** Generations a second. */
const STEADY_SPEEDS = [1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1800, 6000, 60_000] as const;
/** Generations a tick. The last doubles its step at each. */
const EXPONENTIAL_SPEEDS = ['2^12', '2^16', '2^20', '2^30', 'doubling'] as const;

export const SPEEDS = [...STEADY_SPEEDS, ...EXPONENTIAL_SPEEDS];
export const DEFAULT_SPEED = 20;
export const Speed = v.picklist(SPEEDS);
export type Speed = v.InferOutput<typeof Speed>;

/** Slow enough to see each step of. */
const DOUBLINGS_A_SECOND = 5;
const MOST_DOUBLINGS = 256;

export function ticksASecond(speed: Speed): number {
  if (speed === 'doubling') {
    return DOUBLINGS_A_SECOND;
  }
  return typeof speed === 'number' ? Math.min(speed, MOST_TICKS_A_SECOND) : MOST_TICKS_A_SECOND;
}

/** The generations of one tick, after so many ticks at this speed. */
export function stepOf(speed: Speed, ticks: number): bigint {
  if (typeof speed === 'number') {
    return BigInt(Math.ceil(speed / MOST_TICKS_A_SECOND));
  }
  return 1n << BigInt(speed === 'doubling' ? Math.min(ticks, MOST_DOUBLINGS) : speed.slice(2));
}

/** The steady speed that is nearest, by ratio. */
export function speedNear(generationsASecond: number): Speed {
  const distanceOf = (speed: number): number => Math.abs(Math.log(speed / generationsASecond));
  return STEADY_SPEEDS.reduce((best, speed) =>
    distanceOf(speed) < distanceOf(best) ? speed : best,
  );
}
