import { UPRIGHT } from '../../src/games/life/orientation';
import { formatRule, parseRule } from '../../src/games/life/rules/rule';
import { isAmong, VIEW_ACTIONS } from '../../src/protocol/life/actions';
import type { Status, ToPanel } from '../../src/protocol/life/panel';
import { areaFromText, frameFromText, fromText } from '../../src/protocol/life/places';
import { withSample } from '../../src/protocol/life/samples';
import { PictureThrottle } from '../common/reducedMotion';
import { postReady } from '../common/channel';
import { BoardView } from './boardView';
import { showing } from './camera';
import { host } from './channel';
import { KeyboardInput } from './keyboard';
import { refusesEdit } from './notice';
import { PointerInput } from './pointer';
import { SELECTION_ACTS } from './selection';
import { announceCell, announceChanges } from './speech';
import { changeToolState, toolState, floating, problem, rule, samples, status } from './state';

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
          board.showFrame(
            frameFromText(message.frame),
            message.followed && areaFromText(message.followed),
          ),
        message.status.isRunning || message.status.jump !== undefined,
      );
    case 'camera':
      return board.jumpTo({ ...message.camera, ...fromText(message.camera) });
    case 'showArea': {
      const fitted = showing(
        areaFromText(message.area),
        board.view,
        message.isBoard ? 'board' : 'pattern',
      );
      const isCloser = fitted.cellSize > board.camera.cellSize;
      return isCloser || !message.isOnlyCloser ? board.jumpTo(fitted) : undefined;
    }
    case 'locked':
      return void refusesEdit();
    case 'toolState':
      toolState.value = message.toolState;
      return;
    case 'select':
      return changeToolState({ selection: message.area });
    case 'samples':
      samples.value = message.samples;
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
      // The dialog that asked hears it.
      return;
  }
}

function showStatus(next: Status): void {
  if (next.rule !== (status.value?.rule ?? formatRule(rule.value))) {
    rule.value = parseRule(next.rule);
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
    middle: keyboard.cursorOrMiddle,
    isStamp: false,
  };
  if (cellSize < board.camera.cellSize) {
    board.setCamera({ ...board.camera, cellSize: showing(bounds, board.view, 'pattern').cellSize });
  }
}
