// What the user is waiting for, in the foot of a game.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { WorkView } from '../../src/protocol/common';
import { formatDuration, timeLeft } from '../../src/protocol/duration';
import { Icon } from './Button';
import { hostCommand } from './channel';
import { t } from './l10n';
import { Progress } from './Progress';
import { latestWork } from './work';

/** A quicker command would only flicker. */
const SHOWN_AFTER_MS = 1000;
/** A narrow page shows only the first. */
const MOST_SHOWN = 3;

type Wait = WorkView['running'][number];

export function Running(): VNode | null {
  const waits = useTicking(latestWork.value.running);
  const more = (shown: number, className: string): VNode | false =>
    waits.length > shown && <span class={className}>{t('+{0} more', waits.length - shown)}</span>;
  return waits.length > 0 ? (
    <span class="running" role="timer" title={waits.map(({ label }) => label).join('\n')}>
      {waits.slice(0, MOST_SHOWN).map(WaitEntry)}
      {more(MOST_SHOWN, 'more-if-wide')}
      {more(1, 'more-if-narrow')}
    </span>
  ) : null;
}

function WaitEntry({ label, isAgent, needsYou, elapsedMs, usualMs }: Wait): VNode {
  const time = <span>{formatDuration(elapsedMs)}</span>;
  if (needsYou) {
    return (
      <button type="button" class="wait asking" onClick={hostCommand('goToTerminal')}>
        <Icon name="bell-dot" />
        <span class="wait-label">{t('{0} needs you', label)}</span> {time}
      </button>
    );
  }
  const left = timeLeft(elapsedMs, usualMs);
  return (
    <span class="wait">
      <Icon name={isAgent ? 'sparkle' : 'terminal'} />
      {!isAgent && <span class="visually-hidden">{t('Running:')}</span>}
      <span class="wait-label">{isAgent ? t('{0} is working', label) : label}</span> {time}
      {left && <Progress value={elapsedMs / usualMs!} />}
      {left && <span class="time-left"> {t('about {0} left', left)}</span>}
    </span>
  );
}

/** Runs on from the host's last word. It has a timer only while something runs. */
function useTicking(running: Wait[]): Wait[] {
  const toldAt = useMemo(() => performance.now(), [running]);
  const [, setTicks] = useState(0);
  const since = performance.now() - toldAt;
  const now = running.map((wait) => ({ ...wait, elapsedMs: wait.elapsedMs + since }));

  useLayoutEffect(() => {
    const waitMs = now[0] && 1000 - (now[0].elapsedMs % 1000);
    const timer = waitMs && window.setTimeout(() => setTicks((ticks) => ticks + 1), waitMs);
    return () => clearTimeout(timer);
  });
  return now.filter(({ elapsedMs, needsYou }) => needsYou || elapsedMs >= SHOWN_AFTER_MS);
}
