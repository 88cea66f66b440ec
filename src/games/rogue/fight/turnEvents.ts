// What the log is told of a turn.
import type { TurnEvent } from '../events';
import type { Settlement } from './fight';
import { INTENTS } from './intents';
import { isEscape, tollOf } from './plan';
import type { Fight } from './state';
import type { Branch, Plan } from './trait';

export interface Hit {
  damage: number;
  critical: boolean;
}

type AmountEvent = Extract<TurnEvent, { amount: number }>;

const FAILURES = { double: 'doubleMissed', guard: 'guardFailed', run: 'runFailed' } as const;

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

  if (action !== 'attack' && branch === plan.failure) {
    events.push({ kind: FAILURES[action] });
  }
  const hitKind = action === 'guard' ? 'counter' : 'heroHit';
  events.push(...hits.map((hit): TurnEvent => ({ kind: hitKind, ...hit })));
  tell('thrownBack', branch.thrownBack);
  tell('healed', settlement.healed);
  if (isEscape(plan, branch)) {
    return [...events, { kind: 'escaped' }];
  }
  tell('bled', fight.marks.bleed);
  if (settlement.dealt >= fight.monster.hitPoints) {
    return [...events, { kind: 'slain' }];
  }

  const { blow, recoil, poison } = tollOf(plan, branch);
  const { kind: intent, critical } = fight.intent;
  tell('pricked', recoil);
  // The last damage in the log is what killed.
  const hitPointsLeft = plan.hero.hitPoints + settlement.healed - recoil;
  if (blow > 0 && hitPointsLeft > 0) {
    events.push({ kind: 'monsterHit', intent, damage: blow, critical });
  } else if (INTENTS[intent].force === 0 && settlement.mended === 0) {
    events.push({ kind: 'paused', intent });
  }
  tell('poisoned', hitPointsLeft > blow ? poison : 0);
  tell('mended', settlement.mended);
  if (settlement.ending) {
    events.push({ kind: settlement.ending });
  } else if (after.phase > fight.phase) {
    tell('newPhase', after.phase + 1);
  }
  return events;
}
