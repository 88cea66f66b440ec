import { UPRIGHT } from '../../src/games/life/orientation';
import { isSameJson } from '../../src/protocol/json';
import { isAmong, VIEW_ACTIONS } from '../../src/protocol/life/actions';
import type { Status, ToPanel } from '../../src/protocol/life/panel';
import {
  areaFromText,
  frameFromText,
  fromText,
  LARGEST_CELL_SIZE,
} from '../../src/protocol/life/places';
import { withSample } from '../../src/protocol/life/samples';
import { PictureThrottle } from '../common/reducedMotion';
import { postReady } from '../common/channel';
import { BoardView } from './boardView';
import { showing, SMALLEST_CELL_SIZE } from './camera';
import { host } from './channel';
import { tryToLand } from './floating';
import { KeyboardInput } from './keyboard';
import { refusesEdit } from './notice';
import { PointerInput } from './pointer';
import { SELECTION_ACTS } from './selection';
import { announceCell, announceChanges } from './speech';
import {
  changeToolState,
  toolState,
  floating,
  located,
  problem,
  rule,
  samples,
  script,
  status,
} from './state';

const throttle = new PictureThrottle();

/** Brings the canvas to life, and then asks the host for the world. Gives what the keys can do. */
export function connect(canvas: HTMLCanvasElement): KeyboardInput {
  const board = new BoardView(canvas);
  const keyboard = new KeyboardInput(board);
  new PointerInput(canvas, board, () => keyboard.hideCursor());
  announceChanges();
  host.listen((message) => receive(message, board, keyboard));
  postReady();
  return keyboard;
}

function receive(message: ToPanel, board: BoardView, keyboard: KeyboardInput): void {
  switch (message.type) {
    case 'status':
      showStatus(message.status);
      return message.status.isRunning ? undefined : throttle.release();
    case 'cell':
      return announceCell(message.cell, message.state);
    case 'frame':
      showStatus(message.status);
      addSample(message.status);
      // The host sends no other until this one is drawn, so none is dropped.
      return throttle.show(
        () =>
          board.showFrame({
            frame: frameFromText(message.frame),
            generation: BigInt(message.status.generation),
            followed: message.followed && areaFromText(message.followed),
          }),
        message.status.isRunning || message.status.jump !== undefined,
      );
    case 'camera':
      return board.jumpTo({ ...message.camera, ...fromText(message.camera) });
    case 'showArea':
      return showArea(message, board);
    case 'locked':
      return void refusesEdit();
    case 'toolState':
      toolState.value = message.toolState;
      return;
    case 'select':
      return changeToolState({ selection: message.area });
    case 'samples':
      samples.value = message.samples;
      located.value = [];
      return board.forgetAges();
    case 'script':
      script.value = message.script;
      return;
    case 'float':
      return float(message, board, keyboard);
    case 'problem':
      problem.value = message.reason;
      return;
    case 'viewAction': {
      const { action } = message;
      return isAmong(VIEW_ACTIONS, action) ? keyboard.acts[action]() : SELECTION_ACTS[action]();
    }
    case 'finding':
    case 'ruleChanged':
    case 'filmFrame':
    case 'search':
      // The dialog that asked hears it.
      return;
  }
}

function showArea(
  { area, isBoard, isOnlyCloser, middle, cellSize }: ToPanel & { type: 'showArea' },
  board: BoardView,
): void {
  const fitted = showing(areaFromText(area), board.view, isBoard ? 'board' : 'pattern');
  const size = Math.max(
    SMALLEST_CELL_SIZE,
    Math.min(LARGEST_CELL_SIZE, cellSize ?? fitted.cellSize),
  );
  if (size > board.camera.cellSize || !isOnlyCloser) {
    board.jumpTo({ ...fitted, ...(middle && fromText(middle)), cellSize: size });
  }
}

function showStatus(next: Status): void {
  if (!isSameJson(next.rule, rule.value)) {
    rule.value = next.rule;
  }
  if (located.value.length > 0 && next.generation !== status.value?.generation) {
    located.value = [];
  }
  status.value = next;
}

function addSample({ generation, population }: Status): void {
  samples.value = withSample(samples.value, BigInt(generation), BigInt(population));
}

function float(
  message: ToPanel & { type: 'float' },
  board: BoardView,
  keyboard: KeyboardInput,
): void {
  const bounds = areaFromText(message.bounds);
  const { cellSize } = showing(bounds, board.view, 'board');
  floating.value = {
    picture: frameFromText(message.picture),
    bounds,
    rule: message.rule,
    orientation: UPRIGHT,
    middle:
      message.place === 'atCursor'
        ? keyboard.cursorOrMiddle
        : { x: bounds.x + bounds.width / 2n, y: bounds.y + bounds.height / 2n },
    isStamp: false,
  };
  if (message.place === 'landing') {
    tryToLand(false);
  } else if (cellSize < board.camera.cellSize) {
    board.setCamera({ ...board.camera, cellSize: showing(bounds, board.view, 'pattern').cellSize });
  }
}
