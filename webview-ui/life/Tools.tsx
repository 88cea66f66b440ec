import type { VNode } from 'preact';
import type { ViewAction } from '../../src/protocol/life/actions';
import { Button } from '../common/Button';
import { keyOf } from '../common/keys';
import { t } from '../common/l10n';
import { asking } from './channel';
import * as state from './state';
import { StatePicker } from './States';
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

function Coordinates(): VNode {
  const cell = state.pointed.value;
  return (
    <span class="coordinates">{cell && `x ${shortened(cell.x)}  y ${shortened(cell.y)}`}</span>
  );
}
