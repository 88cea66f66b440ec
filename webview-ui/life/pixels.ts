// Where cells fall on the canvas, in device pixels.
import type { Point, Rectangle } from '../../src/games/life/geometry';
import { type Camera, HEXAGON_PITCH, inSquares, type Size, spotOf } from './camera';

const SPECK_MARGIN_PIXELS = 6;

interface Sight {
  camera: Camera;
  view: Size;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** An edge that is out of view is taken to lie just outside the canvas. */
export function boxOf(sight: Sight, area: Rectangle): Box {
  const start = pixelOf(sight, area);
  const end = pixelOf(sight, { x: area.x + area.width, y: area.y + area.height });
  const clamp = (at: number, length: number): number =>
    pixelEdge(Math.max(-4, Math.min(length * devicePixelRatio + 4, at)));
  const { width, height } = sight.view;
  return {
    left: clamp(start.x, width),
    top: clamp(start.y, height),
    right: clamp(end.x, width),
    bottom: clamp(end.y, height),
  };
}

/** From far away a selection or a floating pattern is a speck, so its outline stands off from it. */
export function marqueeOf(sight: Sight, area: Rectangle): Box {
  const box = boxOf(sight, area);
  const { cellSize } = sight.camera;
  const longestSide = Math.max(Number(area.width), Number(area.height)) * cellSize;
  const isSpeck = cellSize < 1 && longestSide < SPECK_MARGIN_PIXELS;
  const margin = isSpeck ? Math.round(SPECK_MARGIN_PIXELS * devicePixelRatio) : 0;
  return {
    left: box.left - margin,
    top: box.top - margin,
    right: box.right + margin,
    bottom: box.bottom + margin,
  };
}

export function pixelOf({ camera, view }: Sight, cell: Point): { x: number; y: number } {
  const { x, y } = spotOf(camera, cell);
  return {
    x: (x + view.width / 2) * devicePixelRatio,
    y: (y + view.height / 2) * devicePixelRatio,
  };
}

/** From the pixels of the sight in squares to its own. */
export function slantOf(sight: Sight): DOMMatrix {
  const middleOf = ({ width, height }: Size): [number, number] => [
    (width * devicePixelRatio) / 2,
    (height * devicePixelRatio) / 2,
  ];
  const [x, y] = middleOf(inSquares(sight).view);
  return sight.camera.isHexagonal
    ? new DOMMatrix([1, 0, -0.5, HEXAGON_PITCH, ...middleOf(sight.view)]).translate(-x, -y)
    : new DOMMatrix();
}

/** The upright box around an area, which among hexagons is slanted. */
export function boxAround(sight: Sight, area: Rectangle): Box {
  const { left, top, right, bottom } = boxOf(inSquares(sight), area);
  const slant = slantOf(sight);
  const [lowest, highest] = [
    slant.transformPoint({ x: left, y: bottom }),
    slant.transformPoint({ x: right, y: top }),
  ];
  return {
    left: Math.floor(lowest.x),
    top: Math.floor(highest.y),
    right: Math.ceil(highest.x),
    bottom: Math.ceil(lowest.y),
  };
}

/** The first pixel whose middle lies past `at`, as an unsmoothed image rounds. */
export function pixelEdge(at: number): number {
  return Math.floor(at + 0.5);
}
