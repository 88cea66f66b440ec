import { window } from 'vscode';

/** A notification would turn `[text](command:id)` from a user's file into a live link. */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', '] (');
}

export function messageOf(error: unknown): string {
  return withoutLinks(error instanceof Error ? error.message : String(error));
}

export function showError(error: unknown): void {
  void window.showErrorMessage(messageOf(error));
}
