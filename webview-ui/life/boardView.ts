import { computed } from '@preact/signals';
import { overlapOf, type Point, type Rectangle } from '../../src/games/life/geometry';
import { areaOf } from '../../src/games/life/rules/grid';
import type { Frame } from '../../src/games/life/tree/frame';
import { THEMES } from '../../src/protocol/life/panel';
import { toText } from '../../src/protocol/life/places';
import { Ages } from './ages';
import {
  boardThatFits,
  type Camera,
  cellAt,
  centredOn,
  following,
  HOME,
  isSameCamera,
  keepingInView,
  showing,
  SMALLEST_CELL_SIZE,
  type Spot,
  type View,
  viewportOf,
  zoomed,
} from './camera';
import { host } from './channel';
import { Painter, type Scene } from './painter';
import { type Palette, readPalette } from './palette';
import {
  changeToolState,
  dragged,
  floating,
  located,
  rule,
  script,
  select,
  selectedArea,
  status,
  toolState,
} from './state';

interface Arrival {
  frame: Frame;
  generation: bigint;
  followed: Rectangle | undefined;
}

/** An object is shown with cells at least this large. */
const SMALLEST_LOCATED_CELL = 4;

const theme = computed(() => status.value?.theme ?? THEMES[0]);

/** The canvas: its camera, and the last frame that the host sent. */
export class BoardView {
  view: View;
  private readonly painter: Painter;
  private placedCamera: Camera | undefined;
  private palette: Palette;
  private frame: Frame | undefined;
  /** Two frames may come within one of the screen's. Each is shown, which keeps motion even. */
  private readonly unpainted: Arrival[] = [];
  private readonly ages = new Ages();
  private agedFrame: Frame | undefined;
  private cursor: Point | undefined;
  private isPaintRequested = false;
  private isCameraUntold = false;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.painter = new Painter(canvas);
    this.palette = readPalette(canvas, rule.value, theme.value);
    this.view = this.measure();
    new ResizeObserver(() => this.resize()).observe(canvas);
    new MutationObserver(() => this.recolour()).observe(document.documentElement, {
      attributeFilter: ['style'],
    });
    this.repaintOnNewResolution();
    rule.subscribe(() => this.takeRule());
    theme.subscribe(() => this.recolour());
    for (const shown of [toolState, floating, dragged, script]) {
      shown.subscribe(() => this.requestPaint());
    }
    located.subscribe((areas) => this.bringIntoView(areas));
  }

  get camera(): Camera {
    return this.placedCamera ?? HOME;
  }

  /** Cells smaller than a pixel cannot be aimed at. */
  get canDraw(): boolean {
    return this.placedCamera !== undefined && this.placedCamera.cellSize >= 1;
  }

  /** The next frame is of another world. */
  forgetAges(): void {
    this.ages.forget();
  }

  showFrame(arrival: Arrival): void {
    // The host may work on the next frame at once, unless the page is behind with painting.
    if (this.unpainted.push(arrival) === 1) {
      host.post({ type: 'frameDrawn' });
    }
    this.requestPaint();
  }

  showCursor(cursor: Point | undefined): void {
    this.cursor = cursor;
    this.requestPaint();
  }

  setCamera(camera: Camera | undefined): void {
    if (camera) {
      const { isHexagonal } = this.view;
      this.placedCamera = keepingInView(
        { ...camera, isHexagonal },
        areaOf(rule.value.grid),
        this.view,
      );
      this.isCameraUntold = true;
      this.requestPaint();
    }
  }

  /** The frames that still wait to be painted do not move it again. */
  jumpTo(camera: Camera): void {
    this.unpainted.forEach((waiting) => (waiting.followed = undefined));
    this.setCamera(camera);
  }

  spotOfEvent({ clientX, clientY }: MouseEvent): Spot {
    const { left, top } = this.canvas.getBoundingClientRect();
    return { x: clientX - left - this.view.width / 2, y: clientY - top - this.view.height / 2 };
  }

  cellAt(spot: Spot): Point {
    return cellAt(this.camera, spot);
  }

  isInGrid(cell: Point): boolean {
    return overlapOf({ ...cell, width: 1n, height: 1n }, areaOf(rule.value.grid)) !== undefined;
  }

  /** Moves the view by so many pixels, and so stops following. */
  pan(x: number, y: number): void {
    if (toolState.value.isFollowing && (x !== 0 || y !== 0)) {
      changeToolState({ isFollowing: false });
    }
    this.setCamera(this.placedCamera && centredOn(this.placedCamera, { x, y }));
  }

  zoom(factor: number, spot: Spot): void {
    const { grid } = rule.value;
    const smallest =
      grid.width > 0 && grid.height > 0
        ? Math.min(1, showing(areaOf(grid), this.view, 'board').cellSize / 2)
        : SMALLEST_CELL_SIZE;
    this.setCamera(this.placedCamera && zoomed(this.placedCamera, factor, spot, smallest));
  }

  get scene(): Scene {
    const { camera, view, palette, frame, cursor } = this;
    const marks = {
      cursor,
      selection: selectedArea(),
      dragged: dragged.value,
      floating: floating.value,
      located: located.value,
    };
    const shades = frame && this.agedFrame === frame ? this.ages.shades : undefined;
    return {
      camera,
      view,
      grid: rule.value.grid,
      palette,
      frame,
      shades,
      script: script.value,
      ...marks,
    };
  }

  /** A board that was fitted to the panel stays so. */
  private resize(): void {
    const { grid } = rule.value;
    const fitted = (): Camera => showing(areaOf(grid), this.view, 'board');
    const wasFitted = grid.width > 0 && grid.height > 0 && isSameCamera(fitted(), this.camera);
    this.view = this.measure();
    this.setCamera(wasFitted && this.placedCamera ? fitted() : this.placedCamera);
  }

  private measure(): View {
    const { width, height } = this.canvas.getBoundingClientRect();
    const view = {
      width: Math.max(16, width),
      height: Math.max(16, height),
      isHexagonal: isHexagonal(),
    };
    host.post({ type: 'room', size: boardThatFits(view) });
    return view;
  }

  /** Moving the window to another screen changes no size in CSS pixels. */
  private repaintOnNewResolution(): void {
    const repaint = (): void => {
      this.requestPaint();
      this.repaintOnNewResolution();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', repaint, {
      once: true,
    });
  }

  private takeRule(): void {
    if (this.view.isHexagonal !== isHexagonal()) {
      this.view = { ...this.view, isHexagonal: isHexagonal() };
      this.setCamera(this.placedCamera);
    }
    this.recolour();
  }

  /** Goes to the nearest. */
  private bringIntoView(areas: Rectangle[]): void {
    const distanceOf = ({ x, y }: Point): number =>
      Math.hypot(Number(x - this.camera.x), Number(y - this.camera.y));
    const [nearest] = areas.toSorted((first, second) => distanceOf(first) - distanceOf(second));
    if (nearest) {
      const cellSize = Math.max(SMALLEST_LOCATED_CELL, this.camera.cellSize);
      changeToolState({ isFollowing: false });
      select(nearest);
      this.jumpTo({ ...showing(nearest, this.view, 'pattern'), cellSize });
    }
    this.requestPaint();
  }

  private recolour(): void {
    document.body.dataset.theme = theme.peek();
    this.palette = readPalette(this.canvas, rule.peek(), theme.peek());
    this.requestPaint();
  }

  private requestPaint(): void {
    if (!this.isPaintRequested) {
      this.isPaintRequested = true;
      requestAnimationFrame(() => this.paint());
    }
  }

  private takeFrame(): void {
    const { frame, generation = 0n, followed } = this.unpainted.shift() ?? {};
    this.frame = frame ?? this.frame;
    if (frame?.bitsPerSample === 1 && this.palette.shades) {
      this.ages.take(frame, generation);
      this.agedFrame = frame;
    } else if (frame) {
      this.ages.forget();
    }
    if (followed && toolState.value.isFollowing) {
      this.setCamera(following(this.camera, followed, this.view));
    }
  }

  private paint(): void {
    this.takeFrame();
    const camera = this.placedCamera;
    this.isPaintRequested = false;
    // The host is told first, so that it works on the next frame while this one is drawn.
    if (camera && this.isCameraUntold) {
      const viewport = viewportOf(camera, this.view);
      host.post({
        type: 'viewport',
        viewport: { ...viewport, ...toText(viewport) },
        camera: { ...camera, ...toText(camera) },
      });
      this.canvas.dataset.cellSize = String(camera.cellSize);
      this.isCameraUntold = false;
    }
    if (this.unpainted.length > 0) {
      host.post({ type: 'frameDrawn' });
      this.requestPaint();
    }
    if (camera) {
      this.painter.paint(this.scene);
    }
  }
}

function isHexagonal(): boolean {
  return rule.peek().lattice === 'hexagonal';
}
