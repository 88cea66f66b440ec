import type { VNode } from 'preact';
import { DESCENT_MONSTERS } from '../../../src/games/rogue/descent/content/monsters/monsters';
import { type EndedScene, type TurnLine, turnsOfLastFight } from '../../../src/games/rogue/events';
import { stageIn } from '../../../src/games/rogue/ruleSets';
import { nextStepsAfter, type View } from '../../../src/protocol/rogue/panel';
import { ignoreBurst } from '../../common/Button';
import { formatList } from '../../common/format';
import { t } from '../../common/l10n';
import { ShareText } from '../../common/ShareText';
import { HeroArt } from '../art/heroes';
import { MonsterArt } from '../art/monsters';
import { asking } from '../channel';
import { ChoiceButton } from '../ChoiceButton';
import { heroName, intentName, monsterName, nextStepName, originText } from '../names';
import { SceneParts } from '../SceneParts';

interface Props {
  view: View;
  scene: EndedScene;
}

export function EndScene({ view, scene }: Props): VNode {
  const { run, origin, highestOpenLevel, unlocked, shareText } = view;
  const { outcome, monster, phase } = scene;
  const hasWon = outcome === 'won';
  const isBeginner = highestOpenLevel === 1;
  const ending = (
    <div class={`ending ${outcome}`}>
      <div class="portrait">
        {hasWon ? (
          <HeroArt hero={run.heroKind} item={run.item} />
        ) : (
          <MonsterArt species={monster.species} rank={monster.rank} phase={phase} />
        )}
      </div>
      <h2>{hasWon ? t('Victory!') : t('You died')}</h2>
      <p>
        {hasWon
          ? t(
              'The {0} is slain, and you have {1} HP to spare.',
              monsterName(monster),
              run.hero.hitPoints,
            )
          : t(
              '{0} killed you on stage {1}. It had {2} HP left.',
              monsterName(monster),
              stageIn(run),
              monster.hitPoints,
            )}
      </p>
      {!hasWon && <p>{t('Cause of death: {0}', causeOfDeath(turnsOfLastFight(run.log)))}</p>}
      {hasWon && highestOpenLevel > run.level && (
        <p class="prize">{t('Level {0} is open.', run.level + 1)}</p>
      )}
      {unlocked.length > 0 && (
        <p class="prize">{t('New hero: {0}', formatList(unlocked.map(heroName)))}</p>
      )}
      <p class="muted facts">
        {t('{0} · level {1} · {2} turn(s)', heroName(run.heroKind), run.level, run.fightTurns)}
        {' · '}
        {originText(origin)}
      </p>
    </div>
  );

  return (
    <SceneParts run={run} situation={ending}>
      {shareText && <ShareText text={shareText} />}
      <div class="pair" onClickCapture={ignoreBurst}>
        {nextStepsAfter(origin, run.mode).map((name, index) => (
          <ChoiceButton keyNumber={index + 1} title={nextStepName(name)} onChoose={asking(name)} />
        ))}
      </div>
      {!hasWon && isBeginner && (
        <p class="muted beginner-tip">
          {t(
            'Guard is stronger than it looks. In a fight, press I to see what the advisor would do, and why.',
          )}
        </p>
      )}
    </SceneParts>
  );
}

/** The log tells of no damage after that which killed. */
function causeOfDeath(lines: TurnLine[]): string {
  const event = lines.findLast(({ event: { kind } }) =>
    ['monsterHit', 'poisoned', 'pricked'].includes(kind),
  )?.event;
  if (event?.kind === 'monsterHit') {
    return intentName(event.intent, event.critical);
  }
  const { species } = lines.at(-1)!;
  const touch = species in DESCENT_MONSTERS ? t('Touching it') : t('Spines');
  return event?.kind === 'poisoned' ? t('Poison') : touch;
}
