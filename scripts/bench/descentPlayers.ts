// The ways in which the benchmark plays Descent.
import { type Dice, pick } from '../../src/games/random';
import { adviseInDescent } from '../../src/games/rogue/descent/advisor/advisor';
import { sightOfDescent } from '../../src/games/rogue/descent/advisor/sight';
import { actionsOf, championOf } from '../../src/games/rogue/descent/build';
import { lessonIn, LOW_HIT_POINTS } from '../../src/games/rogue/descent/lessons';
import { exitsOf } from '../../src/games/rogue/descent/map';
import { offeredInDescent, openInDescent } from '../../src/games/rogue/descent/run';
import type { DescentChoice, DescentRun } from '../../src/games/rogue/descent/state';
import type { IntentKind } from '../../src/games/rogue/fight/intents';
import { obstacleTo, planOf } from '../../src/games/rogue/fight/plan';
import type { Action, Fight } from '../../src/games/rogue/fight/state';
import type { Champion } from '../../src/games/rogue/fight/trait';

/** For each intent, the actions to try in order. */
export type Table = Record<IntentKind, Action[]>;

export type Style =
  | { kind: 'advisor' | 'randomRelics' | 'randomPath' | 'random' | 'newcomer' }
  | { kind: 'only'; action: DescentChoice }
  | { kind: 'table'; table: Table };

export function decide(run: DescentRun, style: Style, dice: Dice): DescentChoice {
  const { scene } = run;
  const advised = (): DescentChoice =>
    adviseInDescent(sightOfDescent(run))!.choice as DescentChoice;
  switch (style.kind) {
    case 'advisor':
      return advised();
    case 'randomRelics':
      return scene.kind === 'relic'
        ? pick(
            dice,
            openInDescent(run).filter((choice) => choice !== 'sell'),
          )
        : advised();
    case 'randomPath':
      return scene.kind === 'map' ? pick(dice, openInDescent(run)) : advised();
    case 'random':
      return pick(dice, openInDescent(run));
    case 'only': {
      const open = openInDescent(run);
      return open.includes(style.action) ? style.action : pick(dice, open);
    }
    case 'table': {
      // The advisor still says when to drink, to run and to finish.
      const choice = advised();
      const isAction = actionsOf(run).some((action) => action === choice);
      return scene.kind === 'fight' && isAction
        ? byTable(championOf(run), actionsOf(run), scene.fight, style.table)
        : choice;
    }
    case 'newcomer':
      return asNewcomer(run, dice);
  }
}

export function byTable(hero: Champion, actions: Action[], fight: Fight, table: Table): Action {
  const isOpen = (action: Action): boolean =>
    actions.includes(action) && !obstacleTo(planOf(hero, fight, action));
  return table[fight.intent.kind].find(isOpen) ?? actions.find(isOpen) ?? 'attack';
}

/** Does what the first run's lessons say, and when low takes no risk that can be left. All else is at random. */
function asNewcomer(run: DescentRun, dice: Dice): DescentChoice {
  const { scene, map } = run;
  if (scene.kind === 'fight') {
    return lessonIn(run, scene.fight).choice;
  }
  const isLow = run.hero.hitPoints < LOW_HIT_POINTS;
  const isRisk = (choice: DescentChoice): boolean => {
    const index = offeredInDescent(run).indexOf(choice);
    if (!('offers' in scene)) {
      return map.rows[map.path.length]![exitsOf(map)[index]!]!.kind === 'elite';
    }
    const { change, gamble } = scene.offers[index]!;
    return (
      (change.hitPoints ?? 0) < 0 ||
      change.isAmbush === true ||
      gamble !== undefined ||
      choice === 'improve'
    );
  };
  const open = openInDescent(run).filter((choice) => choice !== 'sell');
  const safe = open.filter((choice) => !isLow || !isRisk(choice));
  return pick(dice, safe.length > 0 ? safe : open);
}
