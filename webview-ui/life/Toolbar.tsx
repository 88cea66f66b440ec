import type { VNode } from 'preact';
import { DEFAULT_SPEED, type Speed, SPEEDS } from '../../src/protocol/life/speeds';
import { Button } from '../common/Button';
import { keyOf } from '../common/keys';
import { t } from '../common/l10n';
import { Slider } from '../common/Slider';
import { asking, host } from './channel';
import { useStatus } from './useStatus';
import { describeSpeed } from './wording';

export function Toolbar(): VNode {
  const { isGoing, speed, isDocument, canGoBack } = useStatus((status) => ({
    isGoing: status.isRunning || status.jump !== undefined,
    speed: status.speed,
    isDocument: status.isDocument,
    canGoBack: status.canGoBack,
  }));
  return (
    <>
      <Button
        look="primary"
        label={isGoing ? t('Stop') : t('Start')}
        icon={isGoing ? 'debug-pause' : 'play'}
        shortcut={keyOf('startOrStop')}
        onPress={asking('startOrStop')}
      />
      <span class={isDocument ? 'buttons' : 'buttons if-roomy'}>
        <Button
          look="icon"
          label={t('Rewind to the Start')}
          icon="debug-reverse-continue"
          shortcut={keyOf('rewind')}
          disabled={!canGoBack}
          onPress={asking('rewind')}
        />
        <Button
          look="icon"
          label={t('Step Back')}
          icon="debug-step-back"
          shortcut={keyOf('stepBack')}
          disabled={!canGoBack}
          onPress={asking('stepBack')}
        />
      </span>
      <Button
        label={t('Step')}
        icon="debug-step-over"
        shortcut={keyOf('step')}
        onPress={asking('step')}
      />
      {isDocument === false && (
        <>
          <Button
            label={t('Random Fill')}
            icon="sparkle"
            shortcut={keyOf('randomFill')}
            onPress={asking('randomFill')}
          />
          <Button
            label={t('Reset')}
            icon="clear-all"
            shortcut={keyOf('reset')}
            onPress={asking('reset')}
          />
        </>
      )}
      <SpeedSlider speed={speed ?? DEFAULT_SPEED} />
    </>
  );
}

function SpeedSlider({ speed }: { speed: Speed }): VNode {
  const { short, long } = describeSpeed(speed);
  const setSpeed = (index: number): void =>
    host.post({ type: 'speed', speed: SPEEDS[index] ?? DEFAULT_SPEED });
  return (
    <label class="spacer speed" title={long}>
      <Slider
        label={t('Speed')}
        valueText={long}
        min={0}
        max={SPEEDS.length - 1}
        value={SPEEDS.indexOf(speed)}
        onChange={setSpeed}
      />
      <span aria-hidden="true">{short}</span>
    </label>
  );
}
