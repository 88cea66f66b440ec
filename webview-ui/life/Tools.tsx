import type { VNode } from 'preact';
import type { Rule } from '../../src/games/life/rules/rule';
import type { ViewAction } from '../../src/protocol/life/actions';
import { Button } from '../common/Button';
import { focusBoard } from '../common/focus';
import { keyOf } from '../common/keys';
import { t } from '../common/l10n';
import { asking } from './channel';
import { colourOfState } from './palette';
import * as state from './state';
import { useStatus } from './useStatus';
import { shortened } from './wording';

/** The row under the board. */
export function Tools({ act }: { act: (action: ViewAction) => () => void }): VNode {
  const { tool } = state.toolState.value;
  const rule = state.rule.value;
  const { canUndo, canRedo } = useStatus(({ canUndo, canRedo }) => ({ canUndo, canRedo }));
  return (
    <div class="tools">
      <Button
        look="icon"
        label={t('Draw')}
        icon="edit"
        shortcut={keyOf('drawTool')}
        isPressed={tool === 'draw'}
        onPress={act('drawTool')}
      />
      <Button
        look="icon"
        label={t('Erase')}
        icon="eraser"
        shortcut={keyOf('eraseTool')}
        isPressed={tool === 'erase'}
        onPress={act('eraseTool')}
      />
      <Button
        look="icon"
        label={t('Select')}
        icon="screen-full"
        shortcut={keyOf('selectTool')}
        isPressed={tool === 'select'}
        onPress={act('selectTool')}
      />
      {rule.states > 2 && <StatePicker rule={rule} />}
      <Button
        look="icon"
        label={t('Undo')}
        icon="discard"
        shortcut={keyOf('undo')}
        disabled={!canUndo}
        onPress={asking('undo')}
      />
      <Button
        look="icon"
        label={t('Redo')}
        icon="redo"
        shortcut={keyOf('redo', -1)}
        disabled={!canRedo}
        onPress={asking('redo')}
      />
      <Coordinates />
      <Button
        label={t('Library')}
        icon="library"
        shortcut={keyOf('showLibrary')}
        onPress={act('showLibrary')}
      />
    </div>
  );
}

function StatePicker({ rule }: { rule: Rule }): VNode {
  const historyNames = [
    t('alive'),
    t('history'),
    t('marked, alive'),
    t('marked, dead'),
    t('first alive'),
    t('boundary'),
  ];
  const nameOf = (value: number): string => {
    const plainName = value === 1 ? t('alive') : t('dying');
    return `${value} ${rule.family === 'history' ? historyNames[value - 1] : plainName}`;
  };
  const current = state.drawingState();
  return (
    <label class="state-picker" title={t('State to draw with (Q)')}>
      <span class="swatch" style={{ background: colourOfState(current, rule) }} />
      <select
        aria-label={t('State to draw with')}
        value={current}
        onChange={({ currentTarget }) => {
          state.changeToolState({ tool: 'draw', state: Number(currentTarget.value) });
          if (currentTarget.matches(':hover')) {
            focusBoard();
          }
        }}
      >
        {Array.from({ length: rule.states - 1 }, (_, index) => (
          <option value={index + 1}>{nameOf(index + 1)}</option>
        ))}
      </select>
    </label>
  );
}

function Coordinates(): VNode {
  const cell = state.pointed.value;
  return (
    <span class="coordinates">{cell && `x ${shortened(cell.x)}  y ${shortened(cell.y)}`}</span>
  );
}
