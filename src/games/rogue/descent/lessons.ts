// What a first run is told in a fight: rules of thumb that are enough for the first act.
import { meanTurn } from '../fight/average';
import { INTENTS } from '../fight/intents';
import { planOf } from '../fight/plan';
import type { Fight } from '../fight/state';
import { isSkill } from '../fight/trait';
import { actionsOf, championOf } from './build';
import { openInDescent } from './run';
import { type DescentChoice, type DescentRun, POTION_CHOICES } from './state';

export interface Lesson {
  kind: 'finish' | 'potion' | 'guard' | 'spell' | 'skill' | 'opening' | 'attack';
  /** What it comes to on this turn. It is always open. */
  choice: DescentChoice;
}

/** Below this a newcomer is told to rest, and to keep away from elites. */
export const LOW_HIT_POINTS = 80;
/** A blow of so many plain ones is worth a Guard. */
const GREAT_BLOW = 2;
const LIKELY_PERCENT = 65;

export function lessonIn(run: DescentRun, fight: Fight): Lesson {
  const open = openInDescent(run);
  const turns = actionsOf(run)
    .filter((action) => open.includes(action))
    .map((action) => meanTurn(planOf(championOf(run), fight, action)));
  const hardest = turns.reduce((best, turn) => (turn.dealt > best.dealt ? turn : best));
  const safest = turns.reduce((best, turn) => (turn.taken < best.taken ? turn : best));
  const potion = POTION_CHOICES.find((choice) => open.includes(choice));
  const double = turns.find(({ plan }) => plan.action === 'double');
  const { kind } = fight.intent;

  if (open.includes('finish')) {
    return { kind: 'finish', choice: 'finish' };
  }
  if (potion && fight.monster.rank !== 'common') {
    return { kind: 'potion', choice: potion };
  }
  if (kind === 'spell') {
    return { kind: 'spell', choice: safest.plan.action };
  }
  if (INTENTS[kind].force >= GREAT_BLOW) {
    return { kind: 'guard', choice: safest.plan.action };
  }
  if (double && double.plan.chance >= LIKELY_PERCENT) {
    return { kind: 'opening', choice: 'double' };
  }
  if (isSkill(hardest.plan) && kind !== 'brace') {
    return { kind: 'skill', choice: hardest.plan.action };
  }
  return { kind: 'attack', choice: turns[0]!.plan.action };
}
