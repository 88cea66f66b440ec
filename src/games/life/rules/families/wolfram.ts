// Wolfram's elementary rules. Each row is worked out from the one above, and no cell ever dies.
import { message, Refusal } from '../../../messages';
import { CENTRE, MOORE } from '../neighbourhoods';
import type { Rule } from '../rule';
import { ruleOfTable, tableWhere } from '../tables';

export function parseWolfram(text: string): Rule | undefined {
  if (!/^W\d{1,9}$/i.test(text)) {
    return undefined;
  }
  const number = Number(text.slice(1));
  if (number % 2 === 1 || number > 254) {
    throw new Refusal(message('A Wolfram rule has an even number from 0 to 254, not {0}.', number));
  }
  const table = tableWhere((cells) => {
    const above = ((cells & 1) << 2) | (cells & 2) | ((cells & 4) >> 2);
    return (cells & CENTRE) !== 0 || ((number >> above) & 1) === 1;
  });
  return ruleOfTable(`W${number}`, table, MOORE);
}
