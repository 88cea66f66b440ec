// Which choice of a fight leaves the hero best off.
import { AVERAGE_DICE, chanceOfMargin, grouped, meanBlow } from '../../fight/average';
import { nextTurn } from '../../fight/fight';
import { type Forecast, forecastOf } from '../../fight/forecast';
import { marksAfter, planOf } from '../../fight/plan';
import type { Fight } from '../../fight/state';
import { type Advice, reasonInFight } from '../../reasons';
import { actionsOf, type Build, championOf } from '../build';
import { LAST_ACT } from '../content/monsters/monsters';
import { afterDrinking } from '../content/potions';
import { finishOf } from '../scenes/finish';
import { POTION_CHOICES } from '../state';
import { costOfWinning, standing, WORTH_OF_GOLD } from './estimate';
import type { DescentSight } from './sight';

/** These are in hit points. */
const WORTH_OF_LIVING = 70;
const WORTH_OF_SPOILS = { common: 22, elite: 45, boss: 0 };
export const WORTH_OF_POTION = 9;
/** A fight's cost strays from its estimate by about this share, and by one blow's share more. */
const UNCERTAINTY = 0.45;

export function adviseInFight({ build, choices }: DescentSight, fight: Fight): Advice {
  if (choices.includes('finish') && finishOf(build, fight)!.cost === 0) {
    return { choice: 'finish', reason: { kind: 'alreadyWon', amount: 0 } };
  }
  const [hero, actions] = [championOf(build), actionsOf(build)];
  const isLastFight = fight.monster.rank === 'boss' && build.act === LAST_ACT;
  const worthOfLiving = isLastFight ? 20 * WORTH_OF_LIVING : WORTH_OF_LIVING;
  const worthOfGoingOn = (hitPoints: number, gold: number, next: Fight): number => {
    const cost = costOfWinning(standing(hero, hitPoints, gold), next, actions);
    const spread = UNCERTAINTY * (Math.abs(cost) + meanBlow(next));
    const left = Math.max(0, hitPoints - cost) + WORTH_OF_GOLD * gold;
    return chanceOfMargin(hitPoints - cost, spread) * (worthOfLiving + left);
  };

  const potion = potionWorthDrinking(build, fight, worthOfGoingOn);
  if (potion) {
    return potion;
  }
  const worthOf = ({ plan, outcomes }: Forecast): number => {
    let worth = 0;
    for (const [branch, all] of outcomes) {
      const { slain, escaped, goesOn } = grouped(all);
      worth +=
        slain.probability * (worthOfLiving + slain.heroHitPoints + WORTH_OF_GOLD * slain.gold);
      worth +=
        escaped.probability *
        (worthOfLiving + escaped.heroHitPoints - WORTH_OF_SPOILS[fight.monster.rank] * build.act);
      if (goesOn.probability > 0) {
        const after = { hitPoints: goesOn.monsterHitPoints, marks: marksAfter(branch) };
        const next = nextTurn(hero, plan, after, AVERAGE_DICE);
        worth += goesOn.probability * worthOfGoingOn(goesOn.heroHitPoints, goesOn.gold, next);
      }
    }
    return worth;
  };
  const open = [...actions, 'run' as const]
    .filter((action) => choices.includes(action))
    .map((action) => forecastOf(planOf(hero, fight, action)));
  const worths = open.map(worthOf);
  const best = open[worths.indexOf(Math.max(...worths))]!;
  return { choice: best.plan.action, reason: reasonInFight(best, open, open[0]!) };
}

function potionWorthDrinking(
  build: Build,
  fight: Fight,
  worthOfGoingOn: (hitPoints: number, gold: number, next: Fight) => number,
): Advice | undefined {
  const { hitPoints } = build.hero;
  // With both slots full, the next one found would be sold. After a boss, there may be no next fight.
  const isSpare = !build.potions.includes(null) || fight.monster.rank === 'boss';
  const worthKept =
    fight.monster.rank === 'boss' && build.act === LAST_ACT
      ? 0
      : WORTH_OF_POTION * (isSpare ? 0.8 : 1.6);
  let without: number | undefined;
  for (const [slot, potion] of build.potions.entries()) {
    if (potion) {
      const after = afterDrinking(potion, championOf(build), fight);
      without ??= worthOfGoingOn(hitPoints, 0, fight);
      const gain = worthOfGoingOn(hitPoints + after.healed, 0, after.fight) - without;
      if (gain > worthKept) {
        return { choice: POTION_CHOICES[slot]!, reason: { kind: 'potionSaves', amount: 0 } };
      }
    }
  }
  return undefined;
}
