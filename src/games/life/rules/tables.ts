// Turns a rule into what the kernels run.
import { CENTRE, nameOf, neighbourCount, WHOLE_NEIGHBOURHOOD } from './neighbourhoods';
import type { Rule } from './rule';

/** For each of the 512 neighbourhoods, whether its centre is alive next. */
export type Table = readonly boolean[];

/** Asks one cell, and goes on to an earlier outcome: 0 is dead, 1 alive, n + 2 decision n. */
export type Decision = readonly [cell: number, ifDead: number, ifAlive: number];

/** The order of asking. Going round the ring keeps the diagrams of isotropic rules small. */
const ASKING_ORDER = [4, 0, 1, 2, 5, 8, 7, 6, 3];

/**
 * The tables for even and for odd generations. In neither does empty space come alive: with B0
 * and S8 the world is held inverted, and with B0 alone it is inverted on odd generations.
 */
export function tablesOf({ birth, survival }: Rule): [even: Table, odd: Table] {
  const table = Array.from({ length: WHOLE_NEIGHBOURHOOD + 1 }, (_, neighbourhood) =>
    (neighbourhood & CENTRE ? survival : birth).has(nameOf(neighbourhood)),
  );
  if (!birth.has('0')) {
    return [table, table];
  }
  const fromInverted = table.toReversed();
  const toInverted = (outcomes: Table): Table => outcomes.map((isAlive) => !isAlive);
  return survival.has('8')
    ? [toInverted(fromInverted), toInverted(fromInverted)]
    : [toInverted(table), fromInverted];
}

export function alternates({ birth, survival }: Rule): boolean {
  return birth.has('0') && !survival.has('8');
}

/** The 18 coefficients that src/kernels/totalistic.ts describes, if counts alone decide. */
export function polynomialOf(table: Table): boolean[] | undefined {
  const terms: boolean[] = [];
  for (const [neighbourhood, isAlive] of table.entries()) {
    const term = 2 * neighbourCount(neighbourhood) + (neighbourhood & CENTRE ? 1 : 0);
    if (terms[term] === !isAlive) {
      return undefined;
    }
    terms[term] = isAlive;
  }
  // From outcomes to coefficients: each term cancels those that it contains.
  for (const bit of [1, 2, 4, 8, 16]) {
    for (const term of terms.keys()) {
      if (term & bit) {
        terms[term] = terms[term] !== terms[term ^ bit];
      }
    }
  }
  return terms;
}

/** A reduced binary decision diagram. The last decision is the first to be asked. */
export function diagramOf(table: Table): Decision[] {
  const decisions: Decision[] = [];
  const outcomes = new Map<string, number>();

  const decide = (depth: number, neighbourhood: number): number => {
    const cell = ASKING_ORDER[depth];
    if (cell === undefined) {
      return Number(table[neighbourhood]);
    }
    const ifDead = decide(depth + 1, neighbourhood);
    const ifAlive = decide(depth + 1, neighbourhood | (1 << cell));
    // The kernel needs one decision at least, even when nothing depends on it.
    if (ifDead === ifAlive && depth > 0) {
      return ifDead;
    }
    const decision = [cell, ifDead, ifAlive] as const;
    const outcome = outcomes.get(decision.join()) ?? decisions.push(decision) + 1;
    outcomes.set(decision.join(), outcome);
    return outcome;
  };
  decide(0, 0);
  return decisions;
}
