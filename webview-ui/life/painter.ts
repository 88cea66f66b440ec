import type { Point, Rectangle } from '../../src/games/life/geometry';
import { areaOf, type Grid, isBounded } from '../../src/games/life/rules/grid';
import type { Frame } from '../../src/games/life/tree/frame';
import type { Script } from '../../src/protocol/life/panel';
import { type Camera, cellAt, inSquares, type Size } from './camera';
import { areaUnder, type Floating } from './floating';
import { FrameImage } from './frameImage';
import { honeycomb, paintHexagons, traceHexagon } from './hexagons';
import { paintLabels } from './labels';
import type { Palette } from './palette';
import { type Box, boxOf, marqueeOf, pixelEdge, pixelOf, slantOf } from './pixels';

const SMALLEST_CELL_WITH_LINES = 6;
const SMALLEST_HEXAGON = 6;
const SMALLEST_HEXAGON_WITH_LINES = 10;
const SELECTION_TINT = 0.16;
/** How much of the board's colour lies over the place that a dragged selection leaves. */
const VACATED_VEIL = 0.8;

export interface Scene {
  camera: Camera;
  view: Size;
  grid: Grid;
  palette: Palette;
  frame: Frame | undefined;
  /** Those of the frame's samples, if they are coloured by age. */
  shades: Uint8Array | undefined;
  script: Script | undefined;
  cursor: Point | undefined;
  selection: Rectangle | undefined;
  /** How far the selection is being dragged. */
  dragged: Point | undefined;
  floating: Floating | undefined;
  located: Rectangle[];
}

/** A scene is painted in squares. One of hexagons is slanted by the canvas. */
type Squares = Scene & { isHexagonal: boolean };

/** Draws in device pixels, so that cells and lines are sharp at any zoom of the window. */
export class Painter {
  private readonly context: CanvasRenderingContext2D;
  private readonly cells = new FrameImage();
  private readonly floatingCells = new FrameImage();

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.context = canvas.getContext('2d', { alpha: false })!;
  }

  paint(whole: Scene): void {
    const { canvas, context } = this;
    const scene = { ...whole, ...inSquares(whole), isHexagonal: whole.camera.isHexagonal === true };
    const width = Math.round(whole.view.width * devicePixelRatio);
    const height = Math.round(whole.view.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) {
      canvas.width = width;
      canvas.height = height;
    }
    const board = boxOf(scene, areaOf(scene.grid));
    context.setTransform(slantOf(whole));
    this.paintBackground(scene, board);
    context.imageSmoothingEnabled = false;
    this.paintCells(scene);
    this.paintDragged(scene);
    this.paintFloating(scene);
    this.paintGridLines(scene, board);
    this.paintEdges(scene, board);
    for (const { x, y, width, height } of scene.located) {
      const around = { x: x - 1n, y: y - 1n, width: width + 2n, height: height + 2n };
      this.paintMarquee(marqueeOf(scene, around), scene.palette.cursor, 0);
    }
    if (scene.selection) {
      this.paintMarquee(
        marqueeOf(scene, movedBy(scene.selection, scene.dragged)),
        scene.palette.selection,
        SELECTION_TINT,
      );
    }
    if (scene.floating) {
      this.paintMarquee(marqueeOf(scene, areaUnder(scene.floating)), scene.palette.cursor, 0);
    }
    this.paintCursor(scene);
    context.resetTransform();
    paintLabels(context, whole);
  }

  private paintBackground({ palette, view }: Scene, { left, top, right, bottom }: Box): void {
    const { context } = this;
    const [width, height] = [view.width, view.height].map((length) =>
      Math.ceil(length * devicePixelRatio),
    ) as [number, number];
    context.fillStyle = palette.board;
    context.fillRect(0, 0, width, height);
    context.fillStyle = palette.outside;
    context.fillRect(0, 0, width, top);
    context.fillRect(0, bottom, width, height - bottom);
    context.fillRect(0, 0, left, height);
    context.fillRect(right, 0, width - right, height);
  }

  /** The last frame is drawn wherever the camera now puts it, so a pan never waits for the host. */
  private paintCells(scene: Squares): void {
    const { frame, palette, shades, camera, view } = scene;
    if (!frame) {
      return;
    }
    const { x, y } = pixelOf(scene, frame);
    const pitch = camera.cellSize * 2 ** frame.scale * devicePixelRatio;
    const shadeColours = shades && palette.shades;
    this.cells.show(frame, shadeColours ?? palette.states, shadeColours && shades);
    if (scene.isHexagonal && frame.scale === 0 && camera.cellSize >= SMALLEST_HEXAGON) {
      const inView = {
        left: 0,
        top: 0,
        right: view.width * devicePixelRatio,
        bottom: view.height * devicePixelRatio,
      };
      paintHexagons(this.context, this.cells.pixels, frame.columns, { x, y, pitch }, inView);
    } else {
      this.context.drawImage(this.cells.canvas, x, y, frame.columns * pitch, frame.rows * pitch);
    }
  }

  private paintDragged(scene: Squares): void {
    const { context } = this;
    const { selection, dragged, camera } = scene;
    if (!selection || !dragged) {
      return;
    }
    const [from, to] = [selection, movedBy(selection, dragged)].map((area) =>
      rectangleOf(boxOf(scene, area)),
    );
    context.save();
    context.fillStyle = scene.palette.board;
    context.globalAlpha = VACATED_VEIL;
    context.fill(from!);
    context.globalAlpha = 1;
    context.clip(to!);
    this.paintCells({
      ...scene,
      camera: { ...camera, x: camera.x - dragged.x, y: camera.y - dragged.y },
    });
    context.restore();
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
    this.floatingCells.show(picture, scene.palette.floatingStates);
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
      this.floatingCells.canvas,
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

  private paintGridLines(scene: Squares, { left, top, right, bottom }: Box): void {
    const { camera, view, palette } = scene;
    if (
      camera.cellSize < (scene.isHexagonal ? SMALLEST_HEXAGON_WITH_LINES : SMALLEST_CELL_WITH_LINES)
    ) {
      return;
    }
    const first = pixelOf(scene, cellAt(camera, { x: -view.width / 2, y: -view.height / 2 }));
    const pitch = camera.cellSize * devicePixelRatio;
    if (scene.isHexagonal) {
      this.context.fillStyle = honeycomb(this.context, palette.gridLine, { ...first, pitch });
      // Slanted lines would be ragged without it.
      this.context.imageSmoothingEnabled = true;
      this.context.fillRect(left, top, right - left, bottom - top);
      this.context.imageSmoothingEnabled = false;
      return;
    }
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

  private paintCursor(scene: Squares): void {
    if (scene.cursor) {
      const { x, y } = pixelOf(scene, scene.cursor);
      const side = scene.camera.cellSize * devicePixelRatio;
      this.context.strokeStyle = scene.palette.cursor;
      this.context.lineWidth = 2 * devicePixelRatio;
      this.context.setLineDash([]);
      const outline = new Path2D();
      if (scene.isHexagonal) {
        traceHexagon(outline, x + side / 2, y + side / 2, side + 3);
      } else {
        outline.rect(pixelEdge(x) - 1, pixelEdge(y) - 1, side + 3, side + 3);
      }
      this.context.stroke(outline);
    }
  }
}

function movedBy(area: Rectangle, by: Point = { x: 0n, y: 0n }): Rectangle {
  return { ...area, x: area.x + by.x, y: area.y + by.y };
}

function rectangleOf({ left, top, right, bottom }: Box): Path2D {
  const path = new Path2D();
  path.rect(left, top, right - left, bottom - top);
  return path;
}
