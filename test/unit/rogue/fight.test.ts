import assert from 'node:assert/strict';
import { playTurn, startFight } from '../../../src/games/rogue/fight/fight';
import { planOf } from '../../../src/games/rogue/fight/plan';
import { type Action, type Fight, NO_MARKS } from '../../../src/games/rogue/fight/state';
import { damageRange } from '../../../src/games/rogue/fight/stats';
import { dice, facing, FAILURE, heroWith, OGRE, SUCCESS } from '../../support/rogueFights';

const HERO = heroWith();
const chanceOf = (action: Action, fight: Fight) => planOf(HERO, fight, action).chance;

function outcome(...args: Parameters<typeof playTurn>) {
  const { dealt, taken } = playTurn(...args);
  return { dealt, taken };
}

describe('a roguelike fight', () => {
  const strike = facing('strike', 21);

  it('rolls a hit from the damage to its rounded multiple', () => {
    assert.deepEqual(damageRange({ ...HERO.stats, damage: 15, multiplier: 230 }), [15, 35]);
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

  it('makes a second Guard in a row less likely, and no later one', () => {
    const guarded = playTurn(HERO, strike, 'guard', dice()).fight;
    assert.equal(chanceOf('guard', guarded), 35);
    assert.equal(chanceOf('guard', playTurn(HERO, guarded, 'attack', dice()).fight), 55);
  });

  it("starts a boss's next pattern after the blow that it showed", () => {
    const dragon = { ...OGRE, species: 'dragon', rank: 'boss', hitPoints: 60 } as const;
    const turnWith = (roll: number) =>
      playTurn(HERO, facing('strike', 21, { monster: dragon }), 'attack', dice(roll));
    assert.deepEqual([turnWith(11).fight.phase, turnWith(11).fight.intent.kind], [0, 'windUp']);
    const { fight, taken, events } = turnWith(12);
    assert.deepEqual([fight.phase, fight.intent.kind, taken], [1, 'roar', 21]);
    assert.deepEqual(events.at(-1), { kind: 'newPhase', amount: 2 });
  });

  it('cancels the blow of a monster that dies first', () => {
    const dying = facing('heavy', 500, { monster: { ...OGRE, hitPoints: 8 } });
    const { ending, taken } = playTurn(HERO, dying, 'attack', dice(10));
    assert.deepEqual([ending, taken], ['slain', 0]);
    assert.equal(playTurn(HERO, facing('heavy', 80), 'attack', dice()).ending, 'died');
  });

  it('gives better odds in an opening, and after failed escapes', () => {
    const odds = (fight: Fight) => [chanceOf('double', fight), chanceOf('run', fight)];
    assert.deepEqual(odds(strike), [33, 25]);
    assert.deepEqual(odds(facing('windUp', 0)), [83, 70]);
    assert.deepEqual(odds(facing('brace', 0, { marks: { ...NO_MARKS, haste: 60 } })), [33, 100]);
    assert.deepEqual(odds(playTurn(HERO, strike, 'run', dice(26)).fight), [83, 100]);
  });

  it('shows each blow beforehand: heavy ones 2.5 times as large, and 6% more each turn', () => {
    const first = startFight(HERO, OGRE, dice(20, SUCCESS));
    assert.deepEqual(first.intent, { kind: 'strike', damage: 37, critical: true });
    const second = playTurn(HERO, first, 'run', dice(FAILURE)).fight;
    assert.equal(second.intent.kind, 'windUp');
    const third = playTurn(HERO, second, 'double', dice(FAILURE, 20)).fight;
    assert.deepEqual(third.intent, { kind: 'heavy', damage: 53, critical: false });
  });
});
