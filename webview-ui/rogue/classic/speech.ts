// The log says what has happened. This says what is to be decided next.
import { championOf } from '../../../src/games/rogue/classic/build';
import { forecastOf } from '../../../src/games/rogue/fight/forecast';
import { planOf } from '../../../src/games/rogue/fight/plan';
import { RELICS } from '../../../src/games/rogue/classic/relics';
import { openChoices, type Run } from '../../../src/games/rogue/classic/run';
import { relicsFor } from '../../../src/games/rogue/classic/stages';
import { ACTIONS, type Fight } from '../../../src/games/rogue/fight/state';
import { nextStepsAfter, type View } from '../../../src/protocol/rogue/panel';
import { t } from '../../common/l10n';
import {
  actionName,
  bonusText,
  intentHeadline,
  itemName,
  monsterName,
  nextStepName,
  oddsText,
  prizeText,
  traitLine,
} from '../names';

export function promptOf({ run, origin }: View): string {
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
      return listed(
        scene.outcome === 'won' ? t('Victory!') : t('You died'),
        nextStepsAfter(origin).map(nextStepName),
      );
  }
}

function fightPrompt(run: Run, fight: Fight): string {
  const hero = championOf(run);
  const { monster } = fight;
  const actions = ACTIONS.filter((action) => openChoices(run).includes(action)).map((action) => {
    const { chance, endings } = forecastOf(planOf(hero, fight, action));
    const warning = endings.died > 0 ? `, ${t('Fatal {0}', oddsText(endings.died))}` : '';
    return `${actionName(action)} ${chance}%${warning}`;
  });
  const standing = t(
    'You have {0} HP, and {1} has {2}.',
    hero.stats.hitPoints,
    monsterName(monster),
    monster.hitPoints,
  );
  return listed(`${standing} ${intentHeadline(fight)}`, actions);
}

function listed(title: string, choices: string[]): string {
  const sentences = [title, ...choices.map((choice, index) => `${index + 1}: ${choice}`)];
  return sentences.map((text) => (/[.!。！]$/.test(text) ? text : `${text}.`)).join(' ');
}
