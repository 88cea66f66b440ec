// The banner over a game, for whatever has ended or needs the user.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { WorkView } from '../../src/protocol/common';
import { formatDuration } from '../../src/protocol/duration';
import { Icon } from './Button';
import { hostCommand } from './channel';
import { focusBoard } from './focus';
import { keyOf } from './keys';
import { t } from './l10n';
import { latestWork } from './work';

type Notice = WorkView['notices'][number];

/** An open dialog shows one of its own, since it makes the rest of the page inert. */
export function Banner(): VNode | null {
  const { notices } = latestWork.value;
  const banner = useRef<HTMLDivElement>(null);
  const isShown = notices.length > 0;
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
      {notices.map(NoticeLine)}
      <div class="banner-keys">
        <button type="button" class="button primary" onClick={hostCommand('goToTerminal')}>
          {notices[0]!.isInTerminal ? t('Go to Terminal') : t('Go There')}{' '}
          <kbd>{keyOf('goToTerminal')}</kbd>
        </button>
        <button type="button" class="button secondary" onClick={hostCommand('resume')}>
          {t('Resume')} <kbd>{t('Space')}</kbd>
        </button>
      </div>
    </div>
  );
}

function NoticeLine(notice: Notice): VNode {
  const [icon, heading, detail] = wordingOf(notice);
  return (
    <div class="notice-line">
      <Icon name={icon} />
      <strong class="wait-label" title={heading}>
        {heading}
      </strong>{' '}
      <span>{detail}</span>
    </div>
  );
}

function wordingOf(notice: Notice): [icon: string, heading: string, detail: string] {
  const { label, outcome, exitCode, durationMs } = notice;
  const time = formatDuration(durationMs);
  switch (outcome) {
    case 'needsYou':
      return ['bell-dot', t('{0} needs you', label), t('After {0} of work', time)];
    case 'done':
      return ['pass', t('{0} is done', label), t('After {0} of work', time)];
    case 'stopped':
      return ['bell', t('{0} is done, or has a question', label), t('After {0} of work', time)];
    case 'passed':
      return ['pass', label, t('Passed in {0}', time)];
    case 'noError':
      return ['check', label, t('Ended after {0}, with no error reported', time)];
    case 'ended':
      return ['info', label, t('Ended after {0}', time)];
    case 'failed':
      return exitCode === undefined
        ? ['error', label, t('Failed after {0}', time)]
        : ['error', label, t('Failed after {0}, with exit code {1}', time, exitCode)];
  }
}
