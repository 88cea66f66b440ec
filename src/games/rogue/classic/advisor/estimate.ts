// What a fight is expected to cost, by playing it on averages.
import {
  AVERAGE_DICE,
  meanBlow,
  meanRoll,
  type MeanTurn,
  meanTurn,
  within0And1,
} from '../../fight/average';
import { nextTurn } from '../../fight/fight';
import { INTENTS } from '../../fight/intents';
import { marksAfter, planOf, probabilityOf, tollOf } from '../../fight/plan';
import type { Action, Fight } from '../../fight/state';
import type { Champion } from '../../fight/trait';

const LONGEST_FIGHT = 24;
/** The part of a monster's blows that still lands when the hero guards well. */
const SHARE_THAT_LANDS = 0.6;
/** How far the damage of a fight strays from its mean, in hits. */
const SPREAD_IN_HITS = 0.8;

/** The hit points that winning the fight from here is expected to cost. */
export function costOfWinning(hero: Champion, start: Fight, actions: readonly Action[]): number {
  const hit = meanRoll(hero.stats) * (1 + hero.stats.critical / 100);
  let fight = start;
  let cost = 0;
  let goesOn = 1;
  while (goesOn > 0 && fight.turn < start.turn + LONGEST_FIGHT) {
    const { plan, dealt, taken, healed, marks } = bestTurn(hero, fight, actions, hit);
    const hitPoints = Math.min(fight.monster.fullHitPoints, fight.monster.hitPoints - dealt);
    cost -= goesOn * healed;
    // The kill is spread over the turns around the mean one, so that small gains count too.
    const spread = SPREAD_IN_HITS * hit * Math.sqrt(fight.turn - start.turn + 1);
    goesOn = Math.max(0, Math.min(goesOn, 0.5 + hitPoints / (2 * spread)));
    cost += goesOn * taken;
    if (INTENTS[fight.intent.kind].isLast) {
      break;
    }
    fight = nextTurn(hero, plan, { hitPoints, marks }, AVERAGE_DICE);
  }
  return cost;
}

/** The hit points that trying to run on every turn is expected to cost. */
export function costOfFleeing(hero: Champion, start: Fight): number {
  let fight = start;
  let cost = 0;
  for (let goesOn = 1; goesOn > 0;) {
    const plan = planOf(hero, fight, 'run');
    const { success, failure } = plan;
    cost -= goesOn * probabilityOf(plan, success) * success.healing;
    goesOn *= probabilityOf(plan, failure);
    cost += goesOn * tollOf(plan, failure).taken;
    const after = { hitPoints: fight.monster.hitPoints, marks: marksAfter(failure) };
    fight = nextTurn(hero, plan, after, AVERAGE_DICE);
  }
  return cost;
}

/** The action that does most for this turn, with damage and marks priced in the hero's hit points. */
function bestTurn(hero: Champion, fight: Fight, actions: readonly Action[], hit: number): MeanTurn {
  const priceOfDamage = (SHARE_THAT_LANDS * meanBlow(fight)) / hit;
  const turnsLeft = Math.max(0, fight.monster.hitPoints / hit - 1);
  const nextHit = hit * Math.min(1, turnsLeft);
  let best: MeanTurn | undefined;
  let bestWorth = -Infinity;
  for (const action of actions) {
    const turn = meanTurn(planOf(hero, fight, action));
    const { edge, fury, luck, bleed, poison } = turn.marks;
    const damageToCome = (nextHit * (edge + luck)) / 100 + turnsLeft * (bleed + (hit * fury) / 100);
    const survives = within0And1(0.5 + (fight.monster.hitPoints - turn.dealt) / hit);
    const loss = survives * (turn.taken + poison * turnsLeft) - turn.healed;
    const worth = priceOfDamage * (turn.dealt + damageToCome) - loss;
    if (worth > bestWorth) {
      best = turn;
      bestWorth = worth;
    }
  }
  return best!;
}
