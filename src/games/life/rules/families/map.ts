// MAP rules, which list the outcome of every neighbourhood in base 64.
import { MIDDLE, NEIGHBOURHOODS } from '../neighbourhoods';
import type { Rule } from '../rule';
import { ruleOfTable, tableWhere } from '../tables';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const BITS_PER_DIGIT = 6;
/** The length tells the neighbourhood, and where the digits end: a slash is one of them. */
const NOTATION = /^MAP([a-z\d+/]{86}|[a-z\d+/]{22}|[a-z\d+/]{6})(?:==)?(?:\/(\d{1,3}))?$/i;

export function parseMap(text: string): Rule | undefined {
  const [, digits = '', statesText = '2'] = NOTATION.exec(text) ?? [];
  const neighbourhood = NEIGHBOURHOODS.find(
    ({ ring }) => Math.ceil(2 ** (ring.length + 1) / BITS_PER_DIGIT) === digits.length,
  );
  // A name such as Maplewood has the shape of the shortest.
  if (!neighbourhood || (digits.length < 22 && !text.startsWith('MAP'))) {
    return undefined;
  }
  const places = [...neighbourhood.ring, MIDDLE].sort();
  const table = tableWhere((cells) => {
    const index = places.reduce((bits, place) => 2 * bits + ((cells >> place) & 1), 0);
    const digit = DIGITS.indexOf(digits.charAt(Math.floor(index / BITS_PER_DIGIT)));
    return ((digit >> (BITS_PER_DIGIT - 1 - (index % BITS_PER_DIGIT))) & 1) === 1;
  });
  const states = Number(statesText);
  return ruleOfTable(
    `MAP${digits}${states === 2 ? '' : `/${states}`}`,
    table,
    neighbourhood,
    states,
  );
}
