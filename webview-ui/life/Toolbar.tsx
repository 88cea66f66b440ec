import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { DEFAULT_SPEED, SPEEDS, type Status } from '../../src/protocol/life/panel';
import { Button } from '../common/Button';
import { focusBoard } from '../common/focus';
import { formatNumber } from '../common/format';
import { asking, host } from './hostLine';

export function Toolbar({ status }: { status: Status | undefined }): VNode {
  const isGoing = status?.isRunning || status?.jump !== undefined;
  const speed = status?.speed ?? DEFAULT_SPEED;
  const speedText = t('{0} generations a second', formatNumber(speed));
  const setSpeed = (index: number): void =>
    host.post({ type: 'speed', speed: SPEEDS[index] ?? DEFAULT_SPEED });

  return (
    <>
      <Button
        look="primary"
        label={isGoing ? t('Stop') : t('Start')}
        icon={isGoing ? 'debug-pause' : 'play'}
        shortcut="Enter"
        onPress={asking('startOrStop')}
      />
      <Button label={t('Step')} icon="debug-step-over" shortcut="N" onPress={asking('step')} />
      <Button label={t('Random Fill')} icon="sparkle" shortcut="R" onPress={asking('randomFill')} />
      <Button label={t('Reset')} icon="clear-all" shortcut="C" onPress={asking('reset')} />
      <label class="spacer speed" title={speedText}>
        <input
          type="range"
          aria-label={t('Speed')}
          aria-valuetext={speedText}
          min={0}
          max={SPEEDS.length - 1}
          value={SPEEDS.indexOf(speed)}
          onInput={(event) => setSpeed(event.currentTarget.valueAsNumber)}
          onPointerUp={() => setTimeout(focusBoard)}
        />
        <span aria-hidden="true">{t('{0}/s', speed >= 6000 ? `${speed / 1000}k` : speed)}</span>
      </label>
    </>
  );
}
