import { env, window } from 'vscode';
import { Refusal } from '../../games/messages';
import { t } from './l10n';
import { withoutLinks } from './plainText';

const BRIEFLY_MS = 4000;

/** What went wrong. A refusal from the rules is put into the user's language. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Refusal)) {
    return error instanceof Error ? error.message : String(error);
  }
  const reason = t(error.reason);
  return error.line === undefined ? reason : t('Line {0}: {1}', error.line, reason);
}

export function messageOf(error: unknown): string {
  return withoutLinks(causeOf(error));
}

export function showError(error: unknown): void {
  void window.showErrorMessage(messageOf(error));
}

export function showBriefly(text: string): void {
  window.setStatusBarMessage(text, BRIEFLY_MS);
}

/** Shows the error, if the job fails. */
export function reportFailure(job: PromiseLike<unknown> | void): void {
  job?.then(undefined, showError);
}

export async function copyToClipboard(text: string, confirmation: string): Promise<void> {
  await env.clipboard.writeText(text);
  showBriefly(confirmation);
}
