import type { Point } from '../../src/games/life/geometry';
import { toText } from '../../src/protocol/life/panel';
import { isOnBoard } from '../common/focus';
import type { BoardView } from './boardView';
import type { Spot } from './camera';
import { asking, host } from './hostLine';
import { WheelReader } from './wheel';

const LEFT_BUTTON = 0;

type Drag =
  | { kind: 'pan'; pointer: number; last: Spot }
  | { kind: 'paint' | 'erase'; pointer: number; last: Point };

/** Mouse, pen, finger and wheel on the board, and the Space key that changes what a drag does. */
export class PointerInput {
  private readonly wheel = new WheelReader();
  private drag: Drag | undefined;
  private space: 'up' | 'tapped' | 'usedToPan' = 'up';

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly board: BoardView,
  ) {
    canvas.addEventListener('pointerdown', (event) => this.press(event));
    canvas.addEventListener('pointermove', (event) => this.move(event));
    canvas.addEventListener('lostpointercapture', () => this.setDrag(undefined));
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
    window.addEventListener('blur', () => this.setSpace('up'));
  }

  private press(event: PointerEvent): void {
    if (this.drag) {
      return;
    }
    const pointer = event.pointerId;
    const spot = this.board.spotOfEvent(event);
    const cell = this.board.cellAt(spot);
    if (event.button !== LEFT_BUTTON || this.space !== 'up' || !this.board.canDraw) {
      this.space = this.space === 'up' ? 'up' : 'usedToPan';
      this.setDrag({ kind: 'pan', pointer, last: spot });
    } else if (event.shiftKey) {
      this.setDrag({ kind: 'erase', pointer, last: cell });
      this.stroke('erase', cell, cell);
    } else if (this.board.isOnBoard(cell)) {
      this.setDrag({ kind: 'paint', pointer, last: cell });
      host.post({ type: 'toggle', cell: toText(cell) });
    }
    this.board.hideCursor();
    this.canvas.setPointerCapture(pointer);
  }

  private move(event: PointerEvent): void {
    const { drag, board } = this;
    if (drag?.pointer !== event.pointerId) {
      return;
    }
    if (drag.kind === 'pan') {
      const spot = board.spotOfEvent(event);
      board.pan(drag.last.x - spot.x, drag.last.y - spot.y);
      drag.last = spot;
      return;
    }
    // The moves that the browser merged keep the curve of a fast stroke.
    const moves = event.getCoalescedEvents?.() ?? [];
    for (const move of moves.length > 0 ? moves : [event]) {
      const cell = board.cellAt(board.spotOfEvent(move));
      if (cell.x !== drag.last.x || cell.y !== drag.last.y) {
        this.stroke(drag.kind, drag.last, cell);
        drag.last = cell;
      }
    }
  }

  private stroke(mode: 'paint' | 'erase', from: Point, to: Point): void {
    host.post({ type: 'stroke', mode, line: { from: toText(from), to: toText(to) } });
  }

  private scroll(event: WheelEvent): void {
    event.preventDefault();
    event.stopPropagation();
    const gesture = this.wheel.read(event, this.board.scrolling);
    if ('zoom' in gesture) {
      this.board.zoom(gesture.zoom, this.board.spotOfEvent(event));
    } else {
      this.board.pan(gesture.panX, gesture.panY);
    }
  }

  private keyDown(event: KeyboardEvent): void {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    if (event.code === 'Space' && isPlain && !event.repeat && isOnBoard(event.target)) {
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
      if (this.space === 'tapped') {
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
    this.drag = drag;
    this.canvas.classList.toggle('panning', drag?.kind === 'pan');
    this.canvas.classList.toggle('ready-to-pan', this.space !== 'up');
  }
}
