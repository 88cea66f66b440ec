import type { Dice } from '../../../../random';
import { type Rank, RANKS, type SpeciesEntry } from '../../../fight/species';
import type { Monster } from '../../../fight/state';
import { percentOf } from '../../../fight/trait';
import { descentDifficultyOf } from '../levels';
import { CATACOMBS } from './catacombs';
import { FURNACE } from './furnace';
import { GROTTO } from './grotto';

const ENTRIES = {
  ...CATACOMBS.common,
  ...CATACOMBS.elite,
  ...CATACOMBS.boss,
  ...GROTTO.common,
  ...GROTTO.elite,
  ...GROTTO.boss,
  ...FURNACE.common,
  ...FURNACE.elite,
  ...FURNACE.boss,
};

export type DescentSpecies = keyof typeof ENTRIES;
export const DESCENT_MONSTERS: Record<DescentSpecies, SpeciesEntry> = ENTRIES;
export const DESCENT_SPECIES = Object.keys(ENTRIES) as DescentSpecies[];

/** Acts count from 1. */
export const ACTS = [CATACOMBS, GROTTO, FURNACE];
export const LAST_ACT = ACTS.length;

/** A common monster at the start of each act. */
const USUAL_BY_ACT = [
  { hitPoints: 72, damage: 5.7, defence: 0 },
  { hitPoints: 215, damage: 15.5, defence: 1 },
  { hitPoints: 600, damage: 30, defence: 2 },
];
const BY_RANK = {
  common: { hitPoints: 1, damage: 1 },
  elite: { hitPoints: 1.45, damage: 1.2 },
  boss: { hitPoints: 2.1, damage: 1.1 },
};
const GROWTH_PER_ROW = { hitPoints: 0.05, damage: 0.03 };

export function speciesIn(act: number, rank: Rank): DescentSpecies[] {
  return Object.keys(ACTS[act - 1]![rank]) as DescentSpecies[];
}

export function rankOf(species: DescentSpecies): Rank {
  return RANKS.find((rank) => ACTS.some((act) => species in act[rank]))!;
}

/** Rows count from 0. */
export function monsterAt(
  dice: Dice,
  { act, level }: { act: number; level: number },
  row: number,
  species: DescentSpecies,
): Monster {
  const [usual, rank, difficulty] = [
    USUAL_BY_ACT[act - 1]!,
    rankOf(species),
    descentDifficultyOf(level),
  ];
  const scaled = (stat: 'hitPoints' | 'damage'): number =>
    usual[stat] *
    ENTRIES[species][stat] *
    BY_RANK[rank][stat] *
    difficulty[stat] *
    (1 + GROWTH_PER_ROW[stat] * row);
  const forLevel = rank === 'common' ? 1 : difficulty.greatHitPoints;
  const hitPoints = percentOf(scaled('hitPoints') * forLevel, dice.between(92, 108));
  return {
    species,
    rank,
    hitPoints,
    fullHitPoints: hitPoints,
    damage: Math.round(scaled('damage')),
    multiplier: 140,
    defence: usual.defence,
    critical: 10,
  };
}
