import { window } from 'vscode';
import type { Message } from '../../games/messages';
import { formatCount } from '../../protocol/life/numbers';
import type { Summary } from '../game';
import { t, translate } from '../l10n';
import { withoutLinks } from '../plainText';
import type { State } from './saveKind';

export function showNotes(notes: Message[]): void {
  if (notes.length > 0) {
    void window.showWarningMessage(withoutLinks(notes.map(translate).join(' ')));
  }
}

export function describeWorld({ name, rule, generation, population }: State): Summary {
  const cells = t(
    '{0} cell(s) at generation {1}',
    formatCount(BigInt(population)),
    formatCount(BigInt(generation)),
  );
  return name === undefined
    ? { text: t('{0}, {1}', t('Life, {0}', rule), cells) }
    : { title: name, text: cells };
}
