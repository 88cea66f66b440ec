import type { VNode } from 'preact';
import { DEFAULT_PACE, type Pace, PACES } from '../../../src/protocol/2048/panel';
import { t } from '../../common/l10n';
import { Slider } from '../../common/Slider';
import { host } from '../channel';

export function PaceSlider({ pace }: { pace: Pace }): VNode {
  return (
    <>
      <Slider
        label={t('Speed')}
        valueText={t('{0} move(s) a second', pace)}
        min={0}
        max={PACES.length - 1}
        value={PACES.indexOf(pace)}
        onChange={(index) => host.post({ type: 'pace', pace: PACES[index] ?? DEFAULT_PACE })}
      />
      <span class="pace muted" aria-hidden="true">
        {t('{0}/s', pace)}
      </span>
    </>
  );
}
