import type { VNode } from 'preact';
import { habitOf } from '../../../src/games/rogue/classic/monsters';
import { DOOR_CHOICES, type Run } from '../../../src/games/rogue/classic/run';
import { type Door, relicsFor } from '../../../src/games/rogue/classic/stages';
import { MONSTERS } from '../../../src/games/rogue/monsters';
import { Button } from '../../common/Button';
import { translate } from '../../common/format';
import { t } from '../../common/l10n';
import { MonsterArt } from '../art/monsters';
import { asking, choosing } from '../channel';
import { ChoiceButton } from '../ChoiceButton';
import { HeroSummary } from '../HeroSummary';
import { monsterName, prizeText, traitLine } from '../names';
import { Pattern, patternText } from '../Pattern';
import { SceneParts } from '../SceneParts';
import { StatList } from '../StatList';

interface Props {
  run: Run;
  doors: Record<'left' | 'right', Door>;
}

export function DoorsScene({ run, doors }: Props): VNode {
  return (
    <SceneParts run={run} situation={<HeroSummary run={run} />}>
      <div class="scene-title">
        <h2>{t('Choose a door')}</h2>
        {run.choicesMade === 0 && (
          <Button label={t('Change Hero...')} look="secondary" onPress={asking('chooseHero')} />
        )}
      </div>
      <div class="pair">
        {DOOR_CHOICES.map((choice, index) => {
          const { monster, bonus } = doors[choice];
          const { phases, trick } = MONSTERS[monster.species];
          return (
            <ChoiceButton
              keyNumber={index + 1}
              class="door"
              title={monsterName(monster)}
              tip={[...(trick ? [traitLine(trick)] : []), patternText(phases[0]!)].join('\n')}
              onChoose={choosing(choice)}
            >
              <span class="portrait doorway">
                <MonsterArt species={monster.species} rank={monster.rank} />
              </span>
              <span class="fighter-name">
                <strong>{t('{0} HP', monster.hitPoints)}</strong> <Pattern phase={phases[0]!} />
              </span>{' '}
              <StatList fighter={monster} takesNoFocus />{' '}
              <span class="habit muted">{translate(habitOf(monster.species))}</span>{' '}
              <span class="prize">{prizeText(bonus, relicsFor(run.stage, monster))}</span>
            </ChoiceButton>
          );
        })}
      </div>
    </SceneParts>
  );
}
