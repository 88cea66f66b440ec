import { window } from 'vscode';

/** Made safe for a notification, which would turn `[text](command:id)` into a live link. */
export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.replaceAll('](', '] (');
}

export function showError(error: unknown): void {
  void window.showErrorMessage(messageOf(error));
}
