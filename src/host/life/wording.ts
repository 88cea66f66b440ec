import { window } from 'vscode';
import type { Message } from '../../games/messages';
import { formatCount } from '../../protocol/life/numbers';
import { t, translate } from '../l10n';
import { withoutLinks } from '../plainText';
import type { State } from './saveKind';

export function showNotes(notes: Message[]): void {
  if (notes.length > 0) {
    void window.showWarningMessage(withoutLinks(notes.map(translate).join(' ')));
  }
}

export function describeWorld({ name, rule, generation, population }: State): string {
  return t(
    '{0}, {1} cell(s) at generation {2}',
    name ?? t('Life, {0}', rule),
    formatCount(BigInt(population)),
    formatCount(BigInt(generation)),
  );
}
