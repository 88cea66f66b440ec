import fc from 'fast-check';
import assert from 'node:assert/strict';
import { CLASSIC_SPECIES } from '../../../src/games/rogue/classic/monsters';
import {
  actionsOf,
  championOf,
  changed,
  incomeOf,
  plansOf,
} from '../../../src/games/rogue/descent/build';
import { EVENT_KINDS } from '../../../src/games/rogue/descent/content/events';
import { DESCENT_HERO_KINDS } from '../../../src/games/rogue/descent/content/heroes';
import {
  DESCENT_SPECIES,
  type DescentSpecies,
  rankOf,
} from '../../../src/games/rogue/descent/content/monsters/monsters';
import { POTION_KINDS } from '../../../src/games/rogue/descent/content/potions';
import {
  DESCENT_RELIC_KINDS,
  FAMILY_KINDS,
  familyOf,
} from '../../../src/games/rogue/descent/content/relics/relics';
import { openInDescent, startDescent } from '../../../src/games/rogue/descent/run';
import { healingOfRest, priceShareOf } from '../../../src/games/rogue/descent/scenes/offers';
import type { DescentRun } from '../../../src/games/rogue/descent/state';
import { AVERAGE_DICE } from '../../../src/games/rogue/fight/average';
import { nextTurn } from '../../../src/games/rogue/fight/fight';
import { forecastOf } from '../../../src/games/rogue/fight/forecast';
import { INTENT_KINDS, type IntentKind, INTENTS } from '../../../src/games/rogue/fight/intents';
import { planOf } from '../../../src/games/rogue/fight/plan';
import { type Action, type Marks, NO_MARKS } from '../../../src/games/rogue/fight/state';
import { MONSTERS, SPECIES } from '../../../src/games/rogue/monsters';
import { after, anyDescent, fighting, fightOf } from '../../support/descentRuns';
import { holds } from '../../support/seeded';

const intent = (kind: IntentKind, damage = 0) => ({ kind, damage, critical: false });
const marks = (some: Partial<Marks>) => ({ ...NO_MARKS, ...some });

/** What the plans come to in a spread of situations, as text. */
function conductOf(build: Partial<DescentRun>, species: DescentSpecies) {
  const turns = INTENT_KINDS.flatMap((kind, step) =>
    [1, 6].map((turn) => ({
      intent: intent(kind, INTENTS[kind].force * 20),
      marks: marks({
        focus: turn > 1 ? 3 : 5,
        bleed: turn > 1 ? 9 : 0,
        poison: 1,
        rage: 40,
        plate: 2,
      }),
      lastAction: 'guard' as const,
      phase: turn > 1 ? MONSTERS[species].phases.length - 1 : 0,
      step,
      turn,
    })),
  );
  const run = fighting(species, {
    gold: 300,
    hero: { ...startDescent(1).hero, hitPoints: 40 },
    ...build,
  });
  const hero = championOf(run);
  const hurt = { ...fightOf(run).monster, hitPoints: fightOf(run).monster.fullHitPoints >> 1 };
  const plans = turns.flatMap((turn) =>
    plansOf(hero, { ...fightOf(run), monster: hurt, ...turn }, actionsOf(run)),
  );
  const blows = plans.map(
    (plan) =>
      nextTurn(hero, plan, { hitPoints: hurt.hitPoints, marks: plan.fight.marks }, AVERAGE_DICE)
        .intent,
  );
  const parts = plans.map(({ chance, success, failure, focusCost, barredBy }) => [
    chance,
    success,
    failure,
    focusCost,
    barredBy,
  ]);
  return JSON.stringify([parts, blows, fightOf(run).marks]);
}

describe("Descent's content", () => {
  it('has six families of ten relics, ten boss relics, 36 monsters, 6 bosses, 16 events and 5 heroes', () => {
    const sizes = [...FAMILY_KINDS, undefined].map(
      (family) => DESCENT_RELIC_KINDS.filter((relic) => familyOf(relic) === family).length,
    );
    const bosses = DESCENT_SPECIES.filter((species) => rankOf(species) === 'boss').length;
    assert.deepEqual(sizes, Array(7).fill(10));
    assert.deepEqual(
      [DESCENT_SPECIES.length - bosses, bosses, EVENT_KINDS.length, DESCENT_HERO_KINDS.length],
      [36, 6, 16, 5],
    );
  });

  it('shares no species with Classic, and no id that the records count', () => {
    const counted = [
      ...DESCENT_RELIC_KINDS,
      ...POTION_KINDS,
      ...EVENT_KINDS,
      ...DESCENT_HERO_KINDS,
    ];
    assert.equal(new Set(counted).size, counted.length);
    assert.equal(SPECIES.length, CLASSIC_SPECIES.length + DESCENT_SPECIES.length);
  });

  it('has no two relics that do the same, and none that does nothing', () => {
    const effects = [undefined, ...DESCENT_RELIC_KINDS].map((relic) => {
      const run = changed({ ...startDescent(1), gold: 300 }, { relic });
      const outside = [run.gold, incomeOf(run), priceShareOf(run), healingOfRest(run)];
      return conductOf({ relics: run.relics }, 'crab') + JSON.stringify(outside);
    });
    assert.deepEqual(
      DESCENT_RELIC_KINDS.filter((_, index) => effects.indexOf(effects[index + 1]) <= index),
      [],
    );
  });

  it('does the same whatever the order in which relics were found', () => {
    const rounded = (text: string) =>
      text.replace(/\d+\.\d+/g, (number) => String(+Number(number).toFixed(6)));
    const either = (relics) =>
      [relics, relics.toReversed()].map((held) => rounded(conductOf({ relics: held }, 'crab')));
    assert.equal(...either(['sash', 'boots', 'warDrum', 'purse', 'clover', 'bolas', 'twinMask']));
    holds(
      40,
      fc.property(anyDescent, ({ relics }) => assert.equal(...either(relics))),
    );
  });

  it('gives each monster a trick of its own, which changes its fights', () => {
    for (const species of DESCENT_SPECIES) {
      const entry = MONSTERS[species];
      const [withTrick, { trick }] = [conductOf({}, species), entry];
      entry.trick = undefined;
      const without = conductOf({}, species);
      entry.trick = trick;
      assert.notEqual(withTrick, without, species);
    }
    assert.equal(
      new Set(DESCENT_SPECIES.map((species) => MONSTERS[species].trick!.text.template)).size,
      DESCENT_SPECIES.length,
    );
  });

  it('gives a bond for three of a family, and doubles it for five', () => {
    const held = ['whetstone', 'monocle', 'hourglass', 'horn', 'clover'] as const;
    const factors = [2, 3, 4, 5].map((count) => {
      const run = fighting('crab', { relics: held.slice(0, count) });
      return planOf(championOf(run), fightOf(run), 'attack').success.criticalFactor;
    });
    assert.deepEqual(factors, [2, 3, 3, 4]);
  });

  it('builds Focus with plain actions, up to five, and spends it on skills', () => {
    let run = fighting('forgeTitan', { hero: { ...startDescent(1).hero, hitPoints: 9999 } });
    const focus = [fightOf(run).marks.focus];
    assert.ok(!openInDescent(run).includes('weaponSkill'));
    for (const action of ['attack', 'guard', 'double', 'weaponSkill']) {
      run = after(run, action);
      focus.push(fightOf(run).marks.focus);
    }
    assert.deepEqual(focus, [1, 2, 3, 4, 1]);
    assert.equal(
      fightOf(after(fighting('crab', {}, { marks: marks({ focus: 5 }) }), 'attack')).marks.focus,
      5,
    );
  });

  it('lets enough damage break a spell, which Guard does not stop', () => {
    const run = fighting('shade', {}, { intent: intent('spell', 30), marks: marks({ focus: 3 }) });
    const takenBy = (action: Action) =>
      forecastOf(planOf(championOf(run), fightOf(run), action)).meanTaken;
    assert.deepEqual([Math.round(takenBy('guard')), takenBy('weaponSkill')], [30, 0]);
    assert.ok(
      after(run, 'weaponSkill').log.some(
        (line) => line.kind === 'turn' && line.event.kind === 'broken',
      ),
    );
  });

  it('lets what makes blows smaller work on a hex or a spell that is guarded', () => {
    for (const kind of ['hex', 'spell'] as const) {
      const run = fighting(
        'kraken',
        { relics: ['cloak'] },
        { intent: intent(kind, 100), marks: marks({ weak: 25 }) },
      );
      const { success, failure } = forecastOf(planOf(championOf(run), fightOf(run), 'guard'));
      assert.deepEqual([success!.taken, failure!.taken].flat(), [45, 45, 45, 45]);
    }
  });

  it('takes no more gold than the hero has, and asks for none that they lack', () => {
    const run = fighting(
      'cutpurse',
      { gold: 4, relics: ['sling'] },
      { intent: intent('steal', 5) },
    );
    assert.ok(!openInDescent(run).includes('double'));
    assert.equal(after(run, 'attack').gold, 0);
  });

  it('never leaves the hero without an action', () => {
    const build = { gold: 0, relics: ['sling', 'chain'] } as const;
    const run = fighting('siren', build, { lastAction: 'attack', marks: NO_MARKS });
    assert.deepEqual(openInDescent(run), ['attack', 'run']);
  });

  it('ends a fight in which the hero could block for ever', () => {
    let run = fighting('gargoyle', { relics: ['chain', 'bell', 'salve', 'ironCrown'] });
    while (run.scene.kind === 'fight') {
      const open = openInDescent(run);
      run = after(run, open.includes('guard') ? 'guard' : open[0]);
      assert.ok(run.fightTurns < 80);
    }
  });

  it('takes no turn for a potion, and leaves the other in its slot', () => {
    const run = after(fighting('crab', { potions: ['clarity', 'healing'] }), 'firstPotion');
    assert.deepEqual(
      [fightOf(run).turn, fightOf(run).marks.focus, run.potions],
      [1, 5, [null, 'healing']],
    );
  });
});
