// What a seed deals on each stage: monsters, bonuses and relics.
import { type Dice, pick, Random, shuffled, succeeds } from '../../random';
import type { Rank } from '../fight/species';
import type { Monster } from '../fight/state';
import { type Bonus, type Range, rollIn, type Stat, STATS } from '../fight/stats';
import { MONSTERS, type Species } from '../monsters';
import { difficultyOf } from './levels';
import { BOSS_STAGE, BOSSES, speciesOn } from './monsters';
import { type Relic, RELIC_KINDS, RELICS } from './relics';

/** Winning the fight of one of these gives a relic. So does slaying an elite. */
export const RELIC_STAGES: readonly number[] = [2, 5, 8];
const RELICS_ON_OFFER = 3;

const FIRST_ELITE_STAGE = 3;
const PERCENT_OF_ELITES = 25;
const ELITE_FACTOR = 1.3;

const BONUS_RANGES: Record<Stat, Range> = {
  hitPoints: [20, 50],
  damage: [1, 10],
  multiplier: [10, 100],
  guard: [3, 10],
  run: [1, 3],
  double: [3, 7],
  defence: [1, 3],
  critical: [3, 7],
};

const STREAMS = { doors: 1, drop: 2, fight: 3, relics: 4, boss: 5 };

export interface Place {
  stage: number;
  level: number;
}

export interface Door {
  monster: Monster;
  bonus: Bonus;
}

/** What every cleared stage gives, by a kill or by an escape. */
export interface Growth {
  hitPoints: number;
  damage: number;
  defence: number;
}

/** Each stage has a generator for each purpose, so no fight can change a later door or drop. */
export function generatorFor(seed: number, stage: number, purpose: keyof typeof STREAMS): Random {
  return Random.fromSeed(seed, stage, STREAMS[purpose]);
}

/** The two doors never hide the same species. */
export function rollDoors(dice: Dice, place: Place): { left: Door; right: Door } {
  const [first, second] = shuffled(dice, speciesOn(place.stage));
  return { left: rollDoor(dice, place, first!), right: rollDoor(dice, place, second!) };
}

export function bossOf(seed: number): Species {
  return pick(generatorFor(seed, BOSS_STAGE, 'boss'), BOSSES);
}

export function rollMonster(dice: Dice, place: Place, species: Species, rank: Rank): Monster {
  const { stage, level } = place;
  const vary = (value: number, stat: 'hitPoints' | 'damage'): number => {
    const factor = MONSTERS[species][stat] * difficultyOf(level)[stat];
    const forRank = rank === 'elite' ? ELITE_FACTOR : 1;
    return Math.round((value * factor * forRank * dice.between(85, 115)) / 100);
  };
  const hitPoints = vary(14 + 14 * stage + 4.6 * stage ** 2, 'hitPoints');
  return {
    species,
    rank,
    hitPoints,
    fullHitPoints: hitPoints,
    damage: vary(4 + 5 * stage, 'damage'),
    multiplier: 150,
    defence: Math.floor(stage / 2),
    critical: 10,
  };
}

/** The seed shuffles the relics once and gives each stage its own, so none is offered twice. */
export function relicsOn(seed: number, stage: number): Relic[] {
  const deck = shuffled(generatorFor(seed, 0, 'relics'), RELIC_KINDS);
  const beforeBoss = deck.filter(helpsAgainstBoss).slice(-RELICS_ON_OFFER);
  const rest = deck.filter((relic) => !beforeBoss.includes(relic));
  const first = (stage - RELIC_STAGES[0]!) * RELICS_ON_OFFER;
  return stage === BOSS_STAGE - 1 ? beforeBoss : rest.slice(first, first + RELICS_ON_OFFER);
}

export function relicsFor(stage: number, { rank }: Monster): number {
  return Number(RELIC_STAGES.includes(stage)) + Number(rank === 'elite');
}

function helpsAgainstBoss(relic: Relic): boolean {
  return RELICS[relic].on !== 'run' && !RELICS[relic].extraHealing;
}

function rollDoor(dice: Dice, place: Place, species: Species): Door {
  const isElite = place.stage >= FIRST_ELITE_STAGE && succeeds(dice, PERCENT_OF_ELITES);
  const monster = rollMonster(dice, place, species, isElite ? 'elite' : 'common');
  const stat = pick(dice, STATS);
  return { monster, bonus: { stat, amount: rollIn(dice, BONUS_RANGES[stat]) } };
}
