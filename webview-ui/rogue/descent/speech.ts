// What Descent says of its choices, to a screen reader and in advice.
import { actionsOf, championOf } from '../../../src/games/rogue/descent/build';
import { EVENTS } from '../../../src/games/rogue/descent/content/events';
import { POTIONS } from '../../../src/games/rogue/descent/content/potions';
import { exitsOf } from '../../../src/games/rogue/descent/map';
import { openInDescent } from '../../../src/games/rogue/descent/run';
import type { Finish } from '../../../src/games/rogue/descent/scenes/finish';
import {
  type DescentChoice,
  type DescentRun,
  FIGHT_CHOICES,
  POTION_CHOICES,
} from '../../../src/games/rogue/descent/state';
import { forecastOf } from '../../../src/games/rogue/fight/forecast';
import { planOf } from '../../../src/games/rogue/fight/plan';
import { type Action, MOST_FOCUS } from '../../../src/games/rogue/fight/state';
import { type AnyChoice, offeredIn } from '../../../src/games/rogue/ruleSets';
import { translate } from '../../common/format';
import { keyOf } from '../../common/keys';
import { t } from '../../common/l10n';
import { intentText, traitName } from '../names';
import { listed, spokenAction, standingIn } from '../speech';
import { mapText } from './ActMapPicture';
import { descentActionName, roomName, sentence, veinText } from './names';
import { sceneTitle, wordsFor } from './offerWords';

export function keyFor(choice: (typeof FIGHT_CHOICES)[number]): number {
  return FIGHT_CHOICES.indexOf(choice) + 1;
}

export function finishName({ cost }: Finish): string {
  return cost > 0 ? t('Finish: −{0} HP', cost) : t('Finish');
}

export function descentChoiceName(run: DescentRun, choice: AnyChoice): string {
  const { scene, map } = run;
  const index = offeredIn(run).indexOf(choice);
  if (scene.kind === 'map') {
    return roomName(map.rows[map.path.length]![exitsOf(map)[index]!]!.kind, map.boss);
  }
  if ('offers' in scene) {
    return wordsFor(run, scene, scene.offers[index]!).title;
  }
  const potion = run.potions[POTION_CHOICES.findIndex((other) => other === choice)];
  if (potion) {
    return traitName(POTIONS[potion]);
  }
  return choice === 'finish' ? t('Finish') : descentActionName(run, choice as Action);
}

export function descentPrompt(run: DescentRun): string {
  const { scene } = run;
  const open = openInDescent(run);
  const keys = open.map((choice) =>
    choice === 'finish' ? keyOf('finish') : offeredIn(run).indexOf(choice) + 1,
  );
  const purse = t('You have {0} HP and {1} gold.', run.hero.hitPoints, run.gold);
  switch (scene.kind) {
    case 'map':
      return `${t('Choose your way.')} ${purse} ${sentence([veinText(run.vein)])} ${mapText(run.map)}`;
    case 'fight': {
      const { fight } = scene;
      const spoken = (choice: DescentChoice): string => {
        const name = descentChoiceName(run, choice);
        const action = [...actionsOf(run), 'run' as const].find((other) => other === choice);
        return action
          ? spokenAction(name, forecastOf(planOf(championOf(run), fight, action)))
          : name;
      };
      const focus = t('Focus {0} of {1}', fight.marks.focus, MOST_FOCUS);
      return listed(
        `${standingIn(run, fight)}. ${intentText(fight)} ${focus}`,
        open.map(spoken),
        keys,
      );
    }
    case 'ended':
      return '';
    default: {
      const offers = scene.offers
        .filter(({ choice }) => open.includes(choice))
        .map((offer) => {
          const { title, price, tag, text } = wordsFor(run, scene, offer);
          return [title, price, tag, text].filter(Boolean).join(', ');
        });
      const story = scene.event ? translate(EVENTS[scene.event].text) : '';
      return listed(`${sceneTitle(scene)}. ${story} ${purse}`, offers, keys);
    }
  }
}
