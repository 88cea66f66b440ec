import { window } from 'vscode';
import type { Message } from '../../../games/messages';
import { formatCount } from '../../../protocol/life/numbers';
import type { GameSummary } from '../../app/game';
import { t, translate } from '../../ui/l10n';
import { withoutLinks } from '../../ui/plainText';
import type { State } from './save';

export function showNotes(notes: Message[]): void {
  if (notes.length > 0) {
    void window.showWarningMessage(withoutLinks(notes.map(translate).join(' ')));
  }
}

export function describeWorld({ name, rule, generation, population }: State): GameSummary {
  const cells = t(
    '{0} cell(s) at generation {1}',
    formatCount(BigInt(population)),
    formatCount(BigInt(generation)),
  );
  return name === undefined
    ? { text: t('{0}, {1}', t('Life, {0}', rule), cells) }
    : { title: name, text: cells };
}
