import fc from 'fast-check';
import assert from 'node:assert/strict';
import {
  championOf,
  growthOf,
  keepsBonusOnEscape,
  withRelic,
} from '../../../src/games/rogue/classic/build';
import { HEROES } from '../../../src/games/rogue/classic/heroes';
import { BOSSES, CLASSIC_SPECIES } from '../../../src/games/rogue/classic/monsters';
import { type Relic, RELIC_KINDS, RELICS } from '../../../src/games/rogue/classic/relics';
import { startRun } from '../../../src/games/rogue/classic/run';
import { WEAPON_TRAITS } from '../../../src/games/rogue/classic/weapons';
import { playTurn, startFight } from '../../../src/games/rogue/fight/fight';
import { forecastOf } from '../../../src/games/rogue/fight/forecast';
import { planOf } from '../../../src/games/rogue/fight/plan';
import { ACTIONS, type Fight, NO_MARKS } from '../../../src/games/rogue/fight/state';
import { MONSTERS } from '../../../src/games/rogue/monsters';
import { dice, facing, FAILURE, heroWith, OGRE, SUCCESS } from '../../support/rogueFights';
import { holds } from '../../support/seeded';

const HERO = heroWith();
const strike = facing('strike', 20);
const against = (species: Fight['monster']['species'], changes = {}) => ({
  monster: { ...OGRE, species, ...changes },
});

describe("the roguelike's heroes and weapons", () => {
  it("gives the knight's Attack more force after a block, once", () => {
    const knight = heroWith(HEROES.knight.trait);
    const blocked = playTurn(knight, strike, 'guard', dice(SUCCESS)).fight;
    const riposte = playTurn(knight, blocked, 'attack', dice(12));
    assert.equal(riposte.dealt, Math.round(10 + HEROES.knight.trait.amount / 10));
    assert.equal(playTurn(knight, riposte.fight, 'attack', dice(12)).dealt, 10);
    assert.equal(playTurn(knight, facing('windUp', 0), 'guard', dice(SUCCESS)).fight.marks.edge, 0);
  });

  it("lets the duelist's Attack prepare one Double Attack", () => {
    const duelist = heroWith(HEROES.duelist.trait);
    const { fight } = playTurn(duelist, facing('strike', 20, against('bat')), 'attack', dice());
    assert.equal(planOf(duelist, fight, 'double').chance, 33 + HEROES.duelist.trait.amount);
    assert.equal(playTurn(duelist, fight, 'double', dice(FAILURE)).fight.marks.luck, 0);
  });

  it('angers the berserker with blows that were not guarded', () => {
    const { trait } = HEROES.berserker;
    const furyAfter = (action: 'attack' | 'guard') =>
      playTurn(heroWith(trait), strike, action, dice()).fight.marks.fury;
    assert.deepEqual([furyAfter('attack'), furyAfter('guard')], [trait.amount, 0]);
  });

  it('has an axe that bleeds, a sword that parries and a spear that reaches', () => {
    const { axe, sword, spear } = WEAPON_TRAITS;
    const gashed = playTurn(heroWith(axe), strike, 'attack', dice()).fight;
    assert.equal(playTurn(HERO, gashed, 'run', dice(FAILURE)).dealt, axe.amount / 10);
    assert.equal(planOf(heroWith(sword), strike, 'guard').chance, 55 + sword.amount);
    assert.equal(playTurn(heroWith(spear), strike, 'double', dice(FAILURE, 12)).dealt, 5);
  });
});

describe("the roguelike's monsters", () => {
  it('are at least twelve and three bosses with phases, no two alike', () => {
    assert.ok(CLASSIC_SPECIES.length - BOSSES.length >= 12 && BOSSES.length >= 3);
    assert.ok(BOSSES.every((boss) => MONSTERS[boss].phases.length > 1));
    const habits = CLASSIC_SPECIES.map((species) => JSON.stringify(MONSTERS[species].phases));
    assert.equal(new Set(habits).size, CLASSIC_SPECIES.length);
  });

  it('poison unless the bite is blocked, and poison can kill', () => {
    const bite = facing('venom', 10);
    assert.equal(playTurn(HERO, bite, 'guard', dice(SUCCESS)).fight.marks.poison, 0);
    const poisoned = playTurn(HERO, bite, 'guard', dice(FAILURE)).fight;
    const frail = { ...HERO, stats: { ...HERO.stats, hitPoints: 7 } };
    assert.equal(playTurn(frail, poisoned, 'attack', dice(10)).ending, 'died');
  });

  it('are not said to poison a hero whom the blow has killed', () => {
    const fight = facing('heavy', 90, { marks: { ...NO_MARKS, poison: 5 } });
    const kinds = playTurn(HERO, fight, 'attack', dice()).events.map(({ kind }) => kind);
    assert.deepEqual(kinds, ['heroHit', 'monsterHit', 'died']);
  });

  it('hex through a guard, whatever shield is held', () => {
    const hero = heroWith(RELICS.towerShield);
    for (const roll of [SUCCESS, FAILURE]) {
      assert.equal(playTurn(hero, facing('hex', 20), 'guard', dice(roll)).taken, 20);
    }
  });

  it('drain what they take, and mend unless a Double Attack lands', () => {
    const hurt = against('troll', { hitPoints: 50 });
    assert.equal(playTurn(HERO, facing('drain', 9, hurt), 'attack', dice(12)).mended, 9);
    assert.ok(playTurn(HERO, facing('mend', 0, hurt), 'attack', dice(12)).mended > 0);
    assert.equal(playTurn(HERO, facing('mend', 0, hurt), 'double', dice(SUCCESS)).mended, 0);
  });

  it('prick each hit but a counter', () => {
    const taken = ACTIONS.slice(0, 3).map((action) => {
      const rolls = action === 'attack' ? dice() : dice(SUCCESS);
      return playTurn(HERO, facing('bristle', 0), action, rolls).taken;
    });
    assert.deepEqual(taken, [22, 44, 0]);
  });

  it('die of their own explosion, if the hero does not', () => {
    assert.equal(playTurn(HERO, facing('burst', 79), 'attack', dice()).ending, 'slain');
    assert.equal(playTurn(HERO, facing('burst', 80), 'attack', dice()).ending, 'died');
  });

  it('roar, shrink, punish and learn', () => {
    const roared = playTurn(HERO, facing('roar', 0, against('wolf')), 'run', dice(FAILURE, 20));
    assert.equal(roared.fight.intent.damage, Math.round(20 * 1.06 * 1.3) - 3);
    const slime = against('slime', { hitPoints: 50 }).monster;
    assert.equal(startFight(HERO, slime, dice(20)).intent.damage, 10 - 3);
    assert.equal(
      playTurn(HERO, facing('strike', 20, against('bandit')), 'double', dice()).taken,
      32,
    );
    const studied = facing('strike', 20, { ...against('mimic'), lastAction: 'attack' });
    assert.equal(playTurn(HERO, studied, 'attack', dice(12)).dealt, 5);
  });
});

describe("the roguelike's relics", () => {
  const wounded = {
    ...against('ogre', { rank: 'elite', hitPoints: 50 }),
    marks: { ...NO_MARKS, bleed: 2 },
    lastAction: 'guard',
  } as const;

  /** All that can be seen of a build. */
  function effectsOf(relics: Relic[]) {
    const start = startRun(1);
    const build = relics.reduce(withRelic, { ...start, hero: HERO.stats });
    const hero = championOf(build);
    const turns = [strike, facing('windUp', 0, wounded)].flatMap((fight) =>
      ACTIONS.map((action) => {
        const plan = planOf(hero, fight, action);
        const { chance, success, failure } = forecastOf(plan);
        const branches = plan.both.map(({ marks, bleedPerHit, critical }) => [
          marks,
          bleedPerHit,
          critical,
        ]);
        return [chance, success, failure, branches];
      }),
    );
    const blow = startFight(hero, OGRE, dice()).intent;
    return JSON.stringify([
      turns,
      blow,
      growthOf(build),
      build.escapesLeft,
      keepsBonusOnEscape(build),
    ]);
  }

  it('are at least twenty, each with an effect of its own', () => {
    const effects = [[], ...RELIC_KINDS.map((relic) => [relic])].map(effectsOf);
    assert.ok(RELIC_KINDS.length >= 20);
    assert.equal(new Set(effects).size, effects.length);
  });

  it('work the same in whatever order they were found', () => {
    holds(
      60,
      fc.property(fc.shuffledSubarray(RELIC_KINDS), (relics) => {
        assert.equal(effectsOf(relics), effectsOf(relics.toReversed()));
      }),
    );
  });

  it('combine: a third dagger opens a third wound, and the wound draws the shark', () => {
    const hero = heroWith(RELICS.daggers, RELICS.saw, RELICS.sharkTooth);
    const fight = facing('strike', 20, against('bat', { hitPoints: 900, fullHitPoints: 900 }));
    const after = playTurn(hero, fight, 'double', dice(SUCCESS)).fight;
    assert.equal(after.marks.bleed, 3 * 2);
    const gain = planOf(hero, after, 'double').chance - planOf(hero, fight, 'double').chance;
    assert.equal(gain, RELICS.sharkTooth.amount);
  });
});
