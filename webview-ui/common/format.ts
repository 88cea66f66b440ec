import { type Message, Refusal } from '../../src/games/messages';
import { t } from './l10n';

const NUMBERS = new Intl.NumberFormat(document.documentElement.lang);

export function formatNumber(value: number | bigint): string {
  return NUMBERS.format(value);
}

/** With the language's own comma. */
export function formatList([first = '', ...rest]: string[]): string {
  return rest.reduce((list, item) => t('{0}, {1}', list, item), first);
}

export function translate({ template, values }: Message): string {
  return t(template, ...values);
}

/** What went wrong, in the user's language. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Refusal)) {
    return (error as Error).message;
  }
  const reason = translate(error.reason);
  return error.line === undefined ? reason : t('Line {0}: {1}', error.line, reason);
}
