import type { Point } from '../../src/games/life/geometry';
import { toText } from '../../src/protocol/life/places';
import { isOnBoard } from '../common/focus';
import { hasBanner } from '../common/work';
import type { BoardView } from './boardView';
import type { Spot } from './camera';
import { changeFloating, tryToLand } from './floating';
import { asking, host } from './channel';
import { dragSelection, dropSelection, isSelected, selectBetween } from './selection';
import { toolState, dragged, drawingState, floating, pointed, select, status } from './state';
import { WheelReader } from './wheel';

const LEFT_BUTTON = 0;
/** A click that activates the window may be heard just after the focus that it gave. */
const SAME_CLICK_MS = 20;

type Drag =
  | { kind: 'pan'; pointer: number; last: Spot }
  | { kind: 'place'; pointer: number; isStamp: boolean }
  | { kind: 'stroke'; pointer: number; last: Point; state: number }
  | { kind: 'select'; pointer: number; last: Point; anchor: Point }
  | { kind: 'move'; pointer: number; anchor: Point };

/** Mouse, pen, finger and wheel on the board, and the Space key that changes what a drag does. */
export class PointerInput {
  private readonly wheel = new WheelReader();
  private drag: Drag | undefined;
  /** Only `mousedown`, which follows it, tells the second click of a double-click. */
  private mousePress: { event: PointerEvent; givesFocus: boolean } | undefined;
  private focusedAt = -Infinity;
  private space: 'up' | 'tapped' | 'usedToPan' = 'up';

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly board: BoardView,
    private readonly onPress: () => void,
  ) {
    canvas.addEventListener('pointerdown', (event) => this.pointerDown(event));
    canvas.addEventListener('mousedown', (event) => this.mouseDown(event));
    canvas.addEventListener('pointermove', (event) => this.move(event));
    canvas.addEventListener('pointerleave', () => (pointed.value = undefined));
    canvas.addEventListener('lostpointercapture', () => this.release());
    canvas.addEventListener('wheel', (event) => this.scroll(event), { passive: false });
    // Windows opens the menu on release, which after a drag may be anywhere.
    document.addEventListener('contextmenu', (event) => {
      if (!(event.target instanceof HTMLInputElement)) {
        event.preventDefault();
        event.stopPropagation();
      }
    });
    document.addEventListener('keydown', (event) => this.keyDown(event), { capture: true });
    document.addEventListener('keyup', (event) => this.keyUp(event));
    window.addEventListener('focus', ({ timeStamp }) => (this.focusedAt = timeStamp));
    window.addEventListener('blur', () => this.setSpace('up'));
  }

  private pointerDown(event: PointerEvent): void {
    const givesFocus = !document.hasFocus() || event.timeStamp - this.focusedAt < SAME_CLICK_MS;
    if (event.pointerType === 'mouse') {
      this.mousePress = { event, givesFocus };
    } else {
      this.press(event, givesFocus);
    }
  }

  private mouseDown({ detail }: MouseEvent): void {
    const { mousePress } = this;
    this.mousePress = undefined;
    if (mousePress) {
      this.press(mousePress.event, mousePress.givesFocus || detail > 1);
    }
  }

  /** In a file, a press that may be a slip only pans. */
  private press(event: PointerEvent, mayBeSlip: boolean): void {
    if (this.drag) {
      return;
    }
    const pointer = event.pointerId;
    const spot = this.board.spotOfEvent(event);
    const cell = this.board.cellAt(spot);
    const { tool } = toolState.value;
    const selects = tool === 'select' || event.ctrlKey || event.metaKey;
    const mayEdit = !mayBeSlip || status.value?.isDocument === false;
    const canAct = floating.value ? mayEdit : selects || (mayEdit && this.board.canDraw);
    this.onPress();
    this.canvas.setPointerCapture(pointer);

    if (event.button !== LEFT_BUTTON || this.space !== 'up' || !canAct) {
      this.space = this.space === 'up' ? 'up' : 'usedToPan';
      this.setDrag({ kind: 'pan', pointer, last: spot });
    } else if (floating.value) {
      changeFloating(() => ({ middle: cell }));
      this.setDrag({ kind: 'place', pointer, isStamp: event.shiftKey });
    } else if (tool === 'select' && mayEdit && isSelected(cell)) {
      this.setDrag({ kind: 'move', pointer, anchor: cell });
    } else if (selects) {
      select(undefined);
      this.setDrag({ kind: 'select', pointer, last: cell, anchor: cell });
    } else if (tool === 'erase' || event.shiftKey) {
      this.setDrag({ kind: 'stroke', pointer, last: cell, state: 0 });
      drawLine(cell, cell, 0);
    } else if (this.board.isInGrid(cell)) {
      this.setDrag({ kind: 'stroke', pointer, last: cell, state: drawingState() });
      host.post({ type: 'toggle', cell: toText(cell), state: drawingState() });
    }
  }

  private move(event: PointerEvent): void {
    const { board } = this;
    const drag = this.drag?.pointer === event.pointerId ? this.drag : undefined;
    const spot = board.spotOfEvent(event);
    if (drag?.kind === 'pan') {
      board.pan(drag.last.x - spot.x, drag.last.y - spot.y);
      drag.last = spot;
      return;
    }
    this.pointAt(spot);
    if (drag?.kind === 'stroke') {
      this.extendStroke(drag, event);
    } else if (drag?.kind === 'move') {
      dragSelection(drag.anchor, board.cellAt(spot));
    } else if (drag?.kind === 'select') {
      const cell = board.cellAt(spot);
      if (!isSameCell(cell, drag.last)) {
        selectBetween(drag.anchor, cell);
        drag.last = cell;
      }
    }
  }

  /** The moves that the browser merged keep the curve of a fast stroke. */
  private extendStroke(stroke: Drag & { kind: 'stroke' }, event: PointerEvent): void {
    const merged = event.getCoalescedEvents?.() ?? [];
    for (const move of merged.length > 0 ? merged : [event]) {
      const cell = this.board.cellAt(this.board.spotOfEvent(move));
      if (!isSameCell(cell, stroke.last)) {
        drawLine(stroke.last, cell, stroke.state);
        stroke.last = cell;
      }
    }
  }

  /** A pattern lands on release, so that a finger can drag it into place. */
  private release(): void {
    const { drag } = this;
    if (drag?.kind === 'move') {
      dropSelection();
    }
    this.setDrag(undefined);
    if (drag?.kind === 'place' && floating.value) {
      tryToLand(drag.isStamp);
    }
  }

  private pointAt(spot: Spot): void {
    const cell = this.board.cellAt(spot);
    if (!pointed.value || !isSameCell(cell, pointed.value)) {
      pointed.value = cell;
      this.canvas.classList.toggle(
        'over-selection',
        toolState.value.tool === 'select' && isSelected(cell),
      );
      changeFloating(() => ({ middle: cell }));
    }
  }

  private scroll(event: WheelEvent): void {
    event.preventDefault();
    event.stopPropagation();
    const gesture = this.wheel.read(event, status.value?.scrolling ?? 'auto');
    if ('zoom' in gesture) {
      this.board.zoom(gesture.zoom, this.board.spotOfEvent(event));
    } else {
      this.board.pan(gesture.panX, gesture.panY);
    }
    this.pointAt(this.board.spotOfEvent(event));
  }

  private keyDown(event: KeyboardEvent): void {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    const isForLife = isOnBoard(event.target) && !hasBanner();
    if (event.code === 'Space' && isPlain && !event.repeat && isForLife) {
      this.setSpace('tapped');
    } else if (event.key === 'Escape' && this.drag) {
      // It ends the drag, and so must not also go back to work.
      event.stopPropagation();
      this.setDrag(undefined);
    }
  }

  /** Space that was not used to pan starts or stops, as in any player. */
  private keyUp(event: KeyboardEvent): void {
    if (event.code === 'Space') {
      if (this.space === 'tapped' && !hasBanner()) {
        asking('startOrStop')();
      }
      this.setSpace('up');
    }
  }

  private setSpace(space: PointerInput['space']): void {
    this.space = space;
    this.setDrag(this.drag);
  }

  private setDrag(drag: Drag | undefined): void {
    if (this.drag?.kind === 'stroke' && drag !== this.drag) {
      host.post({ type: 'strokeEnd' });
    }
    this.drag = drag;
    dragged.value = drag?.kind === 'move' ? dragged.value : undefined;
    this.canvas.classList.toggle('panning', drag?.kind === 'pan');
    this.canvas.classList.toggle('ready-to-pan', this.space !== 'up');
  }
}

function drawLine(from: Point, to: Point, state: number): void {
  host.post({ type: 'line', state, line: { from: toText(from), to: toText(to) } });
}

function isSameCell(first: Point, second: Point): boolean {
  return first.x === second.x && first.y === second.y;
}
