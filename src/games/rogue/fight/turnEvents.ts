// What the log is told of a turn.
import type { TurnEvent } from '../events';
import type { Settlement } from './fight';
import { INTENTS } from './intents';
import { bleedingOf, isEscape, tollOf } from './plan';
import type { Action, Fight } from './state';
import type { Branch, Plan } from './trait';

export interface Hit {
  damage: number;
  critical: boolean;
}

type AmountEvent = Extract<TurnEvent, { amount: number }>;

const FAILURES: Partial<Record<Action, 'doubleMissed' | 'guardFailed' | 'runFailed'>> = {
  double: 'doubleMissed',
  guard: 'guardFailed',
  run: 'runFailed',
};

export function eventsOf(
  plan: Plan,
  branch: Branch,
  hits: Hit[],
  settlement: Settlement,
  after: Fight,
): TurnEvent[] {
  const { action, fight } = plan;
  const events: TurnEvent[] = [];
  const tell = (kind: AmountEvent['kind'], amount: number): void => {
    if (amount > 0) {
      events.push({ kind, amount });
    }
  };

  tell('paid', plan.bloodCost);
  const failure = branch === plan.failure && FAILURES[action];
  if (failure) {
    events.push({ kind: failure });
  }
  const hitKind = branch.isCounter ? 'counter' : 'heroHit';
  events.push(...hits.map((hit): TurnEvent => ({ kind: hitKind, ...hit })));
  tell('thrownBack', branch.thrownBack);
  tell('healed', settlement.healed);
  if (isEscape(plan, branch)) {
    return [...events, { kind: 'escaped' }];
  }
  tell('bled', bleedingOf(plan, branch));
  tell('looted', branch.loot);
  if (settlement.dealt >= fight.monster.hitPoints) {
    return [...events, { kind: 'slain' }];
  }

  const { blow, recoil, poison } = tollOf(plan, branch, settlement.dealt);
  const { kind: intent, critical } = fight.intent;
  tell('pricked', recoil);
  // The last damage in the log is what killed.
  const hitPointsLeft = plan.hero.hitPoints - plan.bloodCost + settlement.healed - recoil;
  if (blow > 0 && hitPointsLeft > 0) {
    events.push({ kind: 'monsterHit', intent, damage: blow, critical });
  } else if (settlement.dealt >= branch.breakAt) {
    events.push({ kind: 'broken' });
  } else if (INTENTS[intent].force === 0 && settlement.mended === 0) {
    events.push({ kind: 'paused', intent });
  }
  tell('poisoned', hitPointsLeft > blow ? poison : 0);
  tell('robbed', branch.loot - plan.goldCost - settlement.gold);
  tell('mended', settlement.mended);
  if (settlement.ending) {
    events.push({ kind: settlement.ending });
  } else if (after.phase > fight.phase) {
    tell('newPhase', after.phase + 1);
  }
  return events;
}
