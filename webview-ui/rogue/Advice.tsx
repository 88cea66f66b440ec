import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Reason } from '../../src/games/rogue/reasons';
import type { AnyRun } from '../../src/games/rogue/ruleSets';
import type { View } from '../../src/protocol/rogue/panel';
import { Icon } from '../common/Button';
import { t } from '../common/l10n';
import { classicChoiceName } from './classic/speech';
import { descentChoiceName } from './descent/speech';

/** What the advisor suggests, with the key that chooses it. */
export const Advised = createContext<(View['advice'] & { key: number }) | undefined>(undefined);

/** Without advice, it shows the lesson if there is one. */
export function AdviceLine({ run, lesson }: { run: AnyRun; lesson?: string }): VNode {
  const advice = useContext(Advised);
  return (
    <div class="advice" role="status">
      {advice && (
        <p>
          <Icon name="lightbulb" />
          <span>
            <strong>
              {run.mode === 'descent'
                ? descentChoiceName(run, advice.choice)
                : classicChoiceName(run, advice.choice)}
            </strong>{' '}
            {reasonText(advice.reason)}
          </span>
        </p>
      )}
      {!advice && lesson && (
        <p class="lesson">
          <Icon name="mortar-board" />
          <span>{lesson}</span>
        </p>
      )}
    </div>
  );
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
    breaksSpell: t('It breaks the spell {0}% of the time.', amount),
    savesFocus: t('Your Focus will do more on a later turn.'),
    potionSaves: t('It should do more now than if you kept it.'),
    alreadyWon: t('The fight is won, and will cost you nothing more.'),
    bestRoad: t('It begins the best way to the boss, for how you stand.'),
    needsHealth: t('The hit points should do most for you.'),
    completesBond: t('It completes a bond.'),
    bestForBuild: t('It should do most for you in the fights ahead.'),
  }[kind];
}
