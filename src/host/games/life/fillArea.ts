import type { Rectangle } from '../../../games/life/geometry';
import { areaOf, type Grid } from '../../../games/life/rules/grid';
import type { Viewport } from '../../../games/life/tree/frame';

const LONGEST_SIDE = 4096n;
const UNSEEN_SIDE = 64;

/** The whole board, or along an endless side what is in view. Only the middle of a huge one. */
export function fillArea(grid: Grid, view: Viewport | undefined): Rectangle {
  const board = areaOf(grid);
  const seen = view
    ? {
        ...view,
        width: BigInt(view.columns) << BigInt(view.scale),
        height: BigInt(view.rows) << BigInt(view.scale),
      }
    : areaOf({ width: UNSEEN_SIDE, height: UNSEEN_SIDE });
  const across = grid.width > 0 ? board : seen;
  const down = grid.height > 0 ? board : seen;
  const [x, width] = middleOf(across.x, across.width);
  const [y, height] = middleOf(down.y, down.height);
  return { x, y, width, height };
}

function middleOf(start: bigint, length: bigint): [start: bigint, length: bigint] {
  return length > LONGEST_SIDE
    ? [start + (length - LONGEST_SIDE) / 2n, LONGEST_SIDE]
    : [start, length];
}
