import { DESCENT_HEROES } from '../../../games/rogue/descent/content/heroes';
import { type Encounter, outcomeOf } from '../../../games/rogue/events';
import { MONSTERS } from '../../../games/rogue/monsters';
import { type AnyRun, relicNameIn, stageIn } from '../../../games/rogue/ruleSets';
import type { FinishedRun } from '../../../protocol/rogue/panel';
import type { Locale } from '../../app/game';
import type { SavedRun } from './save';

export function describeRun({ t }: Locale, { run, origin }: SavedRun): string {
  const [ordinary, daily] =
    run.mode === 'descent'
      ? [t('Descent'), t('Daily Descent of {0}', origin.text)]
      : [t('Roguelike'), t('Daily run of {0}', origin.text)];
  const kind = origin.kind === 'daily' ? daily : ordinary;
  const [hero, stage] = [t(DESCENT_HEROES[run.heroKind].name), Math.max(1, stageIn(run))];
  switch (outcomeOf(run)) {
    case 'won':
      return t('{0}, {1}, won', kind, hero);
    case 'lost':
      return t('{0}, {1}, died on stage {2}', kind, hero, stage);
    case undefined:
      return t('{0}, {1}, stage {2}, {3} hit points', kind, hero, stage, run.hero.hitPoints);
  }
}

/** A few lines to paste into a chat. They name no monster but the last, to spoil little. */
export function resultText(locale: Locale, { run, origin, isAdvised }: SavedRun): string {
  const facts = {
    mode: run.mode,
    origin,
    hero: run.heroKind,
    level: run.level,
    relics: [...run.relics],
    isAdvised,
  };
  return shareText(locale, facts, outcomeText(locale, run), run.encounters.map(symbolOf).join(''));
}

/** As `resultText`, for a run of which only the history is left. */
export function finishedRunText(locale: Locale, run: FinishedRun): string {
  const { t } = locale;
  const foe = t(MONSTERS[run.lastFoe].name);
  const outcome = run.hasWon
    ? t('slew the {0} in {1} turns', foe, run.turns)
    : t('fell to the {0} on stage {1}', foe, run.stage);
  return shareText(locale, run, outcome, '');
}

function shareText(
  { t }: Locale,
  {
    mode,
    origin,
    hero,
    level,
    relics,
    isAdvised,
  }: Pick<FinishedRun, 'mode' | 'origin' | 'hero' | 'level' | 'relics' | 'isAdvised'>,
  outcome: string,
  stages: string,
): string {
  const names = relics.map((relic) => t(relicNameIn(mode, relic)));
  const [daily, seeded] =
    mode === 'descent'
      ? [
          t('Recess Descent, daily run {0}', origin.text),
          t('Recess Descent, seed {0}', origin.text),
        ]
      : [
          t('Recess roguelike, daily run {0}', origin.text),
          t('Recess roguelike, seed {0}', origin.text),
        ];
  const lines = [
    origin.kind === 'daily' ? daily : seeded,
    t('{0}, level {1}: {2}', t(DESCENT_HEROES[hero].name), level, outcome),
    stages,
    names.length > 0
      ? t(
          'Relics: {0}',
          names.reduce((list, name) => t('{0}, {1}', list, name)),
        )
      : '',
    isAdvised ? t('With the advisor') : '',
  ];
  return lines.filter((line) => line !== '').join('\n');
}

function outcomeText({ t }: Locale, run: AnyRun): string {
  const [{ scene, fightTurns, hero }, stage] = [run, stageIn(run)];
  if (scene.kind !== 'ended') {
    return t('on stage {0}', stage);
  }
  const foe = t(MONSTERS[scene.monster.species].name);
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
