import fc from 'fast-check';
import assert from 'node:assert/strict';
import * as v from 'valibot';
import { loadHeadless } from '../../../scripts/headless';
import { pick, Random } from '../../../src/games/random';
import { qualityOf, rollItem } from '../../../src/games/rogue/items';
import {
  choose,
  heroOf,
  offeredChoices,
  openChoices,
  outcomeOf,
  type Run,
  startRun,
} from '../../../src/games/rogue/run';
import { rollDoor } from '../../../src/games/rogue/stages';
import { type Bonus, isChance, STATS } from '../../../src/games/rogue/stats';
import { Run as RunSchema } from '../../../src/protocol/rogue';
import { readIntents } from '../../support/roguePlayers';
import { holds } from '../../support/seeded';

type Player = (run: Run) => string;

function playOut(start: Run, player: Player) {
  const runs = [start];
  while (!outcomeOf(runs.at(-1)!)) {
    runs.push(choose(runs.at(-1)!, player(runs.at(-1)!))!);
  }
  return runs;
}

function atRandom(seed: number): Player {
  const dice = Random.fromSeed(seed, 99);
  return (run) => pick(dice, openChoices(run));
}

const sturdy = (seed: number): Run => {
  const run = startRun(seed);
  return { ...run, hero: { ...run.hero, hitPoints: 1_000_000 } };
};

function rangesOf(bonuses: Bonus[]) {
  const amounts = (stat: string) =>
    bonuses.filter((bonus) => bonus.stat === stat).map(({ amount }) => amount);
  const stats = [...new Set(bonuses.map(({ stat }) => stat))];
  return Object.fromEntries(
    stats.map((stat) => [stat, [Math.min(...amounts(stat)), Math.max(...amounts(stat))]]),
  );
}

describe('a roguelike run', () => {
  const many = <Value>(roll: (dice: Random) => Value) => {
    const dice = Random.fromSeed(1);
    return Array.from({ length: 8000 }, () => roll(dice));
  };

  it('draws bonuses and items from their whole ranges', () => {
    assert.deepEqual(rangesOf(many((dice) => rollDoor(dice, 4).bonus)), {
      ...{ hitPoints: [20, 50], damage: [1, 10], multiplier: [10, 100], guard: [3, 10] },
      ...{ run: [1, 3], double: [3, 7], defence: [1, 3], critical: [3, 7] },
    });
    assert.deepEqual(rangesOf(many(rollItem)), {
      damage: [1, 10],
      defence: [1, 10],
      critical: [1, 40],
    });
  });

  it('has elites from stage 3, one time in four', () => {
    const elites = (stage: number) =>
      many((dice) => rollDoor(dice, stage)).filter(({ monster }) => monster.rank === 'elite')
        .length;
    assert.equal(elites(2), 0);
    assert.ok(Math.abs(elites(3) - 2000) < 150);
  });

  it("names an item's quality by its own stat", () => {
    const qualities = (stat: 'defence' | 'critical', amounts: number[]) =>
      amounts.map((amount) => qualityOf({ weapon: 'axe', stat, amount }));
    const expected = ['rusty', 'ordinary', 'ordinary', 'legendary'];
    assert.deepEqual(qualities('defence', [2, 3, 7, 8]), expected);
    assert.deepEqual(qualities('critical', [14, 15, 29, 30]), expected);
  });

  it('gives growth, healing and the bonus once for a kill, and no bonus for an escape', () => {
    holds(
      30,
      fc.property(fc.nat(), (seed) => {
        const runs = playOut(sturdy(seed), atRandom(seed));
        for (const [index, { scene, hero, stage }] of runs.slice(0, -2).entries()) {
          const next = runs[index + 1];
          if (scene.kind !== 'fight' || (next.scene.kind === 'fight' && next.stage === stage)) {
            continue;
          }
          const expected = { ...hero, hitPoints: hero.hitPoints + 50 };
          expected.damage += Math.round(stage / 2);
          expected.defence += Math.floor(stage / 2);
          if (next.scene.kind === 'item') {
            const { stat, amount } = scene.bonus!;
            expected[stat] = Math.min(isChance(stat) ? 100 : Infinity, expected[stat] + amount);
          }
          assert.deepEqual(next.hero, expected);
        }
      }),
    );
  });

  it('caps a chance at 100 under an item, and gets it back exactly without', () => {
    const run = startRun(1);
    const item = { weapon: 'axe', stat: 'critical', amount: 40 } as const;
    const armed = { ...run, hero: { ...run.hero, critical: 90 }, item };
    assert.equal(heroOf(armed).critical, 100);
    const offered: Run = {
      ...armed,
      scene: { kind: 'item', item: { ...item, stat: 'defence', amount: 2 } },
    };
    assert.deepEqual(heroOf(choose(offered, 'equip')!), { ...armed.hero, defence: 2 });
    assert.deepEqual(choose(offered, 'leave')!.item, item);
  });

  it('allows two escapes and none from the boss, and Run keeps its number', () => {
    const flee: Player = (run) => (openChoices(run).includes('run') ? 'run' : openChoices(run)[0]);
    const runs = playOut(sturdy(5), flee);
    const escapes = runs
      .at(-1)!
      .log.filter((line) => line.kind === 'turn' && line.event.kind === 'escaped');
    assert.equal(escapes.length, 2);
    const boss = { ...runs.find(({ stage }) => stage === 10)!, escapesLeft: 2 };
    assert.deepEqual(offeredChoices(boss), ['attack', 'double', 'guard', 'run']);
    assert.equal(choose(boss, 'run'), undefined);
  });

  it('has the same doors and drops on a seed, whatever happens in the fights', () => {
    const offers = (player: Player) =>
      playOut(sturdy(77), player).flatMap(({ scene }) =>
        ['doors', 'item'].includes(scene.kind) ? scene : [],
      );
    const guard: Player = (run) => (run.scene.kind === 'fight' ? 'guard' : openChoices(run)[1]);
    assert.deepEqual(offers(guard), offers(readIntents));
    assert.equal(offers(guard).length, 18);
  });

  it('ends, stays in range, and goes on identically after a save at any turn', () => {
    holds(
      40,
      fc.property(fc.nat(), fc.boolean(), (seed, isSturdy) => {
        for (const run of playOut(isSturdy ? sturdy(seed) : startRun(seed), atRandom(seed))) {
          const loaded = v.parse(RunSchema, JSON.parse(JSON.stringify(run)));
          assert.deepEqual(choose(loaded, openChoices(run)[0]), choose(run, openChoices(run)[0]));
          assert.ok(STATS.filter(isChance).every((stat) => heroOf(run)[stat] <= 100));
        }
      }),
    );
  });

  it('rewards reading intents, and not holding one key', () => {
    const winRate = (playerFor: (seed: number) => Player) =>
      Array.from({ length: 600 }, (_, seed) =>
        outcomeOf(playOut(startRun(seed), playerFor(seed)).at(-1)!),
      ).filter((outcome) => outcome === 'won').length / 600;
    assert.ok(winRate(atRandom) < 0.03);
    assert.ok(
      winRate(() => (run) => (run.scene.kind === 'fight' ? 'attack' : readIntents(run))) < 0.2,
    );
    assert.ok(Math.abs(winRate(() => readIntents) - 0.6) < 0.08);
  });

  it('plays through dist/headless.js', () => {
    const { rogue } = loadHeadless();
    const fight = rogue.play(rogue.start(3), 'left');
    assert.deepEqual(rogue.choices(fight), ['attack', 'double', 'guard', 'run']);
    assert.equal(rogue.outcome(fight), undefined);
    assert.throws(() => rogue.play(fight, 'left'), /not an open choice.*attack/);
  });
});
