import fc from 'fast-check';
import assert from 'node:assert/strict';
import type { Dice } from '../../src/games/random';
import { HERO_KINDS, HEROES } from '../../src/games/rogue/classic/heroes';
import { LEVELS } from '../../src/games/rogue/classic/levels';
import { RELIC_KINDS } from '../../src/games/rogue/classic/relics';
import { startRun } from '../../src/games/rogue/classic/run';
import { type Fight, type Intent, type Monster, NO_MARKS } from '../../src/games/rogue/fight/state';
import type { Champion, Trait } from '../../src/games/rogue/fight/trait';

export const SUCCESS = 1;
export const FAILURE = 100;

export const OGRE: Monster = {
  ...{ species: 'ogre', rank: 'common', hitPoints: 100, fullHitPoints: 100 },
  ...{ damage: 20, multiplier: 150, defence: 2, critical: 10 },
};

export function heroWith(...traits: Trait[]): Champion {
  return {
    stats: { ...HEROES.knight.stats, damage: 10, defence: 3, double: 33, guard: 55 },
    traits,
  };
}

/** Gives these rolls, and then the highest that each can be. */
export function dice(...rolls: number[]): Dice {
  return {
    between(lowest, highest) {
      const roll = rolls.shift() ?? highest;
      assert.ok(roll >= lowest && roll <= highest, `${roll} is not in ${lowest} to ${highest}`);
      return roll;
    },
  };
}

export function facing(kind: Intent['kind'], damage: number, changes: Partial<Fight> = {}): Fight {
  const intent = { kind, damage, critical: false };
  const start = { turn: 1, phase: 0, step: 0, marks: NO_MARKS, lastAction: null };
  return { monster: OGRE, intent, ...start, ...changes };
}

/** Any hero on any level, who may begin with relics so that their combinations are met. */
export const anyStart = fc
  .tuple(
    fc.nat(),
    fc.constantFrom(...HERO_KINDS),
    fc.constantFrom(...LEVELS),
    fc.subarray(RELIC_KINDS, { maxLength: 8 }),
  )
  .map(([seed, hero, level, relics]) => ({ ...startRun(seed, hero, level), relics }));
