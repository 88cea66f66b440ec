import assert from 'node:assert/strict';
import type { Dice } from '../../../src/games/random';
import {
  chanceOf,
  type Fight,
  type Intent,
  playTurn,
  startFight,
} from '../../../src/games/rogue/fight';
import type { Monster } from '../../../src/games/rogue/monsters';
import { damageRange, STARTING_HERO } from '../../../src/games/rogue/stats';

const HERO = { ...STARTING_HERO, damage: 10, defence: 3 };
const OGRE: Monster = {
  ...{ species: 'ogre', rank: 'common', hitPoints: 100, fullHitPoints: 100 },
  ...{ damage: 20, multiplier: 150, defence: 2, critical: 10 },
};
const SUCCESS = 1;
const FAILURE = 100;

/** Gives these rolls, and then the highest that each can be. */
function dice(...rolls: number[]): Dice {
  return {
    between(lowest, highest) {
      const roll = rolls.shift() ?? highest;
      assert.ok(roll >= lowest && roll <= highest, `${roll} is not in ${lowest} to ${highest}`);
      return roll;
    },
  };
}

function facing(kind: Intent['kind'], damage: number, changes: Partial<Fight> = {}): Fight {
  return {
    monster: OGRE,
    turn: 1,
    failedRuns: 0,
    intent: { kind, damage, critical: false },
    ...changes,
  };
}

function outcome(...args: Parameters<typeof playTurn>) {
  const { fight, damageTaken } = playTurn(...args);
  return { dealt: args[1].monster.hitPoints - fight.monster.hitPoints, taken: damageTaken };
}

describe('a roguelike fight', () => {
  const strike = facing('strike', 21);

  it('rolls a hit from the damage to its rounded multiple', () => {
    assert.deepEqual(damageRange({ ...HERO, damage: 15, multiplier: 230 }), [15, 35]);
  });

  it('doubles a critical, then subtracts defence, and deals at least 1', () => {
    assert.deepEqual(outcome(HERO, strike, 'attack', dice(15, FAILURE)), { dealt: 13, taken: 21 });
    assert.equal(outcome(HERO, strike, 'attack', dice(15, SUCCESS)).dealt, 28);
    const armoured = facing('strike', 21, { monster: { ...OGRE, defence: 99 } });
    assert.equal(outcome(HERO, armoured, 'attack', dice()).dealt, 1);
  });

  it('halves a hit on a braced monster', () => {
    assert.deepEqual(outcome(HERO, facing('brace', 0), 'attack', dice(20)), { dealt: 9, taken: 0 });
  });

  it('lands both hits of a double attack, or none', () => {
    assert.equal(outcome(HERO, strike, 'double', dice(33, 10, FAILURE, 12, FAILURE)).dealt, 18);
    assert.deepEqual(outcome(HERO, strike, 'double', dice(34)), { dealt: 0, taken: 21 });
  });

  it('blocks and counters on a guard, or takes half', () => {
    assert.deepEqual(outcome(HERO, strike, 'guard', dice(55, 12)), { dealt: 6, taken: 0 });
    assert.deepEqual(outcome(HERO, strike, 'guard', dice(56)), { dealt: 0, taken: 11 });
  });

  it('cancels the blow of a monster that dies first', () => {
    const dying = facing('heavy', 500, { monster: { ...OGRE, hitPoints: 8 } });
    const { ending, damageTaken } = playTurn(HERO, dying, 'attack', dice(10));
    assert.deepEqual([ending, damageTaken], ['slain', 0]);
    assert.equal(playTurn(HERO, facing('heavy', 80), 'attack', dice()).ending, 'died');
  });

  it('gives better odds in an opening, and after failed escapes', () => {
    const odds = (fight: Fight) => [chanceOf('double', HERO, fight), chanceOf('run', HERO, fight)];
    assert.deepEqual(odds(strike), [33, 20]);
    assert.deepEqual(odds(facing('windUp', 0)), [78, 65]);
    assert.deepEqual(odds(facing('brace', 0, { failedRuns: 2 })), [33, 100]);
    assert.deepEqual(odds(playTurn(HERO, strike, 'run', dice(21)).fight), [78, 95]);
  });

  it('shows each blow beforehand: heavy ones 2.5 times as large, and 6% more each turn', () => {
    const first = startFight(HERO, OGRE, dice(20, SUCCESS));
    assert.deepEqual(first.intent, { kind: 'strike', damage: 37, critical: true });
    const second = playTurn(HERO, first, 'run', dice(FAILURE)).fight;
    assert.equal(second.intent.kind, 'windUp');
    const third = playTurn(HERO, second, 'run', dice(FAILURE, 20)).fight;
    assert.deepEqual(third.intent, { kind: 'heavy', damage: 53, critical: false });
  });
});
