import fc from 'fast-check';
import assert from 'node:assert/strict';
import { Random } from '../../../src/games/random';
import { championOf } from '../../../src/games/rogue/classic/build';
import { playTurn } from '../../../src/games/rogue/fight/fight';
import { forecastOf } from '../../../src/games/rogue/fight/forecast';
import { planOf } from '../../../src/games/rogue/fight/plan';
import { ACTIONS } from '../../../src/games/rogue/fight/state';
import { anyStart, facing, heroWith, OGRE } from '../../support/rogueFights';
import { atRandom, playOut, sturdy } from '../../support/roguePlayers';
import { holds } from '../../support/seeded';

const TRIALS = 600;

/** Within five standard errors, and exact for what is certain or impossible. */
function assertOdds(count: number, probability: number) {
  const deviation = Math.sqrt(Math.max(0, TRIALS * probability * (1 - probability)));
  const slack = deviation < 1e-3 ? 1e-3 : 5 * deviation + 2;
  assert.ok(Math.abs(count - TRIALS * probability) <= slack, `${count} for odds of ${probability}`);
}

describe('a roguelike forecast', () => {
  it('gives the ranges and odds that are worked out on paper', () => {
    // Rolls of 18 to 20 kill, and so does any critical: 0.1 + 0.9 × 3/11.
    const fight = facing('heavy', 80, { monster: { ...OGRE, hitPoints: 16 } });
    const attack = forecastOf(planOf(heroWith(), fight, 'attack'));
    assert.deepEqual([attack.success.dealt, attack.failure], [[8, 38], undefined]);
    assert.equal(attack.endings.slain.toFixed(4), '0.3455');
    assert.equal(attack.endings.died.toFixed(4), '0.6545');

    const guard = forecastOf(planOf(heroWith(), fight, 'guard'));
    assert.deepEqual(
      [guard.success.dealt, guard.failure?.taken],
      [
        [5, 11],
        [40, 40],
      ],
    );
    assert.equal(guard.endings.died, 0);
    assert.equal(guard.meanTaken.toFixed(4), '18.0000');
  });

  it('does not call it a kill when a monster will die of its own blast', () => {
    const { kills, endings } = forecastOf(planOf(heroWith(), facing('burst', 50), 'attack'));
    assert.deepEqual([kills, endings.slain.toFixed(4)], [0, '1.0000']);
  });

  it('holds every outcome of a real turn, and matches how often each comes', () => {
    const seen = { uncertainKills: 0, uncertainDeaths: 0 };
    holds(
      60,
      fc.property(anyStart, fc.nat(), fc.integer({ min: 1, max: 120 }), (start, at, hitPoints) => {
        const fights = playOut(sturdy(start), atRandom(at)).filter(
          ({ scene }) => scene.kind === 'fight',
        );
        const run = fights[at % fights.length];
        assert.ok(run.scene.kind === 'fight');
        const { fight } = run.scene;
        const hero = championOf({ ...run, hero: { ...run.hero, hitPoints } });
        const dice = Random.fromSeed(at);

        for (const action of ACTIONS) {
          const { chance, success, failure, endings } = forecastOf(planOf(hero, fight, action));
          const turns = Array.from({ length: TRIALS }, () => playTurn(hero, fight, action, dice));
          for (const turn of turns) {
            for (const name of ['dealt', 'taken', 'healed', 'mended'] as const) {
              const [lowest, highest] = (turn.succeeded ? success : failure!)[name];
              assert.ok(turn[name] >= lowest && turn[name] <= highest);
            }
          }
          assertOdds(turns.filter(({ succeeded }) => succeeded).length, chance / 100);
          for (const [ending, probability] of Object.entries(endings)) {
            assertOdds(turns.filter((turn) => turn.ending === ending).length, probability);
          }
          seen.uncertainKills += Number(endings.slain > 0.05 && endings.slain < 0.95);
          seen.uncertainDeaths += Number(endings.died > 0.05 && endings.died < 0.95);
        }
      }),
    );
    assert.ok(seen.uncertainKills >= 10 && seen.uncertainDeaths >= 10, JSON.stringify(seen));
  });
});
