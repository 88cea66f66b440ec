import { t as lookUp } from '@vscode/l10n';
import { filled, type Value } from '../../src/games/messages';

/** The text in the user's language. It fills in the values itself, for the sake of Korean. */
export function t(template: string, ...values: Value[]): string {
  return filled(lookUp(template), values);
}
