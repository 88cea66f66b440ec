import type { Point, Rectangle } from '../../src/games/life/geometry';
import { areaOf, type Grid, isBounded } from '../../src/games/life/rules/grid';
import type { Frame } from '../../src/games/life/tree/frame';
import { type Camera, cellAt, type Size } from './camera';
import { areaUnder, type Floating } from './floating';
import { FrameImage } from './frameImage';
import type { Palette } from './palette';
import { type Box, boxOf, marqueeOf, pixelEdge, pixelOf } from './pixels';

const SMALLEST_CELL_WITH_LINES = 6;
const SELECTION_TINT = 0.16;

export interface Scene {
  camera: Camera;
  view: Size;
  grid: Grid;
  palette: Palette;
  frame: Frame | undefined;
  cursor: Point | undefined;
  selection: Rectangle | undefined;
  floating: Floating | undefined;
}

/** Draws in device pixels, so that cells and lines are sharp at any zoom of the window. */
export class Painter {
  private readonly context: CanvasRenderingContext2D;
  private readonly cells = new FrameImage();
  private readonly floatingCells = new FrameImage();

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.context = canvas.getContext('2d', { alpha: false })!;
  }

  paint(scene: Scene): void {
    const { canvas, context } = this;
    const width = Math.round(scene.view.width * devicePixelRatio);
    const height = Math.round(scene.view.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) {
      canvas.width = width;
      canvas.height = height;
    }
    const board = boxOf(scene, areaOf(scene.grid));
    this.paintBackground(scene, board);
    context.imageSmoothingEnabled = false;
    this.paintCells(scene);
    this.paintFloating(scene);
    this.paintGridLines(scene, board);
    this.paintEdges(scene, board);
    if (scene.selection) {
      this.paintMarquee(marqueeOf(scene, scene.selection), scene.palette.selection, SELECTION_TINT);
    }
    if (scene.floating) {
      this.paintMarquee(marqueeOf(scene, areaUnder(scene.floating)), scene.palette.cursor, 0);
    }
    this.paintCursor(scene);
  }

  private paintBackground({ palette }: Scene, { left, top, right, bottom }: Box): void {
    const { context } = this;
    const { width, height } = this.canvas;
    context.fillStyle = palette.board;
    context.fillRect(0, 0, width, height);
    context.fillStyle = palette.outside;
    context.fillRect(0, 0, width, top);
    context.fillRect(0, bottom, width, height - bottom);
    context.fillRect(0, 0, left, height);
    context.fillRect(right, 0, width - right, height);
  }

  /** The last frame is drawn wherever the camera now puts it, so a pan never waits for the host. */
  private paintCells(scene: Scene): void {
    const { frame, palette, camera } = scene;
    if (!frame) {
      return;
    }
    const { x, y } = pixelOf(scene, frame);
    const sampleSize = camera.cellSize * 2 ** frame.scale * devicePixelRatio;
    const image = this.cells.of(frame, palette.states);
    this.context.drawImage(image, x, y, frame.columns * sampleSize, frame.rows * sampleSize);
  }

  /** The picture is upright, so the canvas is turned about the pattern's middle. */
  private paintFloating(scene: Scene): void {
    const { context } = this;
    if (!scene.floating) {
      return;
    }
    const { picture, bounds, orientation } = scene.floating;
    const area = areaUnder(scene.floating);
    const corner = pixelOf(scene, area);
    const pitch = scene.camera.cellSize * devicePixelRatio;
    context.save();
    context.translate(
      corner.x + (Number(area.width) * pitch) / 2,
      corner.y + (Number(area.height) * pitch) / 2,
    );
    context.scale(orientation.flipsX ? -1 : 1, orientation.flipsY ? -1 : 1);
    if (orientation.transposes) {
      context.transform(0, 1, 1, 0, 0, 0);
    }
    context.drawImage(
      this.floatingCells.of(picture, scene.palette.floatingStates),
      (Number(picture.x - bounds.x) - Number(bounds.width) / 2) * pitch,
      (Number(picture.y - bounds.y) - Number(bounds.height) / 2) * pitch,
      picture.columns * 2 ** picture.scale * pitch,
      picture.rows * 2 ** picture.scale * pitch,
    );
    context.restore();
  }

  private paintMarquee({ left, top, right, bottom }: Box, colour: string, tint: number): void {
    const { context } = this;
    const thickness = Math.max(1, Math.round(devicePixelRatio));
    context.fillStyle = colour;
    context.globalAlpha = tint;
    context.fillRect(left, top, right - left, bottom - top);
    context.globalAlpha = 1;
    context.strokeStyle = colour;
    context.lineWidth = thickness;
    context.setLineDash([4 * thickness, 3 * thickness]);
    context.strokeRect(left + thickness / 2, top + thickness / 2, right - left, bottom - top);
  }

  private paintGridLines(scene: Scene, { left, top, right, bottom }: Box): void {
    const { camera, view, palette } = scene;
    if (camera.cellSize < SMALLEST_CELL_WITH_LINES) {
      return;
    }
    const first = pixelOf(scene, cellAt(camera, { x: -view.width / 2, y: -view.height / 2 }));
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
      const { x, y } = pixelOf(scene, scene.cursor);
      const side = scene.camera.cellSize * devicePixelRatio;
      this.context.strokeStyle = scene.palette.cursor;
      this.context.lineWidth = 2 * devicePixelRatio;
      this.context.setLineDash([]);
      this.context.strokeRect(pixelEdge(x) - 1, pixelEdge(y) - 1, side + 3, side + 3);
    }
  }
}
