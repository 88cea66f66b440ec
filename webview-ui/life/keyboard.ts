import type { Point } from '../../src/games/life/geometry';
import type { ViewAction } from '../../src/protocol/life/actions';
import { toText } from '../../src/protocol/life/places';
import { onBoardClipboard } from '../common/clipboard';
import { isOnBoard } from '../common/focus';
import { t } from '../common/l10n';
import type { BoardView } from './boardView';
import { MIDDLE, overshootOf } from './camera';
import { changeFloating } from './floating';
import { asking, host, postPaste } from './channel';
import { showNotice } from './notice';
import { exportPicture } from './picture';
import { selectBetween } from './selection';
import {
  changeToolState,
  toolState,
  dialog,
  drawingState,
  floating,
  pointed,
  rule,
  status,
} from './state';

const KEY_PAN_PIXELS = 48;
const KEY_ZOOM = 1.25;
/** How far a cursor key moves a floating pattern. An arrow moves it one. */
const FAST_STEPS = 10;

/** The commands that act within the page, the cursor that they move, and the clipboard's keys. */
export class KeyboardInput {
  private cursor: Point | undefined;
  /** Where the selection that the cursor is drawing out began. */
  private anchor: Point | undefined;

  constructor(private readonly board: BoardView) {
    document.addEventListener('keydown', (event) => this.keyDown(event), { capture: true });
    onBoardClipboard('cut', asking('cut'));
    onBoardClipboard('copy', asking('copy'));
    onBoardClipboard('paste', (data) => postPaste(data?.getData('text/plain') ?? ''));
    toolState.subscribe(({ tool, selection }) => {
      this.anchor = tool === 'select' && selection ? this.anchor : undefined;
    });
  }

  /** The cursor while it is in view, and otherwise the cell in the middle of the view. */
  get cursorOrMiddle(): Point {
    const { cursor, board } = this;
    if (cursor) {
      const { x, y } = overshootOf(board.camera, board.view, cursor, -board.camera.cellSize);
      if (x === 0 && y === 0) {
        return cursor;
      }
    }
    return board.cellAt(MIDDLE);
  }

  readCursor(): void {
    if (this.cursor) {
      host.post({ type: 'readCell', cell: toText(this.cursor) });
    }
  }

  hideCursor(): void {
    this.cursor = undefined;
    this.anchor = undefined;
    this.board.showCursor(undefined);
  }

  readonly acts: Record<ViewAction, () => void> = {
    zoomIn: () => this.board.zoom(KEY_ZOOM, MIDDLE),
    zoomOut: () => this.board.zoom(1 / KEY_ZOOM, MIDDLE),
    panUp: () => this.pan(0, -1),
    panDown: () => this.pan(0, 1),
    panLeft: () => this.pan(-1, 0),
    panRight: () => this.pan(1, 0),
    cursorUp: () => this.moveCursor(0, -1),
    cursorDown: () => this.moveCursor(0, 1),
    cursorLeft: () => this.moveCursor(-1, 0),
    cursorRight: () => this.moveCursor(1, 0),
    toggleCell: () => this.toggleCell(),
    editBoard: () => (dialog.value = { kind: 'board' }),
    showLibrary: () => (dialog.value = { kind: 'library' }),
    rename: () => (dialog.value = { kind: 'rename' }),
    toggleFollow: () => changeToolState({ isFollowing: !toolState.value.isFollowing }),
    toggleGraph: () => changeToolState({ showsGraph: !toolState.value.showsGraph }),
    exportImage: () => void exportPicture(this.board.scene),
    exportFilm: () => (dialog.value = { kind: 'film', scene: this.board.scene }),
    searchSoups: () => (dialog.value = status.value?.isDocument ? undefined : { kind: 'search' }),
    drawTool: () => changeToolState({ tool: 'draw' }),
    eraseTool: () => changeToolState({ tool: 'erase' }),
    selectTool: () => changeToolState({ tool: 'select' }),
    nextState: () =>
      changeToolState({ tool: 'draw', state: (drawingState() % (rule.value.states - 1)) + 1 }),
  };

  private pan(x: number, y: number): void {
    if (floating.value) {
      this.moveFloating(x, y);
    } else {
      this.board.pan(x * KEY_PAN_PIXELS, y * KEY_PAN_PIXELS);
    }
  }

  private moveCursor(x: number, y: number): void {
    if (floating.value) {
      this.moveFloating(FAST_STEPS * x, FAST_STEPS * y);
      return;
    }
    const start = this.cursorOrMiddle;
    const next = this.stepped(start, x, y);
    this.placeCursor(this.board.isInGrid(next) || !this.board.isInGrid(start) ? next : start);
    this.readCursor();
    if (toolState.value.tool === 'select') {
      const anchor = this.anchor ?? start;
      selectBetween(anchor, this.cursorOrMiddle);
      this.anchor = anchor;
    }
  }

  private moveFloating(x: number, y: number): void {
    changeFloating(({ middle }) => ({ middle: this.stepped(middle, x, y) }));
    this.reveal(floating.value!.middle);
  }

  private toggleCell(): void {
    // A stray key must not change a file.
    if (status.value?.isDocument && this.cursor !== this.cursorOrMiddle) {
      showNotice(t('Place the cursor first, with Shift and an arrow.'));
    } else if (this.board.canDraw) {
      const cell = this.cursorOrMiddle;
      const state = toolState.value.tool === 'erase' ? 0 : drawingState();
      this.placeCursor(cell);
      host.post({ type: 'toggle', cell: toText(cell), state });
      host.post({ type: 'strokeEnd' });
      this.readCursor();
    }
  }

  private placeCursor(cell: Point): void {
    this.cursor = cell;
    this.board.showCursor(cell);
    this.reveal(cell);
  }

  private reveal(cell: Point): void {
    const { x, y } = overshootOf(this.board.camera, this.board.view, cell, 0);
    this.board.pan(x, y);
    pointed.value = cell;
  }

  /** By cells, or by pixels where cells are smaller. */
  private stepped({ x, y }: Point, stepsX: number, stepsY: number): Point {
    const stride = BigInt(Math.ceil(1 / this.board.camera.cellSize));
    return { x: x + stride * BigInt(stepsX), y: y + stride * BigInt(stepsY) };
  }

  /**
   * As in a dialog, Enter and Escape first finish what is under way. They and the clipboard's keys
   * still go round by the host, or they would overtake the keys before them.
   */
  private keyDown(event: KeyboardEvent): void {
    if (!isOnBoard(event.target)) {
      return;
    }
    // Some systems take this for Cut.
    if (event.key === 'Delete' && event.shiftKey) {
      event.preventDefault();
    }
    const isEnter = event.key === 'Enter' && !(event.target instanceof HTMLButtonElement);
    if (isEnter && floating.value) {
      asking(event.shiftKey ? 'stamp' : 'place')();
    } else if (event.key === 'Escape' && (floating.value || toolState.value.selection)) {
      asking('deselect')();
    } else {
      return;
    }
    event.stopPropagation();
  }
}
