// The log says what has happened. These say what is to be decided next, in the scenes that both rule sets have.
import { outcomeOf } from '../../src/games/rogue/events';
import type { Forecast } from '../../src/games/rogue/fight/forecast';
import type { Fight } from '../../src/games/rogue/fight/state';
import type { AnyRun } from '../../src/games/rogue/ruleSets';
import { nextStepsAfter, type View } from '../../src/protocol/rogue/panel';
import { t } from '../common/l10n';
import { intentHeadline, monsterName, nextStepName, oddsText } from './names';

/** Each choice is said with its key, which is its place unless it is given. */
export function listed(title: string, choices: string[], keys: (string | number)[] = []): string {
  const sentences = [
    title,
    ...choices.map((choice, index) => `${keys[index] ?? index + 1}: ${choice}`),
  ];
  return sentences.map((text) => (/[.!。！]$/.test(text) ? text : `${text}.`)).join(' ');
}

export function standingIn({ hero }: AnyRun, fight: Fight): string {
  const { monster } = fight;
  const standing = t(
    'You have {0} HP, and {1} has {2}.',
    hero.hitPoints,
    monsterName(monster),
    monster.hitPoints,
  );
  return `${standing} ${intentHeadline(fight)}`;
}

export function spokenAction(name: string, { chance, endings }: Forecast): string {
  const warning = endings.died > 0 ? `, ${t('Fatal {0}', oddsText(endings.died))}` : '';
  return `${name} ${chance}%${warning}`;
}

export function endPrompt({ run, origin }: View): string {
  return listed(
    outcomeOf(run) === 'won' ? t('Victory!') : t('You died'),
    nextStepsAfter(origin, run.mode).map(nextStepName),
  );
}
