import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { Door } from '../../src/games/rogue/stages';
import { MonsterArt } from './art/monsters';
import { ChoiceButton } from './ChoiceButton';
import { StatList } from './FighterCard';
import { host } from './hostLine';
import { Cycle } from './Intents';
import { bonusText, monsterName } from './names';

export function DoorsScene({ doors }: { doors: Record<'left' | 'right', Door> }): VNode {
  return (
    <>
      <h2>{t('Choose a door')}</h2>
      <div class="pair">
        {(['left', 'right'] as const).map((choice, index) => {
          const { monster, bonus } = doors[choice];
          return (
            <ChoiceButton
              keyNumber={index + 1}
              title={monsterName(monster)}
              onChoose={() => host.post({ type: 'choose', choice })}
            >
              <span class="portrait doorway">
                <MonsterArt monster={monster} />
              </span>
              <span class="fighter-name">
                <strong>{t('{0} HP', monster.hitPoints)}</strong>
                <Cycle species={monster.species} />
              </span>
              <StatList fighter={monster} />
              <span class="prize">{t('Win {0}', bonusText(bonus))}</span>
            </ChoiceButton>
          );
        })}
      </div>
    </>
  );
}
