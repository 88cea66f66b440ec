// Birth and survival by the count of neighbours, or by their arrangement: B3/S23, B2o/S2m34H, 345/2/4.
import { formatConditions, parseConditions } from '../conditions';
import { CENTRE, MOORE, NEIGHBOURHOODS } from '../neighbourhoods';
import type { Rule } from '../rule';
import { ruleOfTable, tableWhere } from '../tables';

const LONGEST_NOTATION = 300;
const CONDITIONS = '[0-9acei-km-rtwyz-]*';
const BIRTH = `(?<birth>${CONDITIONS})`;
const SURVIVAL = `(?<survival>${CONDITIONS})`;
const STATES = '(?:/[cg]?(?<states>\\d+))?';
/** The neighbourhood's letter comes last, or just before the states. */
const SUFFIX = /[hv](?=$|\/[cg]?\d+$)/;

/** Tried in order, on lower-case text. */
const SPELLINGS = [
  `b${BIRTH}(?:/?s${SURVIVAL})?${STATES}`,
  `s${SURVIVAL}(?:/?b${BIRTH})?${STATES}`,
  `b${BIRTH}/${SURVIVAL}${STATES}`,
  `s${SURVIVAL}/${BIRTH}${STATES}`,
  `${BIRTH}/s${SURVIVAL}${STATES}`,
  `${SURVIVAL}/b?${BIRTH}${STATES}`,
  `g(?<states>\\d+)/?b${BIRTH}/?s${SURVIVAL}`,
].map((spelling) => new RegExp(`^${spelling}$`));

export function parseLifeLike(text: string): Rule | undefined {
  if (text.length > LONGEST_NOTATION) {
    return undefined;
  }
  // In B2S345C4 the capital shows that C is the count of states, and not Hensel's letter.
  const lowerCase = text
    .replace(/^(B\d*S\d*)C(\d+[HV]?)$/, '$1/$2')
    .toLowerCase()
    .replaceAll('_', '/');
  const suffix = SUFFIX.exec(lowerCase)?.[0].toUpperCase();
  const neighbourhood = NEIGHBOURHOODS.find((other) => other.suffix === suffix) ?? MOORE;
  const bare = lowerCase.replace(SUFFIX, '');
  const parts = SPELLINGS.map((spelling) => spelling.exec(bare)?.groups).find(Boolean);
  const birth = parts && parseConditions(parts.birth ?? '', neighbourhood);
  const survival = parts && parseConditions(parts.survival ?? '', neighbourhood);
  if (!birth || !survival) {
    return undefined;
  }
  const states = Number(parts.states ?? 2);
  const [born, survives] = [birth, survival].map((set) => formatConditions(set, neighbourhood));
  const name = states === 2 ? `B${born}/S${survives}` : `${survives}/${born}/${states}`;
  const table = tableWhere((cells) =>
    (cells & CENTRE ? survival : birth).has(neighbourhood.nameOf(cells)),
  );
  return ruleOfTable(name + neighbourhood.suffix, table, neighbourhood, states);
}
