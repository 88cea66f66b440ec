import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LARGEST_FILE } from '../../src/games/life/limits';
import type { Status } from '../../src/protocol/life/panel';
import { isOnBoard } from '../common/focus';
import type { HelpText } from '../common/Help';
import { commonLine } from '../common/hostLine';
import { Shell } from '../common/Shell';
import { BoardDialog } from './BoardDialog';
import { BoardView } from './boardView';
import { boardThatFits } from './camera';
import { asking, host } from './hostLine';
import { PointerInput } from './pointer';
import { Caption, Readout } from './Readout';
import { Toolbar } from './Toolbar';

export function App(): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [status, setStatus] = useState<Status>();
  const [isEditingBoard, setEditingBoard] = useState(false);

  useLayoutEffect(() => {
    whenLaidOut(canvas.current!, (element) => {
      const board = new BoardView(element);
      new PointerInput(element, board);
      host.listen((message) => {
        board.receive(message);
        if (message.type === 'status') {
          setStatus(message.status);
        } else if (message.type === 'viewAction' && message.action === 'editBoard') {
          setEditingBoard(true);
        }
      });
      commonLine.post({ type: 'ready' });
    });
    document.addEventListener('paste', pastePattern);
  }, []);

  const editBoard = (): void => setEditingBoard(true);
  const menu = [
    [
      { label: t('Board and Rule...'), shortcut: 'B', onPick: editBoard },
      { label: t('Fit to Panel'), shortcut: 'F', onPick: asking('fit') },
      { label: t('Go to Generation...'), shortcut: 'G', onPick: asking('goToGeneration') },
    ],
    [
      { label: t('Open Pattern...'), shortcut: 'O', onPick: asking('openPattern') },
      { label: t('Export Pattern...'), shortcut: 'E', onPick: asking('exportPattern') },
    ],
  ];

  return (
    <Shell
      toolbar={<Toolbar status={status} />}
      menu={menu}
      help={help}
      hint={t('Drag to draw · ? for help · Esc to leave')}
      allowsKeyRepeat
    >
      <Readout status={status} onEditBoard={editBoard} />
      <div class="board" data-board tabIndex={0} role="application" aria-label={t('Life board')}>
        <canvas ref={canvas} />
        {status && <Caption status={status} />}
      </div>
      {isEditingBoard && status && (
        <BoardDialog
          rule={status.rule}
          room={boardThatFits(canvas.current!.getBoundingClientRect())}
          onClose={() => setEditingBoard(false)}
        />
      )}
    </Shell>
  );
}

/** The first board is cut to the panel's size, which a page that is still loading does not have. */
function whenLaidOut(canvas: HTMLCanvasElement, start: (canvas: HTMLCanvasElement) => void): void {
  const observer = new ResizeObserver(() => {
    if (canvas.clientWidth > 0 && canvas.clientHeight > 0) {
      observer.disconnect();
      start(canvas);
    }
  });
  observer.observe(canvas);
}

function pastePattern(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain');
  if (text && isOnBoard(document.activeElement)) {
    event.preventDefault();
    // One character past the limit is enough for the host to refuse it by name.
    host.post({ type: 'paste', text: text.slice(0, LARGEST_FILE + 1) });
  }
}

function help(): HelpText {
  return {
    title: t("Conway's Life"),
    rules: [
      t(
        'Each generation, a live cell with two or three live neighbours survives, and a dead cell with exactly three is born. All else dies.',
      ),
      t(
        'Click toggles a cell, drag paints, and Shift+drag erases, even while it runs. Right drag, Space+drag or two fingers pan. The wheel or a pinch zooms. Paste a pattern to open it.',
      ),
    ],
    keys: [
      [['Enter', 'Space'], t('Start or stop')],
      [['N'], t('Step')],
      [['[', ']'], t('Slower, faster')],
      [['R', 'C'], t('Random Fill, Reset')],
      [['↑', '←', '↓', '→'], t('Pan')],
      [['+', '−', 'F'], t('Zoom in, zoom out, fit')],
      [[t('Shift+arrows'), 'X'], t('Move the cursor, toggle its cell')],
      [['B', 'G'], t('Board and Rule, Go to Generation')],
      [['O', 'E'], t('Open, export a pattern')],
    ],
  };
}
