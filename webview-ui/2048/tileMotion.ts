// How the tiles of a position came to be where they are, and how that is shown.
import type { View } from '../../src/protocol/2048/panel';
import { shiftBetween } from './geometry';

const SLIDE = { duration: 90, easing: 'ease-out' };
const APPEAR = { delay: 40, duration: 120, easing: 'ease-out', fill: 'backwards' } as const;

/** A merged tile is hidden for the first half, while the two that make it slide together. */
const MERGE = { duration: 2 * SLIDE.duration };
const MERGE_FRAMES = [
  { offset: 0, transform: 'scale(0)', easing: 'step-end' },
  { offset: 0.5, transform: 'scale(1)', easing: 'ease-out' },
  { offset: 0.75, transform: 'scale(1.1)', easing: 'ease-out' },
  { offset: 1, transform: 'scale(1)' },
];

/** Of the time between the last two moves. While anything moves, a browser answers a key frames later. */
const MOST_OF_A_GAP = 0.4;
/** Motion that is shorter than this is only a flicker. */
const SHORTEST_MS = 70;

/** How many times faster than usual a move is shown, to be over before the next key. Nothing means at once. */
export function hasteAfter(gapMs: number): number | undefined {
  const motionMs = MOST_OF_A_GAP * gapMs;
  return motionMs < SHORTEST_MS ? undefined : Math.max(1, MERGE.duration / motionMs);
}

export interface Placed {
  /** An absorbed tile is seen only while it slides into the one that it becomes. */
  kind: 'plain' | 'absorbed' | 'merged' | 'newest';
  value: number;
  from: number;
  to: number;
}

export function placedTiles({ board, paths, newest }: View): Placed[] {
  const tilesIn = (value: number, to: number): Placed[] => {
    const origins = paths.filter((path) => path.to === to).map(({ from }) => from);
    if (origins.length === 2) {
      const half = (from: number): Placed => ({ kind: 'absorbed', value: value / 2, from, to });
      return [...origins.map(half), { kind: 'merged', value, from: to, to }];
    }
    return [{ kind: newest.includes(to) ? 'newest' : 'plain', value, from: origins[0] ?? to, to }];
  };
  return board.flatMap((value, cell) => (value > 0 ? tilesIn(value, cell) : []));
}

export function animate(element: Element, tile: Placed, size: number): Animation | undefined {
  const { kind, from, to } = tile;
  const transform = [shiftBetween(to, from, size), 'none'];
  switch (kind) {
    case 'plain':
      return from === to ? undefined : element.animate({ transform }, SLIDE);
    case 'absorbed':
      return element.animate({ transform, opacity: [1, 1] }, SLIDE);
    case 'merged':
      return element.animate(MERGE_FRAMES, MERGE);
    case 'newest':
      return element.animate({ transform: ['scale(0)', 'scale(1)'] }, APPEAR);
  }
}
