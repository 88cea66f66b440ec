// Every way in which an action can end, worked out by the fight's own code.
import { type Ending, settle, type Settlement } from './fight';
import { damageOfHit, marksAfter, planOf, probabilityOf } from './plan';
import type { Action, Fight, PlainAction } from './state';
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
  /** Of each branch that can happen. */
  outcomes: Map<Branch, Outcome[]>;
  /** A percentage. */
  chance: number;
  /** Each is absent if it cannot happen. */
  success: Ranges | undefined;
  failure: Ranges | undefined;
  /** The probability of each way in which the fight can end on this turn. */
  endings: Record<Ending, number>;
  /** The part of `endings.slain` in which the monster dies before it acts. */
  kills: number;
  /** The probability that it lives, but its blow is cancelled. */
  breaks: number;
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

export function forecastsOf(hero: Champion, fight: Fight): Record<PlainAction, Forecast> {
  const of = (action: Action): Forecast => forecastOf(planOf(hero, fight, action));
  return { attack: of('attack'), double: of('double'), guard: of('guard'), run: of('run') };
}

export function forecastOf(plan: Plan): Forecast {
  const possible = plan.both.filter((branch) => probabilityOf(plan, branch) > 0);
  const outcomes = new Map(possible.map((branch) => [branch, outcomesOf(plan, branch)]));
  const endings = { slain: 0, escaped: 0, died: 0 };
  const sums = { kills: 0, breaks: 0, meanDealt: 0, meanTaken: 0 };
  for (const { probability, settlement } of [...outcomes.values()].flat()) {
    const isKill = settlement.dealt >= plan.fight.monster.hitPoints;
    sums.kills += isKill ? probability : 0;
    sums.breaks += !isKill && settlement.dealt >= plan.success.breakAt ? probability : 0;
    sums.meanDealt += probability * settlement.dealt;
    sums.meanTaken += probability * settlement.taken;
    if (settlement.ending) {
      endings[settlement.ending] += probability;
    }
  }
  const [success, failure] = plan.both.map((branch) => {
    const all = outcomes.get(branch);
    return all && rangesOf(plan, branch, all);
  });
  return { plan, outcomes, chance: plan.chance, success, failure, endings, ...sums };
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
      hits.push({ damage: damageOfHit(branch, roll, isCritical), odds });
    }
  }
  return hits;
}

/** `totals[n]` is the probability that the hits so far come to n. */
function withOneMore(totals: Float64Array, hits: HitOdds[]): Float64Array {
  const next = new Float64Array(totals.length + Math.max(...hits.map(({ damage }) => damage)));
  totals.forEach((oddsSoFar, total) => {
    if (oddsSoFar > 0) {
      hits.forEach(({ damage, odds }) => (next[total + damage]! += oddsSoFar * odds));
    }
  });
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
