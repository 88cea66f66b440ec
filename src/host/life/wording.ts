import { l10n, window } from 'vscode';
import { LifeError, type Message } from '../../games/life/errors';
import { formatCount } from '../../protocol/life/numbers';
import { withoutLinks } from '../errors';
import type { State } from './saveKind';

const BRIEFLY_MS = 4000;

function translate({ template, values }: Message): string {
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

export function showNotes(notes: Message[]): void {
  if (notes.length > 0) {
    void window.showWarningMessage(withoutLinks(notes.map(translate).join(' ')));
  }
}

export function showBriefly(text: string): void {
  window.setStatusBarMessage(text, BRIEFLY_MS);
}

export function describeWorld({ name, rule, generation, population }: State): string {
  return l10n.t(
    '{0}, {1} cells at generation {2}',
    name ?? l10n.t('Life, {0}', rule),
    formatCount(BigInt(population)),
    formatCount(BigInt(generation)),
  );
}
