// Runs of Descent at chosen points.
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { Random } from '../../src/games/random';
import { LEVELS } from '../../src/games/rogue/classic/levels';
import { championOf, changed } from '../../src/games/rogue/descent/build';
import { DESCENT_HERO_KINDS } from '../../src/games/rogue/descent/content/heroes';
import {
  ACTS,
  type DescentSpecies,
  monsterAt,
  rankOf,
} from '../../src/games/rogue/descent/content/monsters/monsters';
import { chooseInDescent, startDescent } from '../../src/games/rogue/descent/run';
import { ANY_RARITY, drawRelics } from '../../src/games/rogue/descent/scenes/relicDraws';
import type { DescentRun, OfferScene } from '../../src/games/rogue/descent/state';
import { startFight } from '../../src/games/rogue/fight/fight';
import type { Fight } from '../../src/games/rogue/fight/state';

/** Any hero on any level, who begins with relics so that their combinations are met. */
export const anyDescent = fc
  .tuple(fc.nat(), fc.constantFrom(...DESCENT_HERO_KINDS), fc.constantFrom(...LEVELS), fc.nat(14))
  .map(([seed, hero, level, count]) => {
    const dice = Random.fromSeed(seed);
    let run = startDescent(seed, hero, level);
    while (run.relics.length < count) {
      run = changed(run, { relic: drawRelics(dice, run, 1, [...ANY_RARITY, 'boss'])[0] });
    }
    return run;
  });

/** The run's first fight, against another monster, and with the turn as it is given. */
export function fighting(
  species: DescentSpecies,
  build: Partial<DescentRun> = {},
  turn: Partial<Fight> = {},
): DescentRun {
  const run = chooseInDescent({ ...startDescent(1), ...build }, 'first')!;
  assert.ok(run.scene.kind === 'fight');
  const act = ACTS.findIndex((each) => species in each[rankOf(species)]) + 1;
  const dice = Random.fromSeed(1);
  const fight = {
    ...startFight(championOf(run), monsterAt(dice, { act, level: 1 }, 0, species), dice),
    ...turn,
  };
  return { ...run, act, scene: { ...run.scene, fight } };
}

export function fightOf({ scene }: DescentRun) {
  assert.ok(scene.kind === 'fight');
  return scene.fight;
}

export function at(scene: OfferScene, build: Partial<DescentRun> = {}): DescentRun {
  const start = startDescent(1);
  return { ...start, map: { ...start.map, path: [0] }, ...build, scene };
}

export function after(run: DescentRun, ...choices: string[]) {
  return choices.reduce(
    (before, choice) => chooseInDescent(before, choice) ?? assert.fail(`${choice} is not open.`),
    run,
  );
}
