import { announce } from '../common/announcer';
import { signal } from '@preact/signals';
import { status } from './state';

const SHOWN_MS = 3000;

/** Why a key did nothing. It stands over the board for a moment. */
export const notice = signal<string | undefined>(undefined);
let timer: ReturnType<typeof setTimeout> | undefined;

export function showNotice(text: string): void {
  announce('description', text);
  notice.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => (notice.value = undefined), SHOWN_MS);
}

/** Gives whether the file takes no edit just now, and if so says why. */
export function refusesEdit(): boolean {
  const lock = status.value?.lock;
  if (lock) {
    showNotice(lock.reason);
  }
  return lock !== undefined;
}
