// A turn on averages, for the advisors: no dice, and the mean of an action's two branches.
import type { Dice } from '../../random';
import { MONSTERS } from '../monsters';
import type { Ending } from './fight';
import type { Outcome } from './forecast';
import { INTENTS } from './intents';
import { bleedingOf, damageOfHit, marksAfter, probabilityOf, tollOf } from './plan';
import { type Fight, type Marks, NO_MARKS } from './state';
import { damageRange, type Fighter } from './stats';
import type { Branch, Plan } from './trait';

export const AVERAGE_DICE: Dice = { between: (lowest, highest) => (lowest + highest) / 2 };

/** How far the damage of one turn strays from its mean, as a share of it. */
const SPREAD_OF_A_TURN = 0.4;

export interface MeanTurn {
  plan: Plan;
  /** Net of mending. */
  dealt: number;
  taken: number;
  /** Net of what the action costs. */
  healed: number;
  gold: number;
  marks: Marks;
}

export function meanTurn(plan: Plan): MeanTurn {
  const { bloodCost, goldCost } = plan;
  const turn = { plan, dealt: 0, taken: 0, healed: -bloodCost, gold: -goldCost, marks: NO_MARKS };
  for (const branch of plan.both) {
    const probability = probabilityOf(plan, branch);
    if (probability > 0) {
      const hitTotal = branch.hits * meanHit(plan, branch);
      const dealt = hitTotal + branch.thrownBack + bleedingOf(plan, branch);
      const { blow, taken, mended } = tollOf(plan, branch);
      const breaks = within0And1(0.5 + (dealt - branch.breakAt) / (2 * SPREAD_OF_A_TURN * dealt));
      turn.dealt += probability * (dealt - mended);
      turn.taken += probability * (taken - breaks * blow);
      turn.healed += probability * (branch.healing + (hitTotal * branch.leech) / 100);
      turn.gold += probability * (branch.loot - Math.min(branch.theft, plan.gold));
      turn.marks = plusShare(turn.marks, marksAfter(branch), probability);
    }
  }
  return turn;
}

export function meanBlow({ monster, phase }: Fight): number {
  const { pattern } = MONSTERS[monster.species].phases[phase]!;
  const forces = pattern.reduce((sum, kind) => sum + INTENTS[kind].force, 0);
  return (meanRoll(monster) * forces) / pattern.length;
}

export function meanRoll(fighter: Fighter): number {
  const [lowest, highest] = damageRange(fighter);
  return (lowest + highest) / 2;
}

export function within0And1(value: number): number {
  return Math.max(0, Math.min(1, value));
}

/** The chance that a margin which strays by `spread` stays above 0. The curve is close to the normal one. */
export function chanceOfMargin(margin: number, spread: number): number {
  return 1 / (1 + Math.exp((-1.7 * margin) / spread));
}

/** Outcomes that end alike, with their means. */
export interface Group {
  probability: number;
  heroHitPoints: number;
  monsterHitPoints: number;
  gold: number;
}

export function grouped(outcomes: Outcome[]): Record<Ending | 'goesOn', Group> {
  const empty = (): Group => ({ probability: 0, heroHitPoints: 0, monsterHitPoints: 0, gold: 0 });
  const groups = { slain: empty(), escaped: empty(), died: empty(), goesOn: empty() };
  for (const { probability, settlement } of outcomes) {
    const group = groups[settlement.ending ?? 'goesOn'];
    group.probability += probability;
    const weight = probability / group.probability;
    group.heroHitPoints += weight * (settlement.heroHitPoints - group.heroHitPoints);
    group.monsterHitPoints += weight * (settlement.monsterHitPoints - group.monsterHitPoints);
    group.gold += weight * (settlement.gold - group.gold);
  }
  return groups;
}

function meanHit(plan: Plan, branch: Branch): number {
  const roll = meanRoll(plan.hero);
  const critical = Math.min(1, branch.critical / 100);
  const plain = damageOfHit(branch, roll, false);
  return plain + critical * (damageOfHit(branch, roll, true) - plain);
}

function plusShare(sum: Marks, marks: Marks, share: number): Marks {
  return {
    edge: sum.edge + share * marks.edge,
    fury: sum.fury + share * marks.fury,
    luck: sum.luck + share * marks.luck,
    haste: sum.haste + share * marks.haste,
    poison: sum.poison + share * marks.poison,
    bleed: sum.bleed + share * marks.bleed,
    rage: sum.rage + share * marks.rage,
    focus: sum.focus + share * marks.focus,
    keen: sum.keen + share * marks.keen,
    poise: sum.poise + share * marks.poise,
    weak: sum.weak + share * marks.weak,
    plate: sum.plate + share * marks.plate,
  };
}
