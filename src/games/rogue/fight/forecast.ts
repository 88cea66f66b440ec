// Every way in which an action can end, worked out by the fight's own code.
import { type Ending, settle, type Settlement } from './fight';
import { damageOfHit, marksAfter, planOf, probabilityOf } from './plan';
import type { Action, Fight } from './state';
import { damageRange, type Range } from './stats';
import type { Branch, Champion, Plan } from './trait';

export interface Outcome {
  /** Of the whole action, from 0 to 1. */
  probability: number;
  settlement: Settlement;
}

export interface Ranges {
  dealt: Range;
  taken: Range;
  healed: Range;
  mended: Range;
  /** The poison that is added, for each later turn. */
  poison: number;
}

export interface Forecast {
  plan: Plan;
  /** Of success, and of failure if the action can fail. */
  outcomes: Map<Branch, Outcome[]>;
  /** A percentage. */
  chance: number;
  success: Ranges;
  /** Absent when the action cannot fail. */
  failure: Ranges | undefined;
  /** The probability of each way in which the fight can end on this turn. */
  endings: Record<Ending, number>;
  /** The part of `endings.slain` in which the monster dies before it acts. */
  kills: number;
  meanDealt: number;
  meanTaken: number;
}

/** Sums of probabilities are not exact. */
export function isCertain(probability: number): boolean {
  return probability > 1 - 1e-9;
}

/** Only a certainty is 100, and nothing is 0. */
export function roundedPercent(probability: number): number {
  return isCertain(probability) ? 100 : Math.max(1, Math.min(99, Math.round(100 * probability)));
}

export function forecastsOf(hero: Champion, fight: Fight): Record<Action, Forecast> {
  const of = (action: Action): Forecast => forecastOf(planOf(hero, fight, action));
  return { attack: of('attack'), double: of('double'), guard: of('guard'), run: of('run') };
}

export function forecastOf(plan: Plan): Forecast {
  const possible = plan.chance < 100 ? plan.both : [plan.success];
  const outcomes = new Map(possible.map((branch) => [branch, outcomesOf(plan, branch)]));
  const endings = { slain: 0, escaped: 0, died: 0 };
  const sums = { kills: 0, meanDealt: 0, meanTaken: 0 };
  for (const { probability, settlement } of [...outcomes.values()].flat()) {
    sums.kills += settlement.dealt >= plan.fight.monster.hitPoints ? probability : 0;
    sums.meanDealt += probability * settlement.dealt;
    sums.meanTaken += probability * settlement.taken;
    if (settlement.ending) {
      endings[settlement.ending] += probability;
    }
  }
  const [success, failure] = [...outcomes].map(([branch, all]) => rangesOf(plan, branch, all));
  return { plan, outcomes, chance: plan.chance, success: success!, failure, endings, ...sums };
}

function outcomesOf(plan: Plan, branch: Branch): Outcome[] {
  const oneHit = oddsOfOneHit(plan, branch);
  let totals: Float64Array = Float64Array.of(1);
  for (let hit = 0; hit < branch.hits; hit++) {
    totals = withOneMore(totals, oneHit);
  }
  const outcomes: Outcome[] = [];
  totals.forEach((odds, total) => {
    if (odds > 0) {
      const probability = odds * probabilityOf(plan, branch);
      outcomes.push({ probability, settlement: settle(plan, branch, total) });
    }
  });
  return outcomes;
}

interface HitOdds {
  damage: number;
  odds: number;
}

function oddsOfOneHit(plan: Plan, branch: Branch): HitOdds[] {
  const [lowest, highest] = damageRange(plan.hero);
  const critical = Math.min(1, branch.critical / 100);
  const hits: HitOdds[] = [];
  for (let roll = lowest; roll <= highest; roll++) {
    for (const isCritical of [false, true]) {
      const odds = (isCritical ? critical : 1 - critical) / (highest - lowest + 1);
      hits.push({ damage: damageOfHit(plan, branch, roll, isCritical), odds });
    }
  }
  return hits;
}

/** `totals[n]` is the probability that the hits so far come to n. */
function withOneMore(totals: Float64Array, hits: HitOdds[]): Float64Array {
  const next = new Float64Array(totals.length + Math.max(...hits.map(({ damage }) => damage)));
  for (const { damage, odds } of hits) {
    for (let total = 0; total < totals.length; total++) {
      next[total + damage]! += totals[total]! * odds;
    }
  }
  return next;
}

function rangesOf(plan: Plan, branch: Branch, outcomes: Outcome[]): Ranges {
  const rangeOf = (name: keyof Ranges & keyof Settlement): Range => {
    const values = outcomes.map(({ settlement }) => settlement[name]);
    return [Math.min(...values), Math.max(...values)];
  };
  const goesOn = outcomes.some(({ settlement }) => !settlement.ending);
  return {
    dealt: rangeOf('dealt'),
    taken: rangeOf('taken'),
    healed: rangeOf('healed'),
    mended: rangeOf('mended'),
    poison: goesOn ? marksAfter(branch).poison - plan.fight.marks.poison : 0,
  };
}
