import { signal } from '@preact/signals';
import type { FocusPlace } from '../../src/protocol/common';
import { commonChannel } from './channel';

/** The element that takes the game's keys carries this attribute. */
const BOARD = '[data-board]';
const EDITING_KEYS = ['a', 'z', 'y'];
const SCROLLING_KEYS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Space'];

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

export function isOnBoard(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest(BOARD) !== null;
}

export const focusPlace = signal<FocusPlace>('outside');

/** Keeps the host and `focusPlace` told where the focus is, and answers when the host asks. */
export function watchFocus(): void {
  let isByPointer = false;
  const report = (): void => {
    adoptStrayFocus();
    const within = isOnBoard(document.activeElement) ? 'board' : 'controls';
    const place = document.hasFocus() ? within : 'outside';
    if (place !== focusPlace.peek()) {
      focusPlace.value = place;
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
    if (message.type === 'focusBoard') {
      focusBoard();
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

/**
 * VS Code hears every keydown that bubbles to the window, even with `preventDefault`. So the
 * keys that are not for the game are stopped here.
 */
export function guardKeys(allowsRepeat: () => boolean): void {
  document.addEventListener('keydown', (event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey || /^F\d+$/.test(event.key);
    if (isShortcut) {
      // Select All, Undo and Redo are game keys too. In a field the browser does them by itself.
      if (!isOnBoard(event.target) && EDITING_KEYS.includes(event.key.toLowerCase())) {
        event.stopPropagation();
      } else if (isOnBoard(event.target) && event.key === 'a') {
        event.preventDefault();
      }
      return;
    }
    const pressesButton =
      event.target instanceof HTMLButtonElement && ['Enter', ' '].includes(event.key);
    const isUnwantedRepeat =
      event.repeat && (!allowsRepeat() || ['Escape', 'Enter'].includes(event.key));
    const isForGame = isOnBoard(event.target) && !pressesButton;

    if (!isForGame || isUnwantedRepeat) {
      event.stopPropagation();
    }
    if (isForGame ? SCROLLING_KEYS.includes(event.code) : pressesButton && event.repeat) {
      event.preventDefault();
    }
    if (event.key === 'Escape' && !isForGame) {
      focusBoard();
    }
  });
}

/** The keybinding is Shift+/, and many keyboard layouts have their question mark elsewhere. */
export function onQuestionMark(handle: () => void): void {
  document.addEventListener('keydown', (event) => {
    const isKeybinding = event.shiftKey && event.code === 'Slash';
    if (event.key === '?' && !isKeybinding && isOnBoard(event.target)) {
      event.stopPropagation();
      handle();
    }
  });
}
