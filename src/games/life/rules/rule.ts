import { message, Refusal } from '../../messages';
import { MOST_STATES } from '../limits';
import { type Conditions, formatConditions, parseConditions } from './conditions';
import { formatGrid, type Grid, parseGrid, UNBOUNDED } from './grid';
import { ruleCalled } from './names';

/** In the order of the kernels' enum. */
export const FAMILIES = ['twoState', 'generations', 'history'] as const;

export interface Rule {
  family: (typeof FAMILIES)[number];
  birth: Conditions;
  survival: Conditions;
  states: number;
  grid: Grid;
}

const LONGEST_RULE = 300;
const CONDITIONS = '[0-9acei-knqrtwyz-]*';
const BIRTH = `(?<birth>${CONDITIONS})`;
const SURVIVAL = `(?<survival>${CONDITIONS})`;
const STATES = '(?:/[cg]?(?<states>\\d+))?';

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

export const CONWAY = parseRule('B3/S23');

/** Reads a rule, with or without a grid, in any of its usual spellings. */
export function parseRule(text: string): Rule {
  const [name = '', ...suffixes] = text.replace(/\s/g, '').split(':');
  const transitions = name.length > LONGEST_RULE ? undefined : parseTransitions(name);
  if (!transitions) {
    throw new Refusal(
      message(
        'The rule "{0}" is not one that Recess runs. It runs Life-like (B3/S23), isotropic (B2-a/S12) and Generations (345/2/4) rules, and LifeHistory.',
        text.trim(),
      ),
    );
  }
  if (transitions.states < 2 || transitions.states > MOST_STATES) {
    throw new Refusal(message('The rule "{0}" must have 2 to {1} states.', name, MOST_STATES));
  }
  if (transitions.states > 2 && transitions.birth.has('0')) {
    throw new Refusal(message('The rule "{0}" has B0, which needs a rule of two states.', name));
  }
  const suffix = suffixes.join(':');
  return { ...transitions, grid: suffix ? parseGrid(suffix) : UNBOUNDED };
}

/** Golly's spelling, with the grid. */
export function formatRule(rule: Rule): string {
  const birth = formatConditions(rule.birth);
  const survival = formatConditions(rule.survival);
  const name = {
    twoState: `B${birth}/S${survival}`,
    generations: `${survival}/${birth}/${rule.states}`,
    history: 'LifeHistory',
  }[rule.family];
  return name + formatGrid(rule.grid);
}

/** The planes of bits that the rule's states take. */
export function planesOf({ states }: Pick<Rule, 'states'>): number {
  return 32 - Math.clz32(states - 1);
}

export function isAlive({ family }: Pick<Rule, 'family'>, state: number): boolean {
  return family === 'history' ? state % 2 === 1 : state === 1;
}

function parseTransitions(name: string): Omit<Rule, 'grid'> | undefined {
  const text = ruleCalled(name) ?? name;
  if (text === 'LifeHistory') {
    return { ...CONWAY, family: 'history', states: 7 };
  }
  // In B2S345C4 the capital shows that C is the count of states, and not Hensel's letter.
  const plain = text.replace(/^(B\d*\/?S\d*)C(\d+)$/, (all, rule: string, states: string) =>
    rule.includes('/') ? all : `${rule}/${states}`,
  );
  const lowerCase = plain.toLowerCase().replaceAll('_', '/');
  const parts = SPELLINGS.map((spelling) => spelling.exec(lowerCase)?.groups).find(Boolean);
  const birth = parts && parseConditions(parts.birth ?? '');
  const survival = parts && parseConditions(parts.survival ?? '');
  if (!birth || !survival) {
    return undefined;
  }
  const states = Number(parts.states ?? 2);
  return { family: states > 2 ? 'generations' : 'twoState', birth, survival, states };
}
