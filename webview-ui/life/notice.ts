import { Watched } from '../common/watched';

const SHOWN_MS = 3000;

/** Why a key did nothing. It stands over the board for a moment. */
export const notice = new Watched<string | undefined>(undefined);
let timer: ReturnType<typeof setTimeout> | undefined;

export function showNotice(text: string): void {
  notice.set(text);
  clearTimeout(timer);
  timer = setTimeout(() => notice.set(undefined), SHOWN_MS);
}
