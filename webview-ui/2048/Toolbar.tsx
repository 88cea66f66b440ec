import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { CoachView, View } from '../../src/protocol/2048/panel';
import { Button } from '../common/Button';
import { keyOf, userKeys } from '../common/keys';
import { t } from '../common/l10n';
import type { MenuItem } from '../common/Menu';
import { asking, host } from './channel';

interface Buttons {
  canUndo: boolean;
  canRedo: boolean;
  isAdvisable: boolean;
  showsHint: boolean;
  isAutoplaying: boolean;
}

/** Few moves change a button, so it is drawn again only when one does. */
export function Toolbar({ view: { canUndo, canRedo, phase, coach } }: { view: View }): VNode {
  const isLive = !coach.replay && !coach.practice;
  const buttons: Buttons = {
    canUndo: isLive && canUndo,
    canRedo: isLive && canRedo,
    isAdvisable: isLive && phase !== 'over',
    showsHint: coach.hint !== undefined,
    isAutoplaying: isLive && coach.isMoving,
  };
  return useMemo(
    () => drawButtons(buttons),
    [...Object.values<boolean>({ ...buttons }), userKeys.value],
  );
}

function drawButtons({ canUndo, canRedo, isAdvisable, showsHint, isAutoplaying }: Buttons): VNode {
  return (
    <>
      <Button
        label={t('New Game')}
        icon="add"
        shortcut={keyOf('newGame')}
        onPress={asking('newGame')}
      />
      <span class="spacer" />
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
        shortcut={keyOf('redo')}
        disabled={!canRedo}
        onPress={asking('redo')}
      />
      <span class="coach-buttons">
        <Button
          label={t('Hint')}
          icon="lightbulb"
          shortcut={keyOf('hint')}
          isPressed={showsHint}
          disabled={!isAdvisable}
          onPress={asking('hint')}
        />
        <Button
          label={t('Autoplay')}
          icon="play"
          shortcut={keyOf('autoplay')}
          isPressed={isAutoplaying}
          disabled={!isAdvisable}
          onPress={asking('autoplay')}
        />
      </span>
    </>
  );
}

export function menu({
  isDaily,
  style,
  warns,
}: { isDaily: boolean } & Partial<CoachView>): MenuItem[][] {
  return [
    [
      { label: t('Review This Game'), shortcut: keyOf('review'), onPick: asking('review') },
      { label: t('Replay This Game'), shortcut: keyOf('replay'), onPick: asking('replay') },
      { label: t('Analyse a Position...'), onPick: asking('analyse') },
      { label: t('Practise...'), shortcut: keyOf('practise'), onPick: asking('practise') },
    ],
    [
      {
        label: t('Coach Keeps a Corner'),
        isChecked: style === 'corner',
        onPick: asking('switchStyle'),
      },
      { label: t('Warn Before a Blunder'), isChecked: warns, onPick: asking('switchWarning') },
    ],
    [
      isDaily
        ? { label: t('Ordinary Game'), onPick: () => host.post({ type: 'leaveDaily' }) }
        : { label: t('Daily Game'), onPick: asking('daily') },
      { label: t('Records'), shortcut: keyOf('showRecords'), onPick: asking('showRecords') },
    ],
    [
      { label: t('Export Game...'), onPick: asking('exportGame') },
      { label: t('Import Game...'), onPick: asking('importGame') },
      { label: t('Import bash2048 Save...'), onPick: asking('importBashSave') },
    ],
  ];
}
