// VS Code focuses a page in two steps: first a frame of its own around the page, and 50 ms later the
// page. It drops the second step if a late report of an earlier blur arrives in between, as when a
// picker closes soon after it opened. No key works in that frame, and no event tells the host.

/** VS Code's own step comes first. Taking the focus sooner would close a picker that opens meanwhile. */
const HANDOVER_MS = 200;

/** Takes the focus when VS Code has left it in the outer frame. */
export function finishFocusHandovers(): void {
  // The frame passes on the host's messages. Nothing else leads to it, since `parent` is replaced.
  const onMessage = ({ source, origin }: MessageEvent): void => {
    if (source && origin === window.origin) {
      window.removeEventListener('message', onMessage);
      watchOuterFrame(source as Window);
    }
  };
  window.addEventListener('message', onMessage);
}

function watchOuterFrame(outer: Window): void {
  let timer: number | undefined;
  const awaitHandover = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      if (outer.document.hasFocus() && !document.hasFocus()) {
        window.focus();
      }
    }, HANDOVER_MS);
  };
  outer.addEventListener('focus', awaitHandover);
  // A dock's frame outlives its pages, and would keep each of them in memory.
  window.addEventListener('pagehide', () => outer.removeEventListener('focus', awaitHandover));
  awaitHandover();
}
