import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  type Action,
  ACTIONS,
  chanceOf,
  damageThroughFailedGuard,
  type Fight,
  hitRange,
} from '../../src/games/rogue/fight';
import { heroOf, openChoices, type Run } from '../../src/games/rogue/run';
import { HeroArt } from './art/hero';
import { MonsterArt } from './art/monsters';
import { ChoiceButton } from './ChoiceButton';
import { FighterCard } from './FighterCard';
import { host } from './hostLine';
import { IntentBanner } from './Intents';
import { actionName, monsterName, rangeText } from './names';

export function FightScene({ run, fight }: { run: Run; fight: Fight }): VNode {
  const hero = heroOf(run);
  const { monster, intent } = fight;
  // The hero has no maximum, so the bar is measured against the start of the fight.
  const [fullHitPoints] = useState(hero.hitPoints);
  const open = openChoices(run);

  return (
    <>
      <div class="pair">
        <FighterCard
          side="hero"
          name={t('You')}
          art={<Flinching hitPoints={hero.hitPoints} art={<HeroArt item={run.item} />} />}
          fighter={hero}
          full={fullHitPoints}
          threat={intent.damage}
        />
        <FighterCard
          side="monster"
          name={monsterName(monster)}
          art={<Flinching hitPoints={monster.hitPoints} art={<MonsterArt monster={monster} />} />}
          fighter={monster}
          full={monster.fullHitPoints}
        />
      </div>
      <IntentBanner fight={fight} />
      <div class="pair">
        {ACTIONS.map((action, index) => (
          <ChoiceButton
            keyNumber={index + 1}
            title={actionName(action)}
            disabled={!open.includes(action)}
            onChoose={() => host.post({ type: 'choose', choice: action })}
          >
            <span class="odds">
              {open.includes(action) && <strong>{chanceOf(action, hero, fight)}% </strong>}
              <span class="muted">{effectOf(action, run, fight)}</span>
            </span>
          </ChoiceButton>
        ))}
      </div>
    </>
  );
}

/** Shakes, and shows the loss, each time the hit points fall. */
function Flinching({ hitPoints, art }: { hitPoints: number; art: VNode }): VNode {
  const before = useRef(hitPoints);
  const loss = before.current - hitPoints;
  useLayoutEffect(() => void (before.current = hitPoints));
  return (
    <div key={hitPoints} class={loss > 0 ? 'flinching' : undefined} data-loss={loss}>
      {art}
    </div>
  );
}

function effectOf(action: Action, run: Run, fight: Fight): string {
  const range = (kind: 'hit' | 'counter'): string => rangeText(hitRange(heroOf(run), fight, kind));
  switch (action) {
    case 'attack':
      return t('Hit for {0}', range('hit'));
    case 'double':
      return t('Two hits of {0}, or none', range('hit'));
    case 'guard':
      return fight.intent.damage > 0
        ? t(
            'Block and hit for {0}, or take {1}',
            range('counter'),
            damageThroughFailedGuard(fight.intent),
          )
        : t('Counter for {0}', range('counter'));
    case 'run':
      if (fight.monster.rank === 'boss') {
        return t('No escape from the boss');
      }
      return run.escapesLeft > 0
        ? t('No loot. Escapes left: {0}', run.escapesLeft)
        : t('No escapes left');
  }
}
