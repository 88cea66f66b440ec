import { l10n } from 'vscode';
import { LifeError, type Message } from '../../games/life/errors';

export function translate({ template, values }: Message): string {
  return l10n.t(template, ...values);
}

/** Puts a refusal from the rules into the user's language. Other errors pass as they are. */
export function translated(error: unknown): Error {
  if (!(error instanceof LifeError)) {
    return error instanceof Error ? error : new Error(String(error));
  }
  const reason = translate(error.reason);
  return new Error(error.line === undefined ? reason : l10n.t('Line {0}: {1}', error.line, reason));
}
