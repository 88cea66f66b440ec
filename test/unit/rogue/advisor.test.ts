import fc from 'fast-check';
import assert from 'node:assert/strict';
import * as v from 'valibot';
import { Random } from '../../../src/games/random';
import { advise } from '../../../src/games/rogue/classic/advisor/advisor';
import { sightOf } from '../../../src/games/rogue/classic/advisor/sight';
import { championOf } from '../../../src/games/rogue/classic/build';
import { HERO_KINDS } from '../../../src/games/rogue/classic/heroes';
import { choose, openChoices, type Run, startRun } from '../../../src/games/rogue/classic/run';
import { outcomeOf } from '../../../src/games/rogue/events';
import { forecastOf, isCertain } from '../../../src/games/rogue/fight/forecast';
import { planOf } from '../../../src/games/rogue/fight/plan';
import type { Fight } from '../../../src/games/rogue/fight/state';
import { ToPanel } from '../../../src/protocol/rogue/panel';
import { anyStart, facing, OGRE } from '../../support/rogueFights';
import { advisor, atRandom, playOut } from '../../support/roguePlayers';
import { holds } from '../../support/seeded';

function adviceIn(fight: Fight, hitPoints: number) {
  const run = choose(startRun(1), 'left')!;
  assert.ok(run.scene.kind === 'fight');
  const hero = { ...run.hero, hitPoints };
  const advice = advise(sightOf({ ...run, hero, escapesLeft: 0, scene: { ...run.scene, fight } }))!;
  return [advice.choice, advice.reason.kind];
}

describe("the roguelike's advisor", () => {
  it('says the same whatever the seed and the generator hold, and names an open choice', () => {
    holds(
      8,
      fc.property(anyStart, fc.nat(), (start, seed) => {
        for (const run of playOut(start, advisor).slice(0, -1)) {
          const random = Random.fromSeed(seed).state;
          const scene = run.scene.kind === 'fight' ? { ...run.scene, random } : run.scene;
          const other: Run = { ...run, seed, scene };
          const advice = advise(sightOf(run))!;
          assert.deepEqual(sightOf(other), sightOf(run));
          assert.deepEqual(advise(sightOf(other)), advice);
          assert.ok(openChoices(run).includes(advice.choice));

          const origin = { kind: 'seed', text: '' };
          const view = {
            id: '',
            run,
            origin,
            highestOpenLevel: 1,
            unlocked: [],
            isLearning: false,
            advice,
          };
          assert.ok(v.is(ToPanel, { type: 'view', view }));
        }
      }),
    );
  });

  it('kills when it can, guards a fatal blow, and uses an opening', () => {
    const dying = { monster: { ...OGRE, hitPoints: 3 } };
    const weak = { monster: { ...OGRE, hitPoints: 25, damage: 6 } };
    assert.deepEqual(adviceIn(facing('heavy', 90, dying), 80), ['attack', 'sureKill']);
    assert.deepEqual(adviceIn(facing('heavy', 90, weak), 80), ['guard', 'safest']);
    assert.deepEqual(adviceIn(facing('windUp', 0, { ...weak, step: 1 }), 80), [
      'double',
      'mostDamage',
    ]);
  });

  it('takes a certain kill, and says so when nothing helps', () => {
    for (const run of [1, 2, 3].flatMap((seed) => playOut(startRun(seed, 'berserker'), advisor))) {
      const { scene } = run;
      const killsWith = (action) =>
        scene.kind === 'fight' && forecastOf(planOf(championOf(run), scene.fight, action)).kills;
      if (isCertain(+killsWith('attack'))) {
        assert.equal(advisor(run), 'attack');
      }
    }
    assert.equal(adviceIn(facing('hex', 90), 80)[1], 'hopeless');
  });

  it('wins about half of its runs or more with each hero, where chance wins none', () => {
    for (const hero of HERO_KINDS) {
      const winsOf = (playerFor: typeof atRandom) =>
        Array.from({ length: 20 }, (_, seed) =>
          playOut(startRun(seed, hero), playerFor(seed)),
        ).filter((runs) => outcomeOf(runs.at(-1)!) === 'won').length;
      assert.ok(winsOf(() => advisor) >= 9);
      assert.ok(winsOf(atRandom) <= 1);
    }
  });
});
