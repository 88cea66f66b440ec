import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ViewAction } from '../../src/protocol/life/actions';
import type { ToolState } from '../../src/protocol/life/panel';
import { t } from '../common/l10n';
import { Shell } from '../common/Shell';
import { BoardBar } from './BoardBar';
import { Caption } from './Caption';
import { connect } from './connect';
import { Dialogs } from './Dialogs';
import { Graph } from './Graph';
import { help } from './help';
import type { KeyboardInput } from './keyboard';
import { menuOf } from './menu';
import { Problem } from './Problem';
import { Readout } from './Readout';
import { worldText } from './speech';
import * as state from './state';
import { StatePalette } from './States';
import { Toolbar } from './Toolbar';
import { Tools } from './Tools';
import { useStatus } from './useStatus';

export function App(): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const keyboard = useRef<KeyboardInput>(undefined);
  const toolState = state.toolState.value;
  const problem = state.problem.value;
  const isFloating = state.floating.value !== undefined;
  const { isDocument } = useStatus(({ isDocument }) => ({ isDocument }));
  const act = (action: ViewAction) => (): void => keyboard.current?.acts[action]();

  useLayoutEffect(() => {
    whenLaidOut(canvas.current!, (element) => (keyboard.current = connect(element)));
  }, []);

  return (
    <Shell
      toolbar={<Toolbar />}
      menu={menuOf(toolState, isDocument === true || problem !== undefined, act)}
      hasSaves={isDocument === false}
      help={help}
      describe={() => {
        keyboard.current?.readCursor();
        return worldText();
      }}
      hint={hintFor(toolState, isFloating, isDocument === true || problem !== undefined)}
      allowsKeyRepeat
    >
      <Readout onEditBoard={act('editBoard')} />
      <div
        class="board"
        data-board
        tabIndex={0}
        role="application"
        aria-label={t('Life board')}
        aria-description={t(
          'Enter starts and stops. Shift and an arrow moves the cursor, and X toggles its cell.',
        )}
      >
        <canvas ref={canvas} data-tool={isFloating ? 'place' : toolState.tool} />
        {problem === undefined ? <BoardBar /> : <Problem reason={problem} />}
        {problem === undefined && <Caption />}
      </div>
      {toolState.showsGraph && <Graph />}
      <StatePalette rule={state.rule.value} />
      <Tools act={act} />
      <Dialogs canvas={canvas} />
    </Shell>
  );
}

function hintFor({ tool, selection }: ToolState, isFloating: boolean, isDocument: boolean): string {
  if (isFloating) {
    return t('Click or Enter places it · Esc cancels');
  }
  if (selection) {
    return t('Drag to move it · I identifies it · Esc deselects');
  }
  const drag = { draw: t('Drag to draw'), erase: t('Drag to erase'), select: t('Drag to select') };
  return isDocument
    ? t('{0} · ? for help', drag[tool])
    : t('{0} · ? for help · Esc to leave', drag[tool]);
}

/** The first board is cut to the panel's size, which a page that is still loading does not have. */
function whenLaidOut(canvas: HTMLCanvasElement, start: (canvas: HTMLCanvasElement) => void): void {
  const isLaidOut = (): boolean => canvas.clientWidth > 0 && canvas.clientHeight > 0;
  if (isLaidOut()) {
    return start(canvas);
  }
  const observer = new ResizeObserver(() => {
    if (isLaidOut()) {
      observer.disconnect();
      start(canvas);
    }
  });
  observer.observe(canvas);
}
