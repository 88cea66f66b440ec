import { l10n } from 'vscode';
import { filled, type Message, type Value } from '../../games/messages';

/** The text in the user's language. It fills in the values itself, for the sake of Korean. */
export function t(template: string, ...values: Value[]): string {
  return filled(l10n.t(template), values);
}

export function translate({ template, values }: Message): string {
  return t(template, ...values);
}
