// What a search has found. It must stay small however long the search, so it keeps the kinds that
// came first, which are the common ones, and of the rest the most notable. A kind that has been
// dropped can never come back, so every count that it shows is whole.

/** Stands for a soup that did not settle, or left something that Census could not count. */
export const UNSETTLED = 'unsettled';

const FIRST_KINDS = 80;
const LATER_KINDS = 80;
/** An object is rare if no more than one soup in this many leaves it. */
const SOUPS_PER_RARE_OBJECT = 1000;

export type Kind = [apgcode: string, count: number, firstSoup: number];

export interface Tally {
  /** How many have been run, which is also the number of the next. */
  soups: number;
  objects: number;
  /** The first ones are in the order in which they came. */
  kinds: Kind[];
}

export const NO_TALLY: Tally = { soups: 0, objects: 0, kinds: [] };

/** `results` has the objects of each of the next soups. */
export function withSoups(tally: Tally, results: string[][]): Tally {
  const kinds = new Map(tally.kinds.map((kind) => [kind[0], kind]));
  for (const [at, codes] of results.entries()) {
    for (const code of codes) {
      const [, count, firstSoup] = kinds.get(code) ?? [code, 0, tally.soups + at];
      kinds.set(code, [code, count + 1, firstSoup]);
    }
  }
  const all = [...kinds.values()];
  const later = all.slice(FIRST_KINDS).sort(([first], [second]) => byNotability(first, second));
  return {
    soups: tally.soups + results.length,
    objects: tally.objects + results.flat().filter((code) => code !== UNSETTLED).length,
    kinds: [...all.slice(0, FIRST_KINDS), ...later.slice(0, LATER_KINDS)],
  };
}

/** The most notable first. */
export function rareKindsOf({ soups, kinds }: Tally): Kind[] {
  return kinds
    .filter(([, count]) => count * SOUPS_PER_RARE_OBJECT <= soups)
    .sort(([first], [second]) => byNotability(first, second));
}

/** What did not settle, spaceships, oscillators and still lifes; among each, the longer period or the larger. */
export function byNotability(first: string, second: string): number {
  const rankOf = (code: string): number => ['un', 'xq', 'xp', 'xs'].indexOf(code.slice(0, 2));
  const numberOf = (code: string): number => parseInt(code.slice(2)) || 0;
  return (
    rankOf(first) - rankOf(second) ||
    numberOf(second) - numberOf(first) ||
    second.length - first.length ||
    Number(first > second) - Number(first < second)
  );
}
