import type { Rectangle } from './geometry';

/** One of the eight ways to lie. Rows and columns change places first, and the flips follow. */
export interface Orientation {
  transposes: boolean;
  flipsX: boolean;
  flipsY: boolean;
}

export const TURNS = ['clockwise', 'anticlockwise', 'leftToRight', 'topToBottom'] as const;
export type Turn = (typeof TURNS)[number];

export const UPRIGHT: Orientation = { transposes: false, flipsX: false, flipsY: false };

export const ORIENTATIONS: Orientation[] = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => ({
  transposes: (bits & 4) !== 0,
  flipsX: (bits & 1) !== 0,
  flipsY: (bits & 2) !== 0,
}));

export function turned({ transposes, flipsX, flipsY }: Orientation, turn: Turn): Orientation {
  switch (turn) {
    case 'clockwise':
      return { transposes: !transposes, flipsX: !flipsY, flipsY: flipsX };
    case 'anticlockwise':
      return { transposes: !transposes, flipsX: flipsY, flipsY: !flipsX };
    case 'leftToRight':
      return { transposes, flipsX: !flipsX, flipsY };
    case 'topToBottom':
      return { transposes, flipsX, flipsY: !flipsY };
  }
}

/** Where a place goes, in a box whose last column and row are given as they are afterwards. */
export function orientedPlace(
  [x, y]: readonly [number, number],
  { transposes, flipsX, flipsY }: Orientation,
  [lastX, lastY]: readonly [number, number],
): [x: number, y: number] {
  const [across, down] = transposes ? [y, x] : [x, y];
  return [flipsX ? lastX - across : across, flipsY ? lastY - down : down];
}

/** The area after a quarter turn about its middle. A second one brings it back exactly. */
export function quarterTurned({ x, y, width, height }: Rectangle): Rectangle {
  const shift = (width - height) / 2n;
  return { x: x + shift, y: y - shift, width: height, height: width };
}
