import type { VNode } from 'preact';
import type { View } from '../../src/protocol/2048/panel';
import { Button } from '../common/Button';
import { t } from '../common/l10n';
import type { MenuItem } from '../common/Menu';
import { asking } from './hostLine';

export function Toolbar({ view }: { view: View }): VNode {
  const { canUndo, canRedo, phase, coach } = view;
  const isAdvisable = phase !== 'over' && !coach.replay;
  return (
    <>
      <Button label={t('New Game')} icon="add" shortcut="N" onPress={asking('newGame')} />
      <span class="spacer" />
      <Button
        look="icon"
        label={t('Undo')}
        icon="discard"
        shortcut="U"
        disabled={!canUndo || !!coach.replay}
        onPress={asking('undo')}
      />
      <Button
        look="icon"
        label={t('Redo')}
        icon="redo"
        shortcut="Shift+U"
        disabled={!canRedo || !!coach.replay}
        onPress={asking('redo')}
      />
      <span class="coach-buttons">
        <Button
          label={t('Hint')}
          icon="lightbulb"
          shortcut="I"
          isPressed={coach.hint !== undefined}
          disabled={!isAdvisable}
          onPress={asking('hint')}
        />
        <Button
          label={t('Autoplay')}
          icon="play"
          shortcut="P"
          isPressed={coach.isTicking && !coach.replay}
          disabled={!isAdvisable}
          onPress={asking('autoplay')}
        />
      </span>
    </>
  );
}

export function menu(): MenuItem[][] {
  return [
    [
      { label: t('Review This Game'), shortcut: 'R', onPick: asking('review') },
      { label: t('Replay This Game'), shortcut: 'Shift+R', onPick: asking('replay') },
      { label: t('Analyse a Position...'), onPick: asking('analyse') },
    ],
    [
      { label: t('Daily Game'), onPick: asking('daily') },
      { label: t('Records'), shortcut: 'B', onPick: asking('showRecords') },
    ],
    [
      { label: t('Export Game...'), onPick: asking('exportGame') },
      { label: t('Import Game...'), onPick: asking('importGame') },
      { label: t('Import bash2048 Save...'), onPick: asking('importBashSave') },
    ],
  ];
}
