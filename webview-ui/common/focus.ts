import { commonLine } from './hostLine';

/** The element that takes the game's keys carries this attribute. */
const BOARD = '[data-board]';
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

/** Tells the host, and `onChange`, whether the board has the focus. */
export function watchFocus(onChange: (isFocused: boolean) => void): void {
  let reported: boolean | undefined;
  const report = (): void => {
    adoptStrayFocus();
    const isFocused = document.hasFocus() && isOnBoard(document.activeElement);
    if (isFocused !== reported) {
      reported = isFocused;
      commonLine.post({ type: 'focus', isOnBoard: isFocused });
      onChange(isFocused);
    }
  };
  // Within `focusout` the next holder is not yet known.
  const reportSoon = (): void => void setTimeout(report);
  window.addEventListener('focus', report);
  window.addEventListener('focusin', report);
  window.addEventListener('blur', reportSoon);
  window.addEventListener('focusout', reportSoon);
  reportSoon();
}

/**
 * VS Code hears every keydown that bubbles to the window, even with `preventDefault`, and its
 * context key lags the focus. So the keys that are not for the game are stopped here.
 */
export function guardKeys(allowsRepeat: boolean): void {
  document.addEventListener('keydown', (event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey || /^F\d+$/.test(event.key);
    if (isShortcut) {
      return;
    }
    const pressesButton =
      event.target instanceof HTMLButtonElement && ['Enter', ' '].includes(event.key);
    const isUnwantedRepeat =
      event.repeat && (!allowsRepeat || ['Escape', 'Enter'].includes(event.key));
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
