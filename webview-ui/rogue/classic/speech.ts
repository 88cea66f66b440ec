// What Classic says of its choices, to a screen reader and in advice.
import { championOf } from '../../../src/games/rogue/classic/build';
import { RELICS } from '../../../src/games/rogue/classic/relics';
import { openChoices, type Run } from '../../../src/games/rogue/classic/run';
import { relicsFor } from '../../../src/games/rogue/classic/stages';
import { forecastsOf } from '../../../src/games/rogue/fight/forecast';
import { ACTIONS, type Fight, type PlainAction } from '../../../src/games/rogue/fight/state';
import { type AnyChoice, offeredIn } from '../../../src/games/rogue/ruleSets';
import { t } from '../../common/l10n';
import {
  actionName,
  bonusText,
  itemName,
  monsterName,
  prizeText,
  traitLine,
  traitName,
} from '../names';
import { listed, spokenAction, standingIn } from '../speech';

export function classicPrompt(run: Run): string {
  const { scene, item } = run;
  switch (scene.kind) {
    case 'doors': {
      const doors = [scene.left, scene.right].map(({ monster, bonus }) => {
        const prize = prizeText(bonus, relicsFor(run.stage, monster));
        return `${monsterName(monster)}, ${t('{0} HP', monster.hitPoints)}, ${prize}`;
      });
      return listed(t('Choose a door'), doors);
    }
    case 'fight':
      return fightPrompt(run, scene.fight);
    case 'item': {
      const weapons = [scene.item, item].map((weapon) =>
        weapon ? `${itemName(weapon)}, ${bonusText(weapon)}` : t('Bare hands'),
      );
      return listed(t('You find a weapon'), weapons);
    }
    case 'relic':
      return listed(
        t('Choose a relic'),
        scene.offer.map((relic) => traitLine(RELICS[relic])),
      );
    case 'ended':
      return '';
  }
}

function fightPrompt(run: Run, fight: Fight): string {
  const forecasts = forecastsOf(championOf(run), fight);
  const open = ACTIONS.filter((action) => openChoices(run).includes(action));
  return listed(
    standingIn(run, fight),
    open.map((action) => spokenAction(actionName(action), forecasts[action])),
  );
}

export function classicChoiceName(run: Run, choice: AnyChoice): string {
  const { scene, item } = run;
  switch (scene.kind) {
    case 'doors':
      return monsterName((choice === 'left' ? scene.left : scene.right).monster);
    case 'item': {
      const kept = choice === 'equip' ? scene.item : item;
      return kept ? itemName(kept) : t('Bare hands');
    }
    case 'relic':
      return traitName(RELICS[scene.offer[offeredIn(run).indexOf(choice)]!]);
    default:
      return actionName(choice as PlainAction);
  }
}
