import type { VNode } from 'preact';
import type { Status } from '../../src/protocol/life/panel';
import { Button, ignoreBurst } from '../common/Button';
import { classes } from '../common/classes';
import { keyOf } from '../common/keys';
import { t } from '../common/l10n';
import { Progress } from '../common/Progress';
import { asking } from './channel';
import { notice } from './notice';
import { floating, script } from './state';
import { useStatus } from './useStatus';
import { shortened } from './wording';

/** A single step is a jump too, but too short to announce. */
const SHORTEST_ANNOUNCED_JUMP = 8n;

/** What floats over the foot of the board: a jump's progress, why nothing moves, or a name. */
export function Caption(): VNode | null {
  const { jump, text, lock, isRunning, isAtStart } = useStatus((status) => ({
    isAtStart: !status.canGoBack,
    lock: status.lock,
    isRunning: status.isRunning,
    jump: longJumpOf(status),
    text: textOf(status),
  }));
  const isFloating = floating.value !== undefined;
  const noticed = notice.value;
  const ignored = isAtStart ? (script.value?.ignored ?? []) : [];
  const aside =
    ignored.length > 0
      ? t('LifeViewer commands that are ignored: {0}', ignored.join(', '))
      : undefined;
  const shown = noticed ?? (isFloating ? undefined : [text, aside].filter(Boolean).join(' · '));
  if (jump) {
    return (
      <div class="caption jump">
        <span>{t('Going to {0}', shortened(jump.target))}</span>
        <Progress value={jump.progress} />
        <Button look="secondary" label={t('Cancel')} onPress={asking('startOrStop')} />
      </div>
    );
  }
  const isRefusing = noticed !== undefined && noticed === lock?.reason;
  if (lock?.cause === 'hasRun' && (isRefusing || (!isRunning && noticed === undefined))) {
    return (
      <div class={classes('caption offer', isRefusing && 'refusing')}>
        <span>{lock.reason}</span>
        <Button
          look="secondary"
          label={t('Rewind')}
          shortcut={keyOf('rewind')}
          onPress={asking('rewind')}
        />
        <span onClickCapture={ignoreBurst}>
          <Button look="secondary" label={t('Write to File')} onPress={asking('writeGeneration')} />
        </span>
      </div>
    );
  }
  return shown ? <div class="caption">{shown}</div> : null;
}

function longJumpOf({ jump, generation }: Status): Status['jump'] {
  return jump && BigInt(jump.target) - BigInt(generation) > SHORTEST_ANNOUNCED_JUMP
    ? jump
    : undefined;
}

function textOf({ generation, population, isRunning, isStill, name }: Status): string | undefined {
  if (population === '0') {
    return t('Draw some cells, paste a pattern, or pick one from the Library.');
  }
  if (isRunning && isStill) {
    return t('Nothing changes any more. Draw to stir it.');
  }
  return generation === '0' ? name : undefined;
}
