import fc from 'fast-check';
import assert from 'node:assert/strict';
import * as v from 'valibot';
import { loadHeadless } from '../../../scripts/headless';
import { Random } from '../../../src/games/random';
import { sightOfDescent } from '../../../src/games/rogue/descent/advisor/sight';
import { actionsOf, championOf, movesOf, plansOf } from '../../../src/games/rogue/descent/build';
import { EVENT_KINDS } from '../../../src/games/rogue/descent/content/events';
import { speciesIn } from '../../../src/games/rogue/descent/content/monsters/monsters';
import { MOVES } from '../../../src/games/rogue/descent/content/moves';
import { saleValueOf } from '../../../src/games/rogue/descent/content/weapons';
import { reachFrom } from '../../../src/games/rogue/descent/map';
import { openInDescent, startDescent } from '../../../src/games/rogue/descent/run';
import { finishOf } from '../../../src/games/rogue/descent/scenes/finish';
import { eventScene, itemScene, shopScene } from '../../../src/games/rogue/descent/scenes/offers';
import { mapOfAct, receive } from '../../../src/games/rogue/descent/scenes/rooms';
import { type DescentRun, stageOf } from '../../../src/games/rogue/descent/state';
import { outcomeOf } from '../../../src/games/rogue/events';
import { playTurn } from '../../../src/games/rogue/fight/fight';
import { forecastOf } from '../../../src/games/rogue/fight/forecast';
import { obstacleTo } from '../../../src/games/rogue/fight/plan';
import { DescentRun as RunSchema } from '../../../src/protocol/rogue/descentRun';
import { after, anyDescent, at, fightOf } from '../../support/descentRuns';
import { advisor, atRandom, playOut, sturdy } from '../../support/roguePlayers';
import { holds } from '../../support/seeded';

const asJson = (value: unknown) => JSON.parse(JSON.stringify(value));
const dice = () => Random.fromSeed(1);

describe('a run of Descent', () => {
  it('always has a choice, owes nothing, and can be saved and taken up at any point', () => {
    holds(
      12,
      fc.property(anyDescent, fc.nat(), (start, style) => {
        const runs = playOut(sturdy(start), atRandom(style));
        for (const run of runs) {
          assert.ok(run.gold >= 0 && new Set(run.relics).size === run.relics.length);
          const keys = movesOf(run).map((move) => MOVES[move].on);
          assert.equal(new Set(keys).size, keys.length);
          assert.deepEqual(asJson(v.parse(RunSchema, asJson(run))), asJson(run));
        }
        const saved = runs[style % runs.length];
        const endOf = (run: DescentRun) => asJson(playOut(run, atRandom(1)).at(-1));
        assert.deepEqual(endOf(v.parse(RunSchema, asJson(saved))), endOf(saved));
      }),
    );
  });

  it('goes through three acts of eight rooms, each with its own monsters, and meets none twice', () => {
    const end = playOut(
      sturdy({
        ...startDescent(5),
        escapesLeft: 0,
        item: { weapon: 'axe', stat: 'damage', amount: 40 },
      }),
      atRandom(5),
    ).at(-1)!;
    const acts = end.encounters.map(({ species, rank }) =>
      [1, 2, 3].find((act) => speciesIn(act, rank).some((each) => each === species)),
    );
    assert.deepEqual([outcomeOf(end), stageOf(end), [...new Set(acts)]], ['won', 24, [1, 2, 3]]);
    assert.deepEqual(acts, acts.toSorted());
    assert.equal(new Set(end.encounters.map(({ species }) => species)).size, end.encounters.length);
  });

  it('has maps on which every room can be reached and leads on, and no row repeats a kind', () => {
    holds(
      200,
      fc.property(fc.nat(), fc.integer({ min: 1, max: 3 }), (seed, act) => {
        const map = mapOfAct(seed, act);
        assert.deepEqual(
          reachFrom(map, [0]),
          map.rows.map((row) => [...row.keys()]),
        );
        for (const row of map.rows.slice(0, -1)) {
          assert.ok(row.every(({ exits }) => exits.length > 0));
          assert.equal(new Set(row.map(({ kind }) => kind)).size, row.length);
        }
      }),
    );
  });

  it('is finished by one key only when no dice can make it cost more than was said', () => {
    let longFinishes = 0;
    holds(
      25,
      fc.property(anyDescent, fc.integer({ min: 30, max: 300 }), (start, hitPoints) => {
        for (const sturdyRun of playOut(sturdy(start), atRandom(hitPoints))) {
          const run = { ...sturdyRun, hero: { ...sturdyRun.hero, hitPoints } };
          const promise = run.scene.kind === 'fight' && finishOf(run, run.scene.fight);
          for (let luck = 0; promise && luck < 4; luck++) {
            const end = after(
              { ...run, scene: { ...run.scene, random: Random.fromSeed(luck).state } },
              'finish',
            );
            assert.equal(end.encounters.at(-1)!.ending, 'slain');
            assert.ok(
              end.hero.hitPoints >= hitPoints - promise.cost && promise.cost <= hitPoints / 20,
            );
            longFinishes += Number(end.fightTurns - run.fightTurns > 1);
          }
        }
      }),
    );
    assert.ok(longFinishes > 100, `${longFinishes}`);
  });

  it('keeps every turn within its forecast', () => {
    holds(
      10,
      fc.property(anyDescent, (start) => {
        const runs = playOut(sturdy(start), atRandom(1)).filter(
          ({ scene }) => scene.kind === 'fight',
        );
        for (const [index, run] of runs.entries()) {
          const [hero, fight] = [championOf(run), fightOf(run)];
          const plans = plansOf(hero, fight, actionsOf(run)).filter((plan) => !obstacleTo(plan));
          const forecast = forecastOf(plans[index % plans.length]);
          const turn = playTurn(hero, fight, forecast.plan.action, Random.fromSeed(index));
          for (const name of ['dealt', 'taken', 'healed', 'mended'] as const) {
            const [lowest, highest] = (turn.succeeded ? forecast.success : forecast.failure)![name];
            assert.ok(turn[name] >= lowest && turn[name] <= highest);
          }
        }
      }),
    );
  });
});

describe("Descent's offers", () => {
  const start = startDescent(1);

  it('let a weapon be taken up, forged into the one that is held, or sold', () => {
    const run = at(itemScene(dice(), start));
    const item = run.scene.offers[0].change.item;
    assert.deepEqual(after(run, 'equip').item, item);
    assert.deepEqual(after(run, 'forge').item, { ...start.item, amount: 2 });
    assert.deepEqual(
      [after(run, 'sell').gold, after(run, 'sell').item],
      [30 + saleValueOf(item), start.item],
    );
  });

  it('in a shop are sold once, to whoever can pay and has room', () => {
    const shop = shopScene(dice(), start);
    assert.deepEqual(openInDescent(at(shop, { gold: 45 })), ['third', 'fifth', 'leave']);
    assert.deepEqual(openInDescent(at(shop, { gold: 45, potions: ['luck', 'fury'] })), [
      'fifth',
      'leave',
    ]);
    const fed = after(at(shop, { gold: 100 }), 'fifth');
    assert.deepEqual(
      [fed.gold, fed.hero.hitPoints - start.hero.hitPoints, openInDescent(fed).includes('fifth')],
      [60, 20, false],
    );
    assert.equal(after(fed, 'leave').scene.kind, 'map');
  });

  it('in a shop get cheaper as soon as the scales are bought', () => {
    const shop = shopScene(dice(), start);
    const offers = shop.offers.with(0, { choice: 'first', change: { relic: 'scales', gold: -85 } });
    assert.equal(
      after(at({ ...shop, offers }, { gold: 100 }), 'first', 'fifth').gold,
      100 - 85 + 70 - 28,
    );
  });

  it('leave no empty line in the log, as when a fight drops nothing', () => {
    assert.deepEqual(receive(start, { hitPoints: 0, gold: 0 }).log, start.log);
  });

  it('of an event can kill nobody, and leave the poorest hero a choice', () => {
    const poor = { hero: { ...start.hero, hitPoints: 1 }, gold: 0 };
    for (const event of EVENT_KINDS) {
      const run = at(eventScene(dice(), { ...start, ...poor }, event), poor);
      const open = openInDescent(run);
      assert.ok(
        open.length > 0 && open.every((choice) => after(run, choice).hero.hitPoints > 0),
        event,
      );
    }
  });

  it('ask what to do with a potion when both slots are full', () => {
    const build = { gold: 30, potions: ['luck', 'fury'] } as const;
    const run = after(at(eventScene(dice(), start, 'witch'), build), 'second');
    const found = run.scene.offers[0].change.potion;
    assert.deepEqual(
      [after(run, 'second').potions, after(run, 'sell').potions],
      [['luck', found], build.potions],
    );
    assert.equal(after(run, 'sell').scene.kind, 'map');
  });
});

describe("Descent's advisor", () => {
  it('gives an open choice whatever the build, and sees neither seed nor dice', () => {
    holds(
      4,
      fc.property(anyDescent, (start) => {
        for (const run of playOut(start, advisor)) {
          assert.doesNotMatch(JSON.stringify(sightOfDescent(run)), /"(seed|random|log)"/);
        }
      }),
    );
  });
});

describe('Descent without VS Code', () => {
  const { rogue } = loadHeadless();

  it('names its scenes and the relics on offer, in the order of their choices', () => {
    const scenes = new Set();
    let run = rogue.start(3, { mode: 'descent', hero: 'monk' });
    while (!rogue.outcome(run)) {
      scenes.add(rogue.scene(run));
      const [offered, choice] = [rogue.offered(run), rogue.advise(run)];
      assert.equal(offered.length > 0, rogue.scene(run) === 'relic');
      offered.forEach((relic, index) =>
        assert.equal(rogue.play(run, rogue.choices(run)[index]).relics.at(-1), relic),
      );
      run = rogue.play(run, choice);
    }
    assert.ok(['map', 'fight', 'relic', 'rest'].every((scene) => scenes.has(scene)));
  });

  it('starts Classic unless told otherwise, and names what it does not know', () => {
    assert.equal(rogue.scene(rogue.start(3)), 'doors');
    assert.throws(() => rogue.start(3, { mode: 'ascent' }), /no mode "ascent".*classic, descent/);
    assert.throws(() => rogue.start(3, { hero: 'monk' }), /no hero "monk"/);
  });
});
