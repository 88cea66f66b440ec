import type { MoveKind } from '../moves';
import type { Perk, RelicEntry } from '../perk';
import { BLEED, BLEED_RELICS } from './bleed';
import { BOSS_RELICS } from './boss';
import { COUNTER, COUNTER_RELICS } from './counter';
import { CRITICAL, CRITICAL_RELICS } from './critical';
import { FLURRY, FLURRY_RELICS } from './flurry';
import { GOLD, GOLD_RELICS } from './gold';
import { LAST_STAND, LAST_STAND_RELICS } from './lastStand';

/** So many relics of one family give its bond, and so many double it. */
export const RELICS_FOR_BOND = 3;
export const RELICS_FOR_DOUBLE_BOND = 5;

export const FAMILIES = {
  bleed: BLEED,
  counter: COUNTER,
  critical: CRITICAL,
  flurry: FLURRY,
  lastStand: LAST_STAND,
  gold: GOLD,
};
export type Family = keyof typeof FAMILIES;
export const FAMILY_KINDS = Object.keys(FAMILIES) as Family[];

const BY_FAMILY: Record<Family, object> = {
  bleed: BLEED_RELICS,
  counter: COUNTER_RELICS,
  critical: CRITICAL_RELICS,
  flurry: FLURRY_RELICS,
  lastStand: LAST_STAND_RELICS,
  gold: GOLD_RELICS,
};

const ENTRIES = {
  ...BLEED_RELICS,
  ...COUNTER_RELICS,
  ...CRITICAL_RELICS,
  ...FLURRY_RELICS,
  ...LAST_STAND_RELICS,
  ...GOLD_RELICS,
  ...BOSS_RELICS,
};

export type DescentRelic = keyof typeof ENTRIES;
export const DESCENT_RELICS: Record<DescentRelic, RelicEntry> = ENTRIES;
export const DESCENT_RELIC_KINDS = Object.keys(ENTRIES) as DescentRelic[];

const FAMILY_OF = new Map(
  FAMILY_KINDS.flatMap((family) => Object.keys(BY_FAMILY[family]).map((relic) => [relic, family])),
);

/** A boss's relic has none. */
export function familyOf(relic: DescentRelic): Family | undefined {
  return FAMILY_OF.get(relic);
}

export function moveOf(relic: DescentRelic): MoveKind | undefined {
  const entry = DESCENT_RELICS[relic];
  return 'move' in entry ? entry.move : undefined;
}

/** The families that are held, each with its count: the largest first, and of equals the one held longest. */
export function familiesIn(relics: readonly DescentRelic[]): [Family, number][] {
  const counts = new Map<Family, number>();
  for (const family of relics.map(familyOf).filter((each) => each !== undefined)) {
    counts.set(family, (counts.get(family) ?? 0) + 1);
  }
  return [...counts].sort(([, one], [, other]) => other - one);
}

/** A family's bond, held once or doubled. */
export interface Bond {
  family: Family;
  isDouble: boolean;
}

export function bondsOf(relics: readonly DescentRelic[]): Bond[] {
  return familiesIn(relics)
    .filter(([, count]) => count >= RELICS_FOR_BOND)
    .map(([family, count]) => ({ family, isDouble: count >= RELICS_FOR_DOUBLE_BOND }));
}

/** The bond that taking a relic would make, or double. */
export function bondMadeBy(
  relics: readonly DescentRelic[],
  relic: DescentRelic | undefined,
): Bond | undefined {
  const family = relic && familyOf(relic);
  const count = relics.filter((held) => familyOf(held) === family).length + 1;
  const isDouble = count === RELICS_FOR_DOUBLE_BOND;
  return family && (isDouble || count === RELICS_FOR_BOND) ? { family, isDouble } : undefined;
}

export function perkOfBond({ family, isDouble }: Bond): Perk {
  const { bond } = FAMILIES[family];
  return isDouble ? { ...bond, amount: 2 * bond.amount } : bond;
}
