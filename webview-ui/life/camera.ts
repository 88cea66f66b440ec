// The sums between the screen and the world. Far from the origin a float cannot tell cells apart,
// so the camera is a bigint cell plus a place within it, and only differences become floats.
import type { Point, Rectangle } from '../../src/games/life/geometry';
import { DEEPEST_TREE } from '../../src/games/life/limits';
import type { Viewport } from '../../src/games/life/tree/frame';
import { LARGEST_CELL_SIZE, scaleFor } from '../../src/protocol/life/places';

/** In CSS pixels. */
export interface Size {
  width: number;
  height: number;
}

export interface View extends Size {
  /** Each row of cells lies half a cell to the left of the one above, and a little closer to it. */
  isHexagonal?: boolean;
}

/** In CSS pixels from the middle of the view. */
export interface Spot {
  x: number;
  y: number;
}

export interface Camera extends Point, Pick<View, 'isHexagonal'> {
  withinX: number;
  withinY: number;
  cellSize: number;
}

const DEFAULT_CELL_SIZE = 8;
/** From one row of hexagons to the next, in their widths. */
export const HEXAGON_PITCH = Math.sqrt(3) / 2;
export const SMALLEST_CELL_SIZE = 2 ** (24 - DEEPEST_TREE);
export const MIDDLE: Spot = { x: 0, y: 0 };
export const HOME: Camera = { x: 0n, y: 0n, withinX: 0, withinY: 0, cellSize: DEFAULT_CELL_SIZE };

const BOARD_MARGIN = 2;
/** A pattern is shown with room to grow, and no larger than this. */
const PATTERN_SHARE = 0.8;
const LARGEST_PATTERN_CELL = 12;
/** This much of a board always stays in view. */
const GRIP = 32;
const FOLLOWING_SLACK = 40;

export function isSameCamera(first: Camera, second: Camera): boolean {
  return Object.entries(first).every(([name, value]) => value === second[name as keyof Camera]);
}

export function cellAt(camera: Camera, spot: Spot): Point {
  const { x, y, withinX, withinY } = centredOn(camera, spot);
  if (!camera.isHexagonal) {
    return { x, y };
  }
  // The nearest middle, which near two of a slanted square's corners is a neighbour's.
  const distanceTo = ([across, down]: number[]): number => {
    const offset = slanted({ x: withinX - 0.5 - across!, y: withinY - 0.5 - down! });
    return Math.hypot(offset.x, offset.y);
  };
  const [across, down] = [
    [0, 0],
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ].reduce((best, other) => (distanceTo(other) < distanceTo(best) ? other : best));
  return { x: x + BigInt(across!), y: y + BigInt(down!) };
}

/** Where a cell's top left corner is. */
export function spotOf(camera: Camera, cell: Point): Spot {
  const spot = {
    x: (Number(cell.x - camera.x) - camera.withinX) * camera.cellSize,
    y: (Number(cell.y - camera.y) - camera.withinY) * camera.cellSize,
  };
  return camera.isHexagonal ? slanted(spot) : spot;
}

export function centredOn(camera: Camera, onScreen: Spot): Camera {
  const spot = camera.isHexagonal ? straightened(onScreen) : onScreen;
  const [x, withinX] = moved(camera.x, camera.withinX + spot.x / camera.cellSize);
  const [y, withinY] = moved(camera.y, camera.withinY + spot.y / camera.cellSize);
  return { ...camera, x, y, withinX, withinY };
}

/** What is under `spot` stays there. */
export function zoomed(camera: Camera, factor: number, spot: Spot, smallest: number): Camera {
  const lowest = Math.min(smallest, camera.cellSize);
  const cellSize = Math.max(lowest, Math.min(LARGEST_CELL_SIZE, camera.cellSize * factor));
  return centredOn({ ...centredOn(camera, spot), cellSize }, { x: -spot.x, y: -spot.y });
}

export function showing(area: Rectangle, view: View, kind: 'board' | 'pattern'): Camera {
  const [width, height] = [Number(area.width), Number(area.height)];
  const fitting = Math.min(
    (view.width - 2 * BOARD_MARGIN) / (view.isHexagonal ? width + height / 2 : width),
    (view.height - 2 * BOARD_MARGIN) / (view.isHexagonal ? height * HEXAGON_PITCH : height),
  );
  const wanted =
    kind === 'board'
      ? Math.min(LARGEST_CELL_SIZE, fitting)
      : Math.min(LARGEST_PATTERN_CELL, fitting * PATTERN_SHARE);
  // Whole pixels make all cells alike, which is worth a little empty space.
  const cellSize = wanted >= 3 ? Math.floor(wanted) : Math.max(SMALLEST_CELL_SIZE, wanted);
  return {
    x: area.x + area.width / 2n,
    y: area.y + area.height / 2n,
    withinX: Number(area.width % 2n) / 2,
    withinY: Number(area.height % 2n) / 2,
    cellSize,
    ...(view.isHexagonal && { isHexagonal: true }),
  };
}

/** Moves the camera as little as keeps some of the board in view. */
export function keepingInView(camera: Camera, board: Rectangle, view: Size): Camera {
  if (camera.isHexagonal) {
    return { ...keepingInView({ ...camera, isHexagonal: false }, board, view), isHexagonal: true };
  }
  const start = spotOf(camera, board);
  const end = spotOf(camera, { x: board.x + board.width, y: board.y + board.height });
  const overshoot = (from: number, to: number, length: number): number => {
    const reach = Math.max(0, length / 2 - GRIP);
    return Math.max(0, from - reach) + Math.min(0, to + reach);
  };
  return centredOn(camera, {
    x: overshoot(start.x, end.x, view.width),
    y: overshoot(start.y, end.y, view.height),
  });
}

/** Keeps a moving pattern near the middle, and zooms out when it outgrows the view. */
export function following(camera: Camera, area: Rectangle, view: View): Camera {
  const fitted = showing(area, view, 'pattern');
  if (camera.cellSize > showing(area, view, 'board').cellSize) {
    return fitted;
  }
  // The bounds of a spaceship wobble, and the view must not.
  const { x, y } = spotOf(camera, fitted);
  const beyondSlack = (offset: number, cells: bigint, length: number): number => {
    const slack = Math.min(FOLLOWING_SLACK, (length - Number(cells) * camera.cellSize) / 4);
    return offset - Math.max(-slack, Math.min(slack, offset));
  };
  // Far away, floats could not say exactly how far to move.
  return Math.hypot(x, y) > view.width + view.height
    ? { ...fitted, cellSize: camera.cellSize }
    : centredOn(camera, {
        x: beyondSlack(x, area.width, view.width),
        y: beyondSlack(y, area.height, view.height),
      });
}

/** How far the view must move for a cell to lie `margin` within it. */
export function overshootOf(camera: Camera, view: Size, cell: Point, margin: number): Spot {
  const { x, y } = spotOf(camera, cell);
  const past = (at: number, length: number): number =>
    Math.min(0, at + length / 2 - margin) + Math.max(0, at + camera.cellSize - length / 2 + margin);
  return { x: past(x, view.width), y: past(y, view.height) };
}

export function boardThatFits({ width, height }: Size): { columns: number; rows: number } {
  const cells = (length: number): number =>
    Math.max(3, Math.floor((length - 2 * BOARD_MARGIN) / DEFAULT_CELL_SIZE));
  return { columns: cells(width), rows: cells(height) };
}

/** What a view of hexagons covers, as a larger view of squares. */
export function inSquares(sight: { camera: Camera; view: Size }): { camera: Camera; view: Size } {
  const { camera, view } = sight;
  if (!camera.isHexagonal) {
    return { camera, view };
  }
  // A cell more on each side, as a hexagon reaches out of its square.
  const { x, y } = straightened({ x: view.width, y: view.height });
  const margin = 2 * Math.ceil(camera.cellSize);
  return {
    camera: { ...camera, isHexagonal: false },
    view: { width: x + margin, height: y + margin },
  };
}

export function viewportOf(ownCamera: Camera, ownView: Size): Viewport {
  const { camera, view } = inSquares({ camera: ownCamera, view: ownView });
  const scale = scaleFor(camera.cellSize);
  const samples = (length: number): number =>
    Math.ceil(length / (camera.cellSize * 2 ** scale)) + 1;
  const corner = cellAt(camera, { x: -view.width / 2, y: -view.height / 2 });
  return { ...corner, scale, columns: samples(view.width), rows: samples(view.height) };
}

function slanted({ x, y }: Spot): Spot {
  return { x: x - y / 2, y: y * HEXAGON_PITCH };
}

function straightened({ x, y }: Spot): Spot {
  return { x: x + y / HEXAGON_PITCH / 2, y: y / HEXAGON_PITCH };
}

function moved(cell: bigint, offset: number): [cell: bigint, within: number] {
  const whole = Math.floor(offset);
  return [cell + BigInt(whole), offset - whole];
}
