import type { Point } from '../../src/games/life/geometry';
import { areaOf } from '../../src/games/life/rules/grid';
import { CONWAY, parseRule } from '../../src/games/life/rules/rule';
import type { Frame } from '../../src/games/life/tree/frame';
import type { ViewAction } from '../../src/protocol/life/actions';
import { fromText, type Status, type ToPanel, toText } from '../../src/protocol/life/panel';
import {
  boardThatFits,
  type Camera,
  cellAt,
  centredOn,
  HOME,
  keepingInView,
  showing,
  type Size,
  SMALLEST_CELL_SIZE,
  type Spot,
  spotOf,
  viewportOf,
  zoomed,
} from './camera';
import { host } from './hostLine';
import { Painter } from './painter';
import { type Palette, readPalette } from './palette';

const MIDDLE: Spot = { x: 0, y: 0 };
const KEY_PAN_PIXELS = 48;
const KEY_ZOOM = 1.25;
const STEPS = { Up: [0, -1], Down: [0, 1], Left: [-1, 0], Right: [1, 0] } as const;

/** The canvas: its camera, its keyboard cursor, and the last frame that the host sent. */
export class BoardView {
  scrolling: Status['scrolling'] = 'auto';
  private readonly painter: Painter;
  private camera: Camera | undefined;
  private view: Size;
  private ruleText = '';
  private rule = CONWAY;
  private palette: Palette;
  private frame: Frame | undefined;
  private cursor: Point | undefined;
  private isPaintRequested = false;
  private isFrameUnanswered = false;
  private isCameraUntold = false;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.painter = new Painter(canvas);
    this.palette = readPalette(canvas, this.rule);
    this.view = this.measure();
    new ResizeObserver(() => {
      this.view = this.measure();
      this.setCamera(this.camera);
    }).observe(canvas);
    new MutationObserver(() => this.recolour()).observe(document.documentElement, {
      attributeFilter: ['style'],
    });
  }

  /** Cells smaller than a pixel cannot be aimed at. */
  get canDraw(): boolean {
    return this.camera !== undefined && this.camera.cellSize >= 1;
  }

  receive(message: ToPanel): void {
    switch (message.type) {
      case 'status':
        this.scrolling = message.status.scrolling;
        return this.setRule(message.status.rule);
      case 'frame':
        this.frame = { ...message, ...fromText(message) };
        this.isFrameUnanswered = true;
        return this.requestPaint();
      case 'camera':
        return this.setCamera({ ...message.camera, ...fromText(message.camera) });
      case 'showArea': {
        const size = { width: BigInt(message.width), height: BigInt(message.height) };
        const area = { ...fromText(message), ...size };
        return this.setCamera(showing(area, this.view, message.isBoard ? 'board' : 'pattern'));
      }
      case 'viewAction':
        return this.act(message.action);
    }
  }

  spotOfEvent({ clientX, clientY }: MouseEvent): Spot {
    const { left, top } = this.canvas.getBoundingClientRect();
    return { x: clientX - left - this.view.width / 2, y: clientY - top - this.view.height / 2 };
  }

  cellAt(spot: Spot): Point {
    return cellAt(this.camera ?? HOME, spot);
  }

  isOnBoard({ x, y }: Point): boolean {
    const area = areaOf(this.rule.grid);
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
  }

  /** Moves the view by so many pixels. */
  pan(x: number, y: number): void {
    this.setCamera(this.camera && centredOn(this.camera, { x, y }));
  }

  zoom(factor: number, spot: Spot): void {
    const { grid } = this.rule;
    const smallest =
      grid.width > 0 && grid.height > 0
        ? Math.min(1, showing(areaOf(grid), this.view, 'board').cellSize / 2)
        : SMALLEST_CELL_SIZE;
    this.setCamera(this.camera && zoomed(this.camera, factor, spot, smallest));
  }

  hideCursor(): void {
    this.cursor = undefined;
    this.requestPaint();
  }

  private act(action: ViewAction): void {
    const [, verb, direction] = /^(pan|cursor)(\w+)$/.exec(action) ?? [];
    const [x, y] = direction ? STEPS[direction as keyof typeof STEPS] : [0, 0];
    if (verb === 'pan') {
      this.pan(x * KEY_PAN_PIXELS, y * KEY_PAN_PIXELS);
    } else if (verb === 'cursor') {
      this.moveCursor(x, y);
    } else if (action === 'zoomIn' || action === 'zoomOut') {
      this.zoom(action === 'zoomIn' ? KEY_ZOOM : 1 / KEY_ZOOM, MIDDLE);
    } else if (action === 'toggleCell' && this.canDraw) {
      host.post({ type: 'toggle', cell: toText(this.moveCursor(0, 0)) });
    }
  }

  /** A cursor that is hidden or out of view starts in the middle. The view follows it to the rim. */
  private moveCursor(stepX: number, stepY: number): Point {
    const { camera = HOME, view } = this;
    const overshoot = (cell: Point, margin: number): Spot => {
      const { x, y } = spotOf(camera, cell);
      const past = (at: number, length: number): number =>
        Math.min(0, at + length / 2 - margin) +
        Math.max(0, at + camera.cellSize - length / 2 + margin);
      return { x: past(x, view.width), y: past(y, view.height) };
    };
    const isInView = (cell: Point): boolean =>
      Object.values(overshoot(cell, -camera.cellSize)).every((distance) => distance === 0);

    const start = this.cursor && isInView(this.cursor) ? this.cursor : cellAt(camera, MIDDLE);
    const next = { x: start.x + BigInt(stepX), y: start.y + BigInt(stepY) };
    this.cursor = this.isOnBoard(next) || !this.isOnBoard(start) ? next : start;
    const { x, y } = overshoot(this.cursor, 0);
    this.pan(x, y);
    return this.cursor;
  }

  private measure(): Size {
    const { width, height } = this.canvas.getBoundingClientRect();
    const view = { width: Math.max(16, width), height: Math.max(16, height) };
    host.post({ type: 'room', size: boardThatFits(view) });
    return view;
  }

  private setRule(text: string): void {
    if (text !== this.ruleText) {
      this.ruleText = text;
      this.rule = parseRule(text);
      this.recolour();
    }
  }

  private recolour(): void {
    this.palette = readPalette(this.canvas, this.rule);
    this.requestPaint();
  }

  private setCamera(camera: Camera | undefined): void {
    if (camera) {
      this.camera = keepingInView(camera, areaOf(this.rule.grid), this.view);
      this.isCameraUntold = true;
      this.requestPaint();
    }
  }

  private requestPaint(): void {
    if (!this.isPaintRequested) {
      this.isPaintRequested = true;
      requestAnimationFrame(() => this.paint());
    }
  }

  private paint(): void {
    const { camera, view, palette, frame, cursor } = this;
    this.isPaintRequested = false;
    // The host is told first, so that it works on the next frame while this one is drawn.
    if (camera && this.isCameraUntold) {
      const viewport = viewportOf(camera, view);
      host.post({
        type: 'viewport',
        viewport: { ...viewport, ...toText(viewport) },
        camera: { ...camera, ...toText(camera) },
      });
      this.canvas.dataset.cellSize = String(camera.cellSize);
      this.isCameraUntold = false;
    }
    if (this.isFrameUnanswered) {
      host.post({ type: 'frameDrawn' });
      this.isFrameUnanswered = false;
    }
    if (camera) {
      this.painter.paint({ camera, view, grid: this.rule.grid, palette, frame, cursor });
    }
  }
}
