import fc from 'fast-check';
import assert from 'node:assert/strict';
import * as v from 'valibot';
import { loadHeadless } from '../../../scripts/headless';
import { Random } from '../../../src/games/random';
import { championOf } from '../../../src/games/rogue/classic/build';
import { LEVELS } from '../../../src/games/rogue/classic/levels';
import { RELIC_KINDS, RELICS } from '../../../src/games/rogue/classic/relics';
import {
  type Choice,
  choose,
  offeredChoices,
  openChoices,
  type Run,
  startRun,
} from '../../../src/games/rogue/classic/run';
import { relicsOn, rollDoors } from '../../../src/games/rogue/classic/stages';
import { playTurn } from '../../../src/games/rogue/fight/fight';
import type { Action } from '../../../src/games/rogue/fight/state';
import { type Bonus, isChance, STATS } from '../../../src/games/rogue/fight/stats';
import { qualityOf, rollItem } from '../../../src/games/rogue/items';
import { ClassicRun as RunSchema } from '../../../src/protocol/rogue/classicRun';
import { anyStart } from '../../support/rogueFights';
import { advisor, atRandom, type Player, playOut, sturdy } from '../../support/roguePlayers';
import { holds } from '../../support/seeded';

const heroOf = (run: Run) => championOf(run).stats;
const rollDoor = (dice: Random, stage: number) => rollDoors(dice, { stage, level: 1 }).left;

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
        const player = atRandom(seed);
        const choices: Choice[] = [];
        const runs = playOut(sturdy(startRun(seed)), (run) => {
          choices.push(player(run));
          return choices.at(-1)!;
        });
        for (const [index, { scene, hero, stage, relics }] of runs.slice(0, -2).entries()) {
          const next = runs[index + 1];
          if (scene.kind !== 'fight' || (next.scene.kind === 'fight' && next.stage === stage)) {
            continue;
          }
          // A last turn may heal or hurt, and a relic may add to the growth.
          const healing = relics.includes('kettle') ? 50 + RELICS.kettle.amount : 50;
          const { heroHitPoints } = playTurn(
            championOf(runs[index]),
            scene.fight,
            choices[index] as Action,
            new Random(scene.random),
          );
          const expected = { ...hero, hitPoints: heroHitPoints + healing };
          expected.damage += Math.round(stage / 2);
          expected.defence += Math.floor(stage / 2);
          if (next.scene.kind === 'item' || relics.includes('purse')) {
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
      scene: { kind: 'item', item: { ...item, stat: 'defence', amount: 2 }, relicsOwed: 0 },
    };
    assert.deepEqual(heroOf(choose(offered, 'equip')!), { ...armed.hero, defence: 2 });
    assert.deepEqual(choose(offered, 'leave')!.item, item);
  });

  it('allows two escapes and none from the boss, and Run keeps its number', () => {
    const flee: Player = (run) => (openChoices(run).includes('run') ? 'run' : openChoices(run)[0]);
    const runs = playOut(sturdy(startRun(5)), flee);
    const escapes = runs
      .at(-1)!
      .log.filter((line) => line.kind === 'turn' && line.event.kind === 'escaped');
    assert.equal(escapes.length, 2);
    const boss = { ...runs.find(({ stage }) => stage === 10)!, escapesLeft: 2 };
    assert.deepEqual(offeredChoices(boss), ['attack', 'double', 'guard', 'run']);
    assert.equal(choose(boss, 'run'), undefined);
  });

  it('restores the hero exactly, whatever weapons have been held', () => {
    holds(
      100,
      fc.property(anyStart, fc.array(fc.nat(), { minLength: 1 }), (start, seeds) => {
        let run: Run = start;
        for (const seed of seeds) {
          const item = rollItem(Random.fromSeed(seed));
          const scene = { kind: 'item', item, relicsOwed: 0 } as const;
          run = choose({ ...run, stage: 1, scene }, 'equip')!;
          assert.equal(heroOf(run)[item.stat], start.hero[item.stat] + item.amount);
        }
        assert.deepEqual(championOf({ ...run, item: null }), championOf(start));
      }),
    );
  });

  it('has the same doors, drops and relics on a seed, whatever happens in the fights', () => {
    const offersOf = ({ stage, scene, log }: Run): [string, unknown][] => {
      const isFirstPick = scene.kind === 'relic' && log.at(-1)!.kind !== 'relic';
      const offer = scene.kind === 'item' ? scene.item : isFirstPick ? scene.offer : scene;
      return isFirstPick || ['doors', 'item'].includes(scene.kind)
        ? [[`${stage} ${scene.kind}`, offer]]
        : [];
    };
    holds(
      15,
      fc.property(fc.nat(), (seed) => {
        const [first, second] = (['knight', 'duelist'] as const).map((hero, index) => {
          const runs = playOut(sturdy(startRun(seed, hero)), atRandom(seed + index));
          return new Map(runs.flatMap(offersOf));
        });
        const shared = [...first.keys()].filter((key) => second.has(key));
        assert.ok(shared.length >= 9 + 3);
        shared.forEach((key) => assert.deepEqual(first.get(key), second.get(key)));
      }),
    );
  });

  it('offers three new relics on every stage that can give one', () => {
    const offered = [2, 3, 4, 5, 6, 7, 8, 9].flatMap((stage) => relicsOn(7, stage));
    assert.equal(new Set(offered).size, 24);
    const beforeBoss = new Set(Array.from({ length: 200 }, (_, seed) => relicsOn(seed, 9)).flat());
    const never = RELIC_KINDS.filter((relic) => !beforeBoss.has(relic));
    assert.deepEqual(never, ['smokeBomb', 'purse', 'boots', 'kettle']);
  });

  it('gives a relic on stages 2, 5 and 8, one more for an elite, and none for an escape', () => {
    holds(
      20,
      fc.property(fc.nat(), (seed) => {
        const { encounters, relics } = playOut(sturdy(startRun(seed)), atRandom(seed)).at(-1)!;
        const earned = encounters.map(({ rank, ending }, index) =>
          ending === 'slain' ? Number(rank === 'elite') + Number([2, 5, 8].includes(index + 1)) : 0,
        );
        assert.equal(
          new Set(relics).size,
          earned.reduce((sum, count) => sum + count),
        );
      }),
    );
  });

  it('changes with the level how strong monsters are, and not who they or the heroes are', () => {
    const [easy, hard] = [LEVELS[0], LEVELS.at(-1)!].map((level) => {
      const { scene, hero } = startRun(9, 'duelist', level);
      assert.ok(scene.kind === 'doors');
      return { hero, ...scene.left };
    });
    assert.deepEqual([hard.hero, hard.bonus], [easy.hero, easy.bonus]);
    assert.equal(hard.monster.species, easy.monster.species);
    assert.ok(hard.monster.hitPoints > easy.monster.hitPoints);
  });

  it('ends, stays in range, and goes on identically after a save at any turn', () => {
    holds(
      40,
      fc.property(anyStart, fc.boolean(), (start, isSturdy) => {
        for (const run of playOut(isSturdy ? sturdy(start) : start, atRandom(start.seed))) {
          // The schema takes only whole numbers from 0.
          const loaded = v.parse(RunSchema, JSON.parse(JSON.stringify(run)));
          for (const choice of openChoices(run)) {
            assert.deepEqual(choose(loaded, choice), choose(run, choice));
          }
          assert.ok(STATS.filter(isChance).every((stat) => heroOf(run)[stat] <= 100));
        }
      }),
    );
  });

  it('ends even for a hero who cannot be hurt, and only guards', () => {
    holds(
      20,
      fc.property(anyStart, (start) => {
        let run: Run = sturdy({ ...start, hero: { ...start.hero, guard: 100, defence: 999 } });
        while (run.scene.kind !== 'ended' && run.fightTurns < 5000) {
          run = choose(run, run.scene.kind === 'fight' ? 'guard' : openChoices(run)[0])!;
        }
        assert.equal(run.scene.kind, 'ended');
      }),
    );
  });

  it('plays through dist/headless.js', () => {
    const { rogue } = loadHeadless();
    const fight = rogue.play(rogue.start(3), 'left');
    assert.deepEqual(rogue.choices(fight), ['attack', 'double', 'guard', 'run']);
    assert.equal(rogue.outcome(fight), undefined);
    assert.throws(() => rogue.play(fight, 'left'), /not an open choice.*attack/);
    assert.equal(rogue.advise(fight), advisor(fight));
    assert.throws(() => rogue.advise(playOut(fight, atRandom(1)).at(-1)!), /has ended/);
  });
});
