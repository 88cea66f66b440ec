// A run of Descent: three acts, each a map of rooms that ends in a boss.
import { pick } from '../../random';
import { obstacleTo } from '../fight/plan';
import type { Action, Fight } from '../fight/state';
import { actionsOf, championOf, plansOf } from './build';
import { DESCENT_HEROES, type DescentHero } from './content/heroes';
import { FAMILY_KINDS } from './content/relics/relics';
import { exitsOf } from './map';
import { act, canRun, drink, finish } from './scenes/battle';
import { finishOf } from './scenes/finish';
import { obstacleToOffer } from './scenes/offers';
import { enter, mapOfAct, take } from './scenes/rooms';
import {
  type DescentChoice,
  type DescentRun,
  diceFor,
  FIGHT_CHOICES,
  PLACES,
  POTION_CHOICES,
} from './state';

const START = { gold: 30, escapesLeft: 2 };

export function startDescent(
  seed: number,
  heroKind: DescentHero = 'knight',
  level = 1,
): DescentRun {
  const { stats, item } = DESCENT_HEROES[heroKind];
  return {
    mode: 'descent',
    seed,
    level,
    vein: pick(diceFor(seed, 0, 'offers'), FAMILY_KINDS),
    act: 1,
    heroKind,
    hero: stats,
    item,
    relics: [],
    potions: POTION_CHOICES.map(() => null),
    ...START,
    map: mapOfAct(seed, 1),
    scene: { kind: 'map' },
    spare: null,
    encounters: [],
    events: [],
    found: [],
    trail: '',
    choicesMade: 0,
    fightTurns: 0,
    log: [{ kind: 'act', act: 1 }],
    linesDropped: 0,
  };
}

/** The scene's choices in the order of their keys, the unavailable ones included. */
export function offeredInDescent({ scene, map }: DescentRun): readonly DescentChoice[] {
  switch (scene.kind) {
    case 'map':
      return PLACES.slice(0, exitsOf(map).length);
    case 'fight':
      return FIGHT_CHOICES;
    case 'ended':
      return [];
    default:
      return scene.offers.map(({ choice }) => choice);
  }
}

export function openInDescent(run: DescentRun): DescentChoice[] {
  const { scene } = run;
  if (scene.kind === 'fight') {
    return openInFight(run, scene.fight);
  }
  return 'offers' in scene
    ? scene.offers
        .filter((offer) => !obstacleToOffer(run, scene, offer))
        .map(({ choice }) => choice)
    : [...offeredInDescent(run)];
}

/** Gives nothing for a choice that is not open. */
export function chooseInDescent(before: DescentRun, wanted: string): DescentRun | undefined {
  const choice = openInDescent(before).find((open) => open === wanted);
  if (!choice) {
    return undefined;
  }
  const index = offeredInDescent(before).indexOf(choice);
  const run = { ...before, trail: before.trail + index, choicesMade: before.choicesMade + 1 };
  const { scene } = run;
  switch (scene.kind) {
    case 'map':
      return enter(run, exitsOf(run.map)[index]!);
    case 'fight': {
      const slot = POTION_CHOICES.findIndex((other) => other === choice);
      if (slot >= 0) {
        return drink(run, scene, slot);
      }
      return choice === 'finish' ? finish(run) : act(run, scene, choice as Action);
    }
    case 'ended':
      return undefined;
    default:
      return take(run, scene, scene.offers[index]!);
  }
}

function openInFight(run: DescentRun, fight: Fight): DescentChoice[] {
  const plans = plansOf(championOf(run), fight, actionsOf(run));
  const wayOut: DescentChoice[] = finishOf(run, fight)
    ? ['finish']
    : canRun(run, fight)
      ? ['run']
      : [];
  return [
    ...plans.filter((plan) => !obstacleTo(plan)).map(({ action }) => action),
    ...POTION_CHOICES.filter((_, slot) => run.potions[slot]),
    ...wayOut,
  ];
}
