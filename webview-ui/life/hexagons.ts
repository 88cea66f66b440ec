// Hexagons, drawn in a space of squares that the canvas then slants.
import type { Box } from './pixels';

/** From a cell's middle, in cells. The slant makes them regular. */
const CORNERS = [
  [1, 2],
  [2, 1],
  [1, -1],
  [-1, -2],
  [-2, -1],
  [-1, 1],
].map(([x, y]) => [x! / 3, y! / 3] as const);
/** The rest of a cell is the gap between it and the next. */
const FILLED_SHARE = 0.94;
const TILE_PIXELS = 96;

/** Where the cells lie: the corner of the first, and the distance between them. */
interface Placing {
  x: number;
  y: number;
  pitch: number;
}

/** `pixels` has the colour of each cell, in rows. Those outside the `view` are passed over. */
export function paintHexagons(
  context: CanvasRenderingContext2D,
  pixels: Uint32Array,
  columns: number,
  placing: Placing,
  view: Box,
): void {
  const { pitch } = placing;
  const paths = new Map<number, Path2D>();
  for (let at = 0; at < pixels.length; at++) {
    const colour = pixels[at]!;
    const x = placing.x + ((at % columns) + 0.5) * pitch;
    const y = placing.y + (Math.floor(at / columns) + 0.5) * pitch;
    if (colour !== 0 && x > view.left && x < view.right && y > view.top && y < view.bottom) {
      const path = paths.get(colour) ?? new Path2D();
      paths.set(colour, path);
      traceHexagon(path, x, y, pitch * FILLED_SHARE);
    }
  }
  for (const [colour, path] of paths) {
    const [red, green, blue, alpha = 0] = new Uint8Array(Uint32Array.of(colour).buffer);
    context.fillStyle = `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
    context.fill(path);
  }
}

/** The lines between all the cells. In the space of squares, one cell's worth of them repeats. */
export function honeycomb(
  context: CanvasRenderingContext2D,
  colour: string,
  { x, y, pitch }: Placing,
): CanvasPattern {
  const side = Math.min(TILE_PIXELS, Math.ceil(2 * pitch));
  const tile = new OffscreenCanvas(side, side).getContext('2d')!;
  const path = new Path2D();
  for (const across of [-0.5, 0.5, 1.5]) {
    for (const down of [-0.5, 0.5, 1.5]) {
      traceHexagon(path, across * side, down * side, side);
    }
  }
  tile.strokeStyle = colour;
  tile.lineWidth = side / pitch;
  tile.stroke(path);
  const pattern = context.createPattern(tile.canvas, 'repeat')!;
  pattern.setTransform(new DOMMatrix().translate(x, y).scale(pitch / side));
  return pattern;
}

/** It is left open, since closing a path gets slower with each figure in it. */
export function traceHexagon(path: Path2D, x: number, y: number, size: number): void {
  path.moveTo(x + CORNERS[5]![0] * size, y + CORNERS[5]![1] * size);
  for (const [across, down] of CORNERS) {
    path.lineTo(x + across * size, y + down * size);
  }
}
