import { CENTRE, nameOf, WHOLE_NEIGHBOURHOOD } from './neighbourhoods';
import type { Rule } from './rule';

/** For each of the 512 neighbourhoods, whether its centre is alive next. */
export type Table = readonly boolean[];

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
