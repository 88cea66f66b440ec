import { isOnBoard } from './focus';

/** In a browser these keys never reach VS Code's keybindings, so the page's own events stand in. */
export function onBoardClipboard(
  type: 'cut' | 'copy' | 'paste',
  handle: (data: DataTransfer | null) => void,
): void {
  document.addEventListener(type, (event) => {
    if (isOnBoard(document.activeElement)) {
      event.preventDefault();
      handle(event.clipboardData);
    }
  });
}
