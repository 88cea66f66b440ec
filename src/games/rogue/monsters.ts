import { type Dice, pick, succeeds } from '../random';
import type { Fighter } from './stats';

export const INTENTS = ['strike', 'heavy', 'windUp', 'brace'] as const;
export type IntentKind = (typeof INTENTS)[number];

const COMMON_SPECIES = ['ogre', 'skeleton', 'golem', 'bat'] as const;
export const SPECIES = [...COMMON_SPECIES, 'dragon'] as const;
export type Species = (typeof SPECIES)[number];

export const RANKS = ['common', 'elite', 'boss'] as const;
export type Rank = (typeof RANKS)[number];

/** The intents that each species repeats, in order. */
export const CYCLES: Record<Species, readonly IntentKind[]> = {
  ogre: ['strike', 'windUp', 'heavy'],
  skeleton: ['strike', 'strike', 'windUp', 'heavy'],
  golem: ['brace', 'strike', 'windUp', 'heavy', 'strike'],
  bat: ['strike', 'strike', 'strike', 'windUp'],
  dragon: ['strike', 'windUp', 'heavy', 'brace', 'strike', 'heavy'],
};

const RANK_FACTORS: Record<Rank, { hitPoints: number; damage: number }> = {
  common: { hitPoints: 1, damage: 1 },
  elite: { hitPoints: 1.4, damage: 1.4 },
  boss: { hitPoints: 1.5, damage: 1 },
};

const FIRST_ELITE_STAGE = 3;
const PERCENT_OF_ELITES = 25;

export interface Monster extends Fighter {
  species: Species;
  rank: Rank;
  fullHitPoints: number;
}

export function rollMonster(dice: Dice, stage: number): Monster {
  const species = pick(dice, COMMON_SPECIES);
  const isElite = stage >= FIRST_ELITE_STAGE && succeeds(dice, PERCENT_OF_ELITES);
  return rollStats(dice, stage, species, isElite ? 'elite' : 'common');
}

export function rollBoss(dice: Dice, stage: number): Monster {
  return rollStats(dice, stage, 'dragon', 'boss');
}

/** Turns count from 1. */
export function intentOnTurn(species: Species, turn: number): IntentKind {
  const cycle = CYCLES[species];
  return cycle[(turn - 1) % cycle.length]!;
}

function rollStats(dice: Dice, stage: number, species: Species, rank: Rank): Monster {
  const vary = (value: number): number => Math.round((value * dice.between(85, 115)) / 100);
  const hitPoints = vary((8 + 24 * stage) * RANK_FACTORS[rank].hitPoints);
  return {
    species,
    rank,
    hitPoints,
    fullHitPoints: hitPoints,
    damage: vary((3 + 3.8 * stage) * RANK_FACTORS[rank].damage),
    multiplier: 150,
    defence: Math.floor(stage / 2),
    critical: 10,
  };
}
