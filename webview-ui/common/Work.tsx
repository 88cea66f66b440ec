// The user's work as a game shows it: what is running, and the banner for what has ended.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { WorkView } from '../../src/protocol/common';
import { Icon } from './Button';
import { focusBoard } from './focus';
import { formatDuration } from './format';
import { commonChannel, hostCommand } from './channel';
import { keyOf } from './keys';
import { t } from './l10n';
import { signal } from '@preact/signals';

/** A quicker command would only flicker. */
const SHOWN_AFTER_MS = 1000;

type Ending = WorkView['endings'][number];

/** Heard from the start, since the host tells it before the game has anything to draw. */
export const latestWork = signal<WorkView>({ running: [], endings: [] });
commonChannel.listen((message) => message.type === 'work' && (latestWork.value = message.work));

/** Runs on from the host's last word. It has a timer only while something runs. */
export function useRunning(running: WorkView['running']): WorkView['running'] {
  const toldAt = useMemo(() => performance.now(), [running]);
  const [, setTicks] = useState(0);
  const since = performance.now() - toldAt;
  const now = running.map((wait) => ({ ...wait, elapsedMs: wait.elapsedMs + since }));

  useLayoutEffect(() => {
    const newest = now[now.length - 1];
    const waitMs = newest && 1000 - (newest.elapsedMs % 1000);
    const timer = waitMs && window.setTimeout(() => setTicks((ticks) => ticks + 1), waitMs);
    return () => clearTimeout(timer);
  });
  return now.filter(({ elapsedMs }) => elapsedMs >= SHOWN_AFTER_MS);
}

export function Running({ waits }: { waits: WorkView['running'] }): VNode | null {
  const [newest, ...others] = waits.toReversed();
  return newest ? (
    <span class="running" role="timer" title={waits.map(({ label }) => label).join('\n')}>
      <Icon name="terminal" />
      <span class="visually-hidden">{t('Running:')}</span>
      <span class="wait-label">{newest.label}</span> <span>{formatDuration(newest.elapsedMs)}</span>
      {others.length > 0 && <span> {t('+{0} more', others.length)}</span>}
    </span>
  ) : null;
}

export function hasBanner(): boolean {
  return latestWork.value.endings.length > 0;
}

/** An open dialog shows one of its own, since it makes the rest of the page inert. */
export function Banner(): VNode | null {
  const { endings } = latestWork.value;
  const banner = useRef<HTMLDivElement>(null);
  const isShown = endings.length > 0;
  // Its keys work on the board, and in a dialog on the banner itself, which borrows the focus.
  const takeKeys = (): void =>
    banner.current?.closest('dialog') ? banner.current.focus() : focusBoard();
  useLayoutEffect(() => {
    const before = document.activeElement;
    // The focus is never taken from outside the page.
    if (isShown && document.hasFocus()) {
      takeKeys();
    }
    return () => {
      if (
        isShown &&
        document.hasFocus() &&
        before instanceof HTMLElement &&
        before.closest('dialog')
      ) {
        before.focus();
      }
    };
  }, [isShown]);
  if (!isShown) {
    return null;
  }
  return (
    <div class="banner" role="alert" tabIndex={-1} ref={banner} onClick={takeKeys}>
      {endings.map(EndingLine)}
      <div class="banner-keys">
        <button type="button" class="button primary" onClick={hostCommand('goToTerminal')}>
          {t('Go to Terminal')} <kbd>{keyOf('goToTerminal')}</kbd>
        </button>
        <button type="button" class="button secondary" onClick={hostCommand('resume')}>
          {t('Resume')} <kbd>{t('Space')}</kbd>
        </button>
      </div>
    </div>
  );
}

function EndingLine(ending: Ending): VNode {
  const { label } = ending;
  const { icon, verdict } = outcomeOf(ending);
  return (
    <div class="ending-line">
      <Icon name={icon} />
      <strong class="wait-label" title={label}>
        {label}
      </strong>{' '}
      <span>{verdict}</span>
    </div>
  );
}

function outcomeOf({ exitCode, durationMs }: Ending): { icon: string; verdict: string } {
  const time = formatDuration(durationMs);
  switch (exitCode) {
    case undefined:
      return { icon: 'info', verdict: t('Ended after {0}', time) };
    case 0:
      return { icon: 'pass', verdict: t('Passed in {0}', time) };
    default:
      return { icon: 'error', verdict: t('Failed after {0}, with exit code {1}', time, exitCode) };
  }
}
