// Areas of a world that depend on what is in view.
import type { ViewerScript } from '../../../games/life/formats/viewerScript';
import type { Rectangle } from '../../../games/life/geometry';
import { areaOf, type Grid } from '../../../games/life/rules/grid';
import type { Viewport } from '../../../games/life/tree/frame';
import {
  type CameraText,
  fromText,
  type PointText,
  scaleFor,
  toText,
} from '../../../protocol/life/places';

const LIKELY_PIXELS = { across: 1280, down: 960 };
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

/** For a page that has not yet told its size. A larger one gets its rim with the next frame. */
export function likelyViewport(camera: CameraText): Viewport {
  const scale = scaleFor(camera.cellSize);
  const sampleSize = camera.cellSize * 2 ** scale;
  const columns = Math.ceil(LIKELY_PIXELS.across / sampleSize);
  const rows = Math.ceil(LIKELY_PIXELS.down / sampleSize);
  const halfInCells = (samples: number): bigint => BigInt(samples >> 1) << BigInt(scale);
  const middle = fromText(camera);
  return {
    x: middle.x - halfInCells(columns),
    y: middle.y - halfInCells(rows),
    scale,
    columns,
    rows,
  };
}

export function viewAskedBy(script: ViewerScript | undefined): {
  middle?: PointText;
  cellSize?: number;
} {
  const { origin, middle, zoom } = script ?? {};
  const along = (start: string, cells: number): bigint => BigInt(start) + BigInt(Math.floor(cells));
  return {
    middle:
      origin && middle && toText({ x: along(origin.x, middle.x), y: along(origin.y, middle.y) }),
    cellSize: zoom,
  };
}
