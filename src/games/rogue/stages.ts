import { type Dice, pick, Random } from '../random';
import { type Monster, rollMonster } from './monsters';
import { type Bonus, type Range, rollIn, type Stat, STATS } from './stats';

export const LAST_STAGE = 10;
export const HEALING_BETWEEN_STAGES = 50;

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

const STREAMS = { doors: 1, drop: 2, fight: 3 };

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

export function rollDoor(dice: Dice, stage: number): Door {
  const monster = rollMonster(dice, stage);
  const stat = pick(dice, STATS);
  return { monster, bonus: { stat, amount: rollIn(dice, BONUS_RANGES[stat]) } };
}

export function growthAfter(stage: number): Growth {
  return {
    hitPoints: HEALING_BETWEEN_STAGES,
    damage: Math.round(stage / 2),
    defence: Math.floor(stage / 2),
  };
}
