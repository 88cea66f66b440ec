import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Reason } from '../../src/games/rogue/classic/advisor/reasons';
import { RELICS } from '../../src/games/rogue/classic/relics';
import { type Choice, offeredChoices, type Run } from '../../src/games/rogue/classic/run';
import type { Action } from '../../src/games/rogue/fight/state';
import type { View } from '../../src/protocol/rogue/panel';
import { Icon } from '../common/Button';
import { t } from '../common/l10n';
import { actionName, itemName, monsterName, traitName } from './names';

/** What the advisor suggests, with the key that chooses it. */
export const Advised = createContext<(View['advice'] & { key: number }) | undefined>(undefined);

export function AdviceLine({ run }: { run: Run }): VNode {
  const advice = useContext(Advised);
  return (
    <div class="advice" role="status">
      {advice && (
        <p>
          <Icon name="lightbulb" />
          <span>
            <strong>{choiceName(run, advice.choice)}</strong> {reasonText(advice.reason)}
          </span>
        </p>
      )}
    </div>
  );
}

function choiceName(run: Run, choice: Choice): string {
  const { scene, item } = run;
  switch (scene.kind) {
    case 'doors':
      return monsterName((choice === 'left' ? scene.left : scene.right).monster);
    case 'item': {
      const kept = choice === 'equip' ? scene.item : item;
      return kept ? itemName(kept) : t('Bare hands');
    }
    case 'relic':
      return traitName(RELICS[scene.offer[offeredChoices(run).indexOf(choice)]!]);
    default:
      return actionName(choice as Action);
  }
}

function reasonText({ kind, amount }: Reason): string {
  return {
    cheaperDoor: t('The easier fight, by about {0} HP.', amount),
    doorWithRelic: t('The relic is worth the harder fight.'),
    betterBonus: t('Its bonus should do more for you.'),
    savesLater: t('It should save about {0} HP in the fights ahead.', amount),
    closeCall: t('There is little in it.'),
    sureKill: t('A certain kill.'),
    likelyKill: t('It ends the fight {0}% of the time.', amount),
    safest: t('The safest: you live through this turn {0}% of the time.', amount),
    softensBlow: t('It spares you about {0} HP of this blow.', amount),
    safeCounter: t('A counter costs you less than a hit would.'),
    setsUp: t('It makes your next turns stronger.'),
    mostDamage: t('The most damage on average: {0}.', amount),
    hopeless: t('Nothing can save you now.'),
    bestOverall: t('It leaves you best placed for the turns to come.'),
    notWorthIt: t('This fight would cost more than it gives.'),
  }[kind];
}
