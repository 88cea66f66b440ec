import { signal } from '@preact/signals';
import type { FocusPlace } from '../../src/protocol/common';
import { commonChannel } from './channel';

/** The element that takes the game's keys carries this attribute. */
const BOARD = '[data-board]';

/** Does nothing while a dialog is open: the rest of the page is inert. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>(BOARD)?.focus({ preventScroll: true });
}

/** Takes up a focus that the page has but nothing in it holds. It never takes it from VS Code. */
export function adoptStrayFocus(): void {
  if (document.hasFocus() && document.activeElement === document.body) {
    focusBoard();
  }
}

/** Moves the focus so many places along a list, and round its ends. */
export function stepFocus(items: HTMLElement[], step: number): void {
  const index = items.findIndex((item) => item === document.activeElement);
  items.at((index + step) % items.length)?.focus();
}

export function isOnBoard(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest(BOARD) !== null;
}

/** It stays `outside` until the host has heard that the page has the focus: no key works before that. */
export const focusPlace = signal<FocusPlace>('outside');

/** Keeps the host and `focusPlace` told where the focus is, and answers when the host asks. */
export function watchFocus(): void {
  let isByPointer = false;
  let reported: FocusPlace = 'outside';
  let unheard = 0;
  const showPlace = (): void => {
    if (unheard === 0 || focusPlace.peek() !== 'outside') {
      focusPlace.value = reported;
    }
  };
  const report = (): void => {
    adoptStrayFocus();
    const within = isOnBoard(document.activeElement) ? 'board' : 'controls';
    const place = document.hasFocus() ? within : 'outside';
    if (place !== reported) {
      reported = place;
      unheard++;
      showPlace();
      commonChannel.post({ type: 'focus', place, isByPointer });
    }
  };
  // Within `focusout` the next holder is not yet known.
  const reportSoon = (): void => void setTimeout(report);
  window.addEventListener('pointerdown', () => (isByPointer = true), { capture: true });
  // A click from before the focus left does not explain its return.
  window.addEventListener('blur', () => (isByPointer = false));
  window.addEventListener('focus', report);
  window.addEventListener('focusin', report);
  window.addEventListener('blur', reportSoon);
  window.addEventListener('focusout', reportSoon);
  commonChannel.listen((message) => {
    // The request may come late, as when a pattern has loaded, and must not close a menu in use.
    if (message.type === 'focusBoard' && !document.activeElement?.closest('[role=menu]')) {
      focusBoard();
    } else if (message.type === 'focusHeard') {
      unheard--;
      showPlace();
    } else if (message.type === 'reportFocus') {
      report();
      commonChannel.post({
        type: 'focusReport',
        round: message.round,
        hasFocus: document.hasFocus(),
      });
    }
  });
  reportSoon();
}
