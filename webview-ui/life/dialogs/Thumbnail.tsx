import type { VNode } from 'preact';
import { type Cell, extentOf } from '../../../src/games/life/geometry';

/** So that a block does not fill the whole square. */
const SMALLEST_SIDE = 7;
/** Up to this side, cells are drawn with a gap between them. */
const LARGEST_SPACED_SIDE = 12;

/** The cells lie from (0, 0). */
export function Thumbnail({ cells }: { cells: Cell[] }): VNode {
  const { width, height } = extentOf(cells);
  const side = Math.max(SMALLEST_SIDE, width, height);
  const size = side <= LARGEST_SPACED_SIDE ? 0.86 : 1;
  return (
    <svg
      class="thumbnail"
      viewBox={`${(width - side) / 2} ${(height - side) / 2} ${side} ${side}`}
      aria-hidden="true"
    >
      <path d={cells.map(([x, y]) => `M${x} ${y}h${size}v${size}h-${size}z`).join('')} />
    </svg>
  );
}
