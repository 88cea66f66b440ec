import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { actionsOf, championOf, moveFor, plansOf } from '../../../src/games/rogue/descent/build';
import { type MoveKind, MOVES } from '../../../src/games/rogue/descent/content/moves';
import { POTIONS } from '../../../src/games/rogue/descent/content/potions';
import { canRun } from '../../../src/games/rogue/descent/scenes/battle';
import { finishOf } from '../../../src/games/rogue/descent/scenes/finish';
import {
  type DescentFight,
  type DescentRun,
  POTION_CHOICES,
} from '../../../src/games/rogue/descent/state';
import { forecastOf } from '../../../src/games/rogue/fight/forecast';
import { marksAfter, obstacleTo, planOf } from '../../../src/games/rogue/fight/plan';
import type { Fight, Marks } from '../../../src/games/rogue/fight/state';
import { isSkill, type Plan } from '../../../src/games/rogue/fight/trait';
import { MONSTERS } from '../../../src/games/rogue/monsters';
import { Icon } from '../../common/Button';
import { keyOf } from '../../common/keys';
import { t } from '../../common/l10n';
import { PotionArt } from '../art/potions';
import { choosing } from '../channel';
import { ChoiceButton } from '../ChoiceButton';
import { ActionButton, outcomeText } from '../fight/ActionButton';
import { Fighters } from '../fight/Fighters';
import { IntentBanner } from '../fight/IntentBanner';
import { actionName, traitLine, traitName, traitText } from '../names';
import { SceneParts } from '../SceneParts';
import { FocusCost } from './FocusMeter';
import { descentActionName, sentence } from './names';
import { finishName, keyFor } from './speech';

interface Props {
  run: DescentRun;
  scene: DescentFight;
  lesson: string | undefined;
}

export function DescentFightScene({ run, scene, lesson }: Props): VNode {
  const { fight } = scene;
  const hero = championOf(run);
  const [considered, setConsidered] = useState<number>();
  const forecasts = useMemo(() => plansOf(hero, fight, actionsOf(run)).map(forecastOf), [fight]);
  const trick = MONSTERS[fight.monster.species].trick!;
  const situation = (
    <>
      <Fighters
        {...{ run, hero, scene }}
        considered={forecasts[considered ?? -1]}
        attack={forecasts[0]!}
      />
      <p class="trick" data-tip={traitLine(trick)}>
        <strong>{traitName(trick)}</strong> {traitText(trick)}
      </p>
    </>
  );

  return (
    <SceneParts run={run} situation={situation} lesson={lesson}>
      <IntentBanner fight={fight} />
      <div class="pair actions-of-turn">
        {forecasts.map((forecast, index) => {
          const { plan } = forecast;
          const move = moveFor(run, plan.action);
          return (
            <ActionButton
              keyNumber={index + 1}
              title={descentActionName(run, plan.action)}
              tip={move && traitText(MOVES[move])}
              class={isSkill(plan) ? 'skill' : undefined}
              forecast={forecast}
              whyClosed={whyClosed(plan, move)}
              cost={isSkill(plan) ? <FocusCost cost={plan.focusCost} /> : undefined}
              lead={priceOf(plan)}
              effects={effectsOfSuccess(plan)}
              onConsider={(isConsidered) => setConsidered(isConsidered ? index : undefined)}
            />
          );
        })}
        {!moveFor(run, 'relicSkill') && (
          <ChoiceButton
            keyNumber={keyFor('relicSkill')}
            class="action vacant"
            title={t('No third skill')}
            disabled
            onChoose={choosing('relicSkill')}
          >
            <span class="forecast muted">{t('Some rare relics add one.')}</span>
          </ChoiceButton>
        )}
      </div>
      <div class="belt">
        {POTION_CHOICES.map((choice, slot) => {
          const potion = run.potions[slot];
          return (
            <ChoiceButton
              keyNumber={keyFor(choice)}
              title={potion ? traitName(POTIONS[potion]) : t('No potion')}
              tip={potion ? `${traitLine(POTIONS[potion])} ${t('It takes no turn.')}` : undefined}
              aside={potion && <PotionArt potion={potion} />}
              class="flask"
              disabled={!potion}
              onChoose={choosing(choice)}
            />
          );
        })}
        <WayOut run={run} fight={fight} />
      </div>
    </SceneParts>
  );
}

/** Finish, once the fight is won, and until then Run. */
function WayOut({ run, fight }: { run: DescentRun; fight: Fight }): VNode {
  const finish = finishOf(run, fight);
  if (finish) {
    return (
      <ChoiceButton
        keyNumber={keyFor('finish')}
        keyName={keyOf('finish')}
        class="finish"
        title={finishName(finish)}
        tip={t(
          'The fight is won whatever the dice do. This plays it out, for {0} HP at most.',
          finish.cost,
        )}
        onChoose={choosing('finish')}
      />
    );
  }
  const { chance, failure, endings } = forecastOf(planOf(championOf(run), fight, 'run'));
  const isOpen = canRun(run, fight);
  const whyNot =
    fight.monster.rank === 'boss' ? t('No escape from the boss') : t('No escapes left');
  const tip = t('Leave the fight and its rewards ({0} left).', run.escapesLeft);
  return (
    <ChoiceButton
      keyNumber={keyFor('run')}
      class={isOpen && endings.died > 0 ? 'fatal' : undefined}
      title={actionName('run')}
      aside={
        isOpen && (
          <span class="chance">
            {endings.died > 0 && <Icon name="warning" />} {chance}%
          </span>
        )
      }
      tip={
        isOpen
          ? `${tip} ${failure ? t('Otherwise: {0}', sentence([outcomeText(failure)])) : ''}`
          : whyNot
      }
      disabled={!isOpen}
      onChoose={choosing('run')}
    />
  );
}

/** A skill that cannot be paid for yet says what it will do. */
function whyClosed(plan: Plan, move: MoveKind | undefined): string | undefined {
  switch (obstacleTo(plan)) {
    case 'barred':
      return t('Barred by {0}', traitName(plan.barredBy!));
    case 'focus':
      return move && isSkill(plan) ? traitText(MOVES[move]) : t('Needs {0} Focus', plan.focusCost);
    case 'blood':
      return t('Needs more than {0} HP', plan.bloodCost);
    case 'gold':
      return t('Needs {0} gold', plan.goldCost);
    case undefined:
      return undefined;
  }
}

function priceOf({ bloodCost, goldCost }: Plan): string | undefined {
  if (bloodCost > 0) {
    return t('pay {0} HP', bloodCost);
  }
  return goldCost > 0 ? t('pay {0} gold', goldCost) : undefined;
}

/** What the forecast's ranges leave out. The usual point of Focus goes without saying. */
function effectsOfSuccess(plan: Plan): string[] {
  const [before, after] = [plan.fight.marks, marksAfter(plan.success)];
  const gain = (mark: keyof Marks): number => after[mark] - before[mark];
  const focus = gain('focus') + (isSkill(plan) ? plan.focusCost : 0);
  return [
    gain('bleed') > 0 && t('Bleed +{0}', gain('bleed')),
    isSkill(plan) && gain('keen') > 0 && t('Keen +{0}', gain('keen')),
    gain('weak') > 0 && t('Weak {0}%', after.weak),
    gain('rage') > 0 && t('Rage +{0}%', gain('rage')),
    (focus > 1 || focus < 0) && t('Focus {0}', focus > 0 ? `+${focus}` : `−${-focus}`),
  ].filter((part) => typeof part === 'string');
}
