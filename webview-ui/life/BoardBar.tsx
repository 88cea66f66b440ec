import type { VNode } from 'preact';
import type { Rectangle } from '../../src/games/life/geometry';
import { Button } from '../common/Button';
import { withCommandKey } from '../common/format';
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
        <TurnButtons />
        <Button label={t('Open by Itself')} onPress={openAlone} />
        <Button
          look="icon"
          label={t('Cancel')}
          icon="close"
          shortcut="Esc"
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
        shortcut={withCommandKey('X')}
        onPress={ACTS.cut}
      />
      <Button
        look="icon"
        label={t('Copy')}
        icon="copy"
        shortcut={withCommandKey('C')}
        onPress={ACTS.copy}
      />
      <Button
        look="icon"
        label={t('Clear Inside')}
        icon="trash"
        shortcut="Del"
        onPress={ACTS.clearInside}
      />
      <Button
        look="icon"
        label={t('Clear Outside')}
        icon="screen-normal"
        shortcut="Shift+Del"
        onPress={ACTS.clearOutside}
      />
      <Button
        look="icon"
        label={t('Fill at Random...')}
        icon="sparkle"
        shortcut="Shift+R"
        onPress={ACTS.fillSelection}
      />
      <TurnButtons />
      <Button
        look="icon"
        label={t('Identify')}
        icon="search"
        shortcut="I"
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

function TurnButtons(): VNode {
  return (
    <>
      <Button
        look="icon"
        label={t('Rotate Clockwise')}
        icon="refresh"
        shortcut="."
        onPress={ACTS.rotateClockwise}
      />
      <Button
        look="icon"
        label={t('Flip Left to Right')}
        icon="arrow-both"
        shortcut="H"
        onPress={ACTS.flipLeftToRight}
      />
      <span class="quarter-turned">
        <Button
          look="icon"
          label={t('Flip Top to Bottom')}
          icon="arrow-both"
          shortcut="V"
          onPress={ACTS.flipTopToBottom}
        />
      </span>
    </>
  );
}
