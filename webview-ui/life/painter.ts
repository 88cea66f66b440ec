import type { Point } from '../../src/games/life/geometry';
import { areaOf, type Grid, isBounded } from '../../src/games/life/rules/grid';
import type { Frame } from '../../src/games/life/tree/frame';
import { type Camera, cellAt, type Size, spotOf } from './camera';
import type { Palette } from './palette';

const SMALLEST_CELL_WITH_LINES = 6;

export interface Scene {
  camera: Camera;
  view: Size;
  grid: Grid;
  palette: Palette;
  frame: Frame | undefined;
  cursor: Point | undefined;
}

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Draws in device pixels, so that cells and lines are sharp at any zoom of the window. */
export class Painter {
  private readonly context: CanvasRenderingContext2D;
  private readonly cells = new OffscreenCanvas(1, 1);
  private decoded: { frame: Frame; palette: Palette } | undefined;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.context = canvas.getContext('2d')!;
  }

  paint(scene: Scene): void {
    const { canvas, context } = this;
    const width = Math.round(scene.view.width * devicePixelRatio);
    const height = Math.round(scene.view.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) {
      canvas.width = width;
      canvas.height = height;
    }
    const board = this.boardBox(scene);
    context.clearRect(0, 0, width, height);
    context.fillStyle = scene.palette.board;
    context.fillRect(board.left, board.top, board.right - board.left, board.bottom - board.top);
    this.paintCells(scene);
    this.paintGridLines(scene, board);
    this.paintEdges(scene, board);
    this.paintCursor(scene);
  }

  /** The last frame is drawn wherever the camera now puts it, so a pan never waits for the host. */
  private paintCells(scene: Scene): void {
    const { frame, palette, camera } = scene;
    if (!frame) {
      return;
    }
    if (this.decoded?.frame !== frame || this.decoded.palette !== palette) {
      this.decode(frame, palette);
    }
    const { x, y } = this.pixelOf(scene, frame);
    const sampleSize = camera.cellSize * 2 ** frame.scale * devicePixelRatio;
    this.context.imageSmoothingEnabled = false;
    this.context.drawImage(this.cells, x, y, frame.columns * sampleSize, frame.rows * sampleSize);
  }

  private decode(frame: Frame, palette: Palette): void {
    const { columns, rows, samples, bitsPerSample } = frame;
    const image = new ImageData(columns, rows);
    const pixels = new Uint32Array(image.data.buffer);
    const { states } = palette;
    for (let at = 0; at < samples.length; at++) {
      const byte = samples[at]!;
      if (bitsPerSample === 8) {
        pixels[at] = states[byte] ?? 0;
        continue;
      }
      for (let bit = 0; byte >> bit; bit++) {
        pixels[8 * at + bit] = states[(byte >> bit) & 1]!;
      }
    }
    this.cells.width = columns;
    this.cells.height = rows;
    this.cells.getContext('2d')!.putImageData(image, 0, 0);
    this.decoded = { frame, palette };
  }

  private paintGridLines(scene: Scene, { left, top, right, bottom }: Box): void {
    const { camera, view, palette } = scene;
    if (camera.cellSize < SMALLEST_CELL_WITH_LINES) {
      return;
    }
    const first = this.pixelOf(scene, cellAt(camera, { x: -view.width / 2, y: -view.height / 2 }));
    const pitch = camera.cellSize * devicePixelRatio;
    this.context.fillStyle = palette.gridLine;
    for (let x = first.x; x < right; x += pitch) {
      if (x > left) {
        this.context.fillRect(pixelEdge(x), top, 1, bottom - top);
      }
    }
    for (let y = first.y; y < bottom; y += pitch) {
      if (y > top) {
        this.context.fillRect(left, pixelEdge(y), right - left, 1);
      }
    }
  }

  /** Solid for a hard edge, and dashed for one that leads somewhere. */
  private paintEdges({ grid, palette }: Scene, { left, top, right, bottom }: Box): void {
    if (isBounded(grid)) {
      this.context.strokeStyle = palette.edge;
      this.context.lineWidth = 1;
      this.context.setLineDash(grid.topology === 'plane' ? [] : [6, 4]);
      this.context.strokeRect(left - 0.5, top - 0.5, right - left + 1, bottom - top + 1);
    }
  }

  private paintCursor(scene: Scene): void {
    if (scene.cursor) {
      const { x, y } = this.pixelOf(scene, scene.cursor);
      const side = scene.camera.cellSize * devicePixelRatio;
      this.context.strokeStyle = scene.palette.cursor;
      this.context.lineWidth = 2 * devicePixelRatio;
      this.context.setLineDash([]);
      this.context.strokeRect(pixelEdge(x) - 1, pixelEdge(y) - 1, side + 3, side + 3);
    }
  }

  /** An edge that is out of view is taken to lie just outside the canvas. */
  private boardBox(scene: Scene): Box {
    const area = areaOf(scene.grid);
    const start = this.pixelOf(scene, area);
    const end = this.pixelOf(scene, { x: area.x + area.width, y: area.y + area.height });
    const clamp = (at: number, length: number): number =>
      pixelEdge(Math.max(-2, Math.min(length + 2, at)));
    const { width, height } = this.canvas;
    return {
      left: clamp(start.x, width),
      top: clamp(start.y, height),
      right: clamp(end.x, width),
      bottom: clamp(end.y, height),
    };
  }

  private pixelOf({ camera, view }: Scene, cell: Point): { x: number; y: number } {
    const { x, y } = spotOf(camera, cell);
    return {
      x: (x + view.width / 2) * devicePixelRatio,
      y: (y + view.height / 2) * devicePixelRatio,
    };
  }
}

/** The first pixel whose middle lies past `at`, as an unsmoothed image rounds. */
function pixelEdge(at: number): number {
  return Math.floor(at + 0.5);
}
