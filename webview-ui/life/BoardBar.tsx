import type { VNode } from 'preact';
import type { Rectangle } from '../../src/games/life/geometry';
import { Button } from '../common/Button';
import { keyOf } from '../common/keys';
import { t } from '../common/l10n';
import { areaUnder } from './floating';
import { host } from './channel';
import { SELECTION_ACTS as ACTS } from './selection';
import * as state from './state';
import { shortened } from './wording';

/** What can be done with a floating pattern or a selection. It is there only while one is. */
export function BoardBar(): VNode | null {
  const floating = state.floating.value;
  const selection = state.selectedArea();
  const openAlone = (): void => {
    state.floating.value = undefined;
    host.post({ type: 'openFloating' });
  };

  if (floating) {
    return (
      <div class="board-bar" role="toolbar" aria-label={t('Paste')}>
        <Size area={areaUnder(floating)} />
        <ChangeButtons />
        <Button label={t('Open by Itself')} onPress={openAlone} />
        <Button
          look="icon"
          label={t('Cancel')}
          icon="close"
          shortcut={keyOf('deselect')}
          onPress={() => (state.floating.value = undefined)}
        />
      </div>
    );
  }
  return selection ? (
    <div class="board-bar" role="toolbar" aria-label={t('Selection')}>
      <Size area={selection} />
      <Button
        look="icon"
        label={t('Cut')}
        icon="screen-cut"
        shortcut={keyOf('cut')}
        onPress={ACTS.cut}
      />
      <Button
        look="icon"
        label={t('Copy')}
        icon="copy"
        shortcut={keyOf('copy')}
        onPress={ACTS.copy}
      />
      <Button
        look="icon"
        label={t('Clear Inside')}
        icon="trash"
        shortcut={keyOf('clearInside')}
        onPress={ACTS.clearInside}
      />
      <Button
        look="icon"
        label={t('Clear Outside')}
        icon="screen-normal"
        shortcut={keyOf('clearOutside')}
        onPress={ACTS.clearOutside}
      />
      <Button
        look="icon"
        label={t('Fill at Random...')}
        icon="sparkle"
        shortcut={keyOf('fillSelection')}
        onPress={ACTS.fillSelection}
      />
      <ChangeButtons />
      <Button
        look="icon"
        label={t('Identify')}
        icon="search"
        shortcut={keyOf('identify')}
        onPress={ACTS.identify}
      />
    </div>
  ) : null;
}

function Size({ area }: { area: Rectangle }): VNode {
  return (
    <span class="size">
      {t('{0} wide, {1} high', shortened(area.width), shortened(area.height))}
    </span>
  );
}

function ChangeButtons(): VNode {
  return (
    <>
      <Button
        look="icon"
        label={t('Step by Itself')}
        icon="debug-step-over"
        shortcut={keyOf('stepAlone')}
        onPress={ACTS.stepAlone}
      />
      <Button
        look="icon"
        label={t('Rotate Clockwise')}
        icon="refresh"
        shortcut={keyOf('rotateClockwise')}
        onPress={ACTS.rotateClockwise}
      />
      <Button
        look="icon"
        label={t('Flip Left to Right')}
        icon="arrow-both"
        shortcut={keyOf('flipLeftToRight')}
        onPress={ACTS.flipLeftToRight}
      />
      <span class="quarter-turned">
        <Button
          look="icon"
          label={t('Flip Top to Bottom')}
          icon="arrow-both"
          shortcut={keyOf('flipTopToBottom')}
          onPress={ACTS.flipTopToBottom}
        />
      </span>
    </>
  );
}
