export interface Point {
  x: bigint;
  y: bigint;
}

export interface Rectangle extends Point {
  width: bigint;
  height: bigint;
}

export function smaller(first: bigint, second: bigint): bigint {
  return first < second ? first : second;
}

export function larger(first: bigint, second: bigint): bigint {
  return first > second ? first : second;
}

export function bitLength(value: bigint): number {
  return value === 0n ? 0 : (value < 0n ? -value : value).toString(2).length;
}

/** The cells of a straight line from (0, 0), each touching the last by a side or a corner. */
export function lineTo(endX: number, endY: number): [x: number, y: number][] {
  const steps = Math.max(Math.abs(endX), Math.abs(endY));
  const along = (end: number, step: number): number => Math.round((end * step) / (steps || 1));
  return Array.from({ length: steps + 1 }, (_, step) => [along(endX, step), along(endY, step)]);
}
