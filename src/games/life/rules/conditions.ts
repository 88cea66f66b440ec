import type { Neighbourhood } from './neighbourhoods';

/** The neighbourhoods, by name (`0`, `2a`, `3k`), in which a cell is born or survives. */
export type Conditions = ReadonlySet<string>;

/** Reads lower-case text such as `23` or `2-a34q`. Gives nothing when it is not that. */
export function parseConditions(
  text: string,
  neighbourhood: Neighbourhood,
): Conditions | undefined {
  const terms = [...text.matchAll(/([0-8])(-?)([a-z]*)/gy)];
  if (terms.map(([term]) => term).join('') !== text) {
    return undefined;
  }
  const conditions = new Set<string>();
  for (const [, digit, minus, given = ''] of terms) {
    const count = Number(digit);
    const letters = neighbourhood.lettersFor(count);
    if (
      count > neighbourhood.ring.length ||
      [...given].some((letter) => !letters.includes(letter))
    ) {
      return undefined;
    }
    const isListed = (name: string): boolean => name.length > 1 && given.includes(name.charAt(1));
    const isWanted = (name: string): boolean =>
      minus || !given ? !isListed(name) : isListed(name);
    namesFor(count, neighbourhood)
      .filter(isWanted)
      .forEach((name) => conditions.add(name));
  }
  return conditions;
}

/** The shortest spelling, as Golly writes it. */
export function formatConditions(conditions: Conditions, neighbourhood: Neighbourhood): string {
  const terms = Array.from({ length: neighbourhood.ring.length + 1 }, (_, count) => {
    const present = namesFor(count, neighbourhood).filter((name) => conditions.has(name));
    const absent = namesFor(count, neighbourhood).filter((name) => !conditions.has(name));
    const letters = (names: string[]): string => names.map((name) => name.slice(1)).join('');
    if (present.length === 0 || absent.length === 0) {
      return present.length === 0 ? '' : String(count);
    }
    return present.length <= absent.length + 1
      ? `${count}${letters(present)}`
      : `${count}-${letters(absent)}`;
  });
  return terms.join('');
}

function namesFor(count: number, neighbourhood: Neighbourhood): string[] {
  const letters = neighbourhood.lettersFor(count);
  return letters.length > 0 ? letters.map((letter) => `${count}${letter}`) : [String(count)];
}
