import { HEROES } from '../../games/rogue/heroes';
import { MONSTERS } from '../../games/rogue/monsters';
import { RELICS } from '../../games/rogue/relics';
import { type Encounter, outcomeOf, type Run } from '../../games/rogue/run';
import { t, translate } from '../l10n';
import type { SavedRun } from './saveKind';

export function describeRun(run: Run): string {
  const hero = translate(HEROES[run.heroKind].name);
  switch (outcomeOf(run)) {
    case 'won':
      return t('Roguelike, {0}, won', hero);
    case 'lost':
      return t('Roguelike, {0}, died on stage {1}', hero, run.stage);
    case undefined:
      return t('Roguelike, {0}, stage {1}, {2} hit points', hero, run.stage, run.hero.hitPoints);
  }
}

/** A few lines to paste into a chat. They name no monster but the last, to spoil little. */
export function resultText({ run, origin, isAdvised }: SavedRun): string {
  const relics = run.relics.map((relic) => translate(RELICS[relic].name));
  const lines = [
    origin.kind === 'daily'
      ? t('Recess roguelike, daily run {0}', origin.text)
      : t('Recess roguelike, seed {0}', origin.text),
    t('{0}, level {1}: {2}', translate(HEROES[run.heroKind].name), run.level, outcomeText(run)),
    run.encounters.map(symbolOf).join(''),
    relics.length > 0
      ? t(
          'Relics: {0}',
          relics.reduce((list, name) => t('{0}, {1}', list, name)),
        )
      : '',
    isAdvised ? t('With the advisor') : '',
  ];
  return lines.filter((line) => line !== '').join('\n');
}

function outcomeText({ scene, stage, fightTurns, hero }: Run): string {
  if (scene.kind !== 'ended') {
    return t('on stage {0}', stage);
  }
  const foe = translate(MONSTERS[scene.monster.species].name);
  return scene.outcome === 'won'
    ? t('slew the {0} in {1} turns, with {2} HP left', foe, fightTurns, hero.hitPoints)
    : t('fell to the {0} on stage {1}', foe, stage);
}

function symbolOf({ rank, ending }: Encounter): string {
  if (ending !== 'slain') {
    return ending === 'died' ? '✕' : '»';
  }
  return { common: '■', elite: '◆', boss: '★' }[rank];
}
