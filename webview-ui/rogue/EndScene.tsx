import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { Monster } from '../../src/games/rogue/monsters';
import type { Run } from '../../src/games/rogue/run';
import { HeroArt } from './art/hero';
import { MonsterArt } from './art/monsters';
import { ChoiceButton } from './ChoiceButton';
import { host } from './hostLine';
import { monsterName } from './names';

interface Props {
  run: Run;
  outcome: 'won' | 'lost';
  monster: Monster;
}

export function EndScene({ run, outcome, monster }: Props): VNode {
  const hasWon = outcome === 'won';
  return (
    <div class={`ending ${outcome}`}>
      <div class="portrait">
        {hasWon ? <HeroArt item={run.item} /> : <MonsterArt monster={monster} />}
      </div>
      <h2>{hasWon ? t('Victory!') : t('You died')}</h2>
      <p>
        {hasWon
          ? t('The dragon is slain, and you have {0} HP to spare.', run.hero.hitPoints)
          : t(
              '{0} killed you on stage {1}, with {2} HP left.',
              monsterName(monster),
              run.stage,
              monster.hitPoints,
            )}
      </p>
      <p class="muted">{t('Turns fought: {0}', run.fightTurns)}</p>
      <ChoiceButton
        keyNumber={1}
        title={t('New Run')}
        onChoose={() => host.post({ type: 'newRun' })}
      />
    </div>
  );
}
