// What a screen reader is told. Of quick changes only the last is worth hearing.
const QUIET_MS = 120;

const pending = new Map<string, string>();
let region: HTMLElement | undefined;
let timer: number | undefined;

/** A live region must be in the page before anything is put into it. */
export function mountAnnouncer(): void {
  region = document.body.appendChild(document.createElement('div'));
  region.className = 'visually-hidden announcer';
  region.setAttribute('aria-live', 'polite');
}

/** A later text replaces an earlier one on the same topic that has not been said yet. */
export function announce(topic: string, text: string): void {
  pending.set(topic, text);
  clearTimeout(timer);
  timer = window.setTimeout(say, QUIET_MS);
}

function say(): void {
  // A new element each time, so that the same words are said again.
  const line = document.createElement('p');
  line.textContent = [...pending.values()].join(' ');
  region?.replaceChildren(line);
  pending.clear();
}
