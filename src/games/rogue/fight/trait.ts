// Heroes, weapons, relics, monsters and intents all bend the rules in one way: as traits.
import type { Message } from '../../messages';
import type { Action, Fight, Marks } from './state';
import type { Stats } from './stats';

/** What follows if an action succeeds, or if it fails. Only the hits are left to the dice. */
export interface Branch {
  hits: number;
  /** Percent added to each hit, after defence. */
  bonus: number;
  /** What is left of each hit after that, from 0 to 1. */
  share: number;
  critical: number;
  criticalFactor: number;
  /** Damage to the monster that is not a hit. */
  thrownBack: number;
  /** The hero regains `healing`, and `leech` percent of what the hits take. */
  healing: number;
  leech: number;
  /** How much of the monster's blow gets through, from 0. */
  blowShare: number;
  recoilPerHit: number;
  bleedPerHit: number;
  /** Poison that the blow adds, if any of it gets through. */
  venom: number;
  /** The monster regains `mending`, and `drain` percent of the blow that got through. */
  mending: number;
  drain: number;
  /** The marks on the next turn. */
  marks: Marks;
}

/** An action on one turn, before any dice. Forecast, fight and advisor all start from it. */
export interface Plan {
  readonly action: Action;
  readonly hero: Stats;
  readonly fight: Fight;
  /** The percentage that the panel shows and that the dice are rolled against. */
  chance: number;
  readonly success: Branch;
  readonly failure: Branch;
  readonly both: readonly Branch[];
}

export interface Trait {
  name: Message;
  /** `{0}` stands for the amount. */
  text: Message;
  amount: number;
  /** Without it, `alter` is called for every action. */
  on?: Action;
  /** The action in `on` is always likelier (1), or less likely (-1), by `amount` points. */
  shiftsChance?: 1 | -1;
  /** A hero's traits only add and multiply, so that their order does not matter. */
  alter?(plan: Plan, amount: number): void;
  /** A factor on the monster's blow, which is applied before the blow is shown. */
  scaleBlow?(fight: Omit<Fight, 'intent'>, amount: number): number;
  extraEscapes?: number;
  /** Hit points gained after each stage, besides the usual ones. */
  extraHealing?: number;
  escapeKeepsBonus?: boolean;
}

/** The hero as a fight sees them: with the weapon's bonus, and every trait that they bring. */
export interface Champion {
  stats: Stats;
  traits: readonly Trait[];
}

export function percentOf(value: number, percent: number): number {
  return Math.round((value * percent) / 100);
}

/** The points that a trait adds to an action's chance on every turn. */
export function chanceShiftOf({ on, shiftsChance, amount }: Trait, action: Action): number {
  return on === action ? (shiftsChance ?? 0) * amount : 0;
}

export function hitHarder({ both }: Plan, percent: number): void {
  for (const branch of both) {
    branch.bonus += percent;
  }
}

export function isBlowComing({ fight }: Plan): boolean {
  return fight.intent.damage > 0;
}

export function healthShare({ monster }: Pick<Fight, 'monster'>): number {
  return monster.hitPoints / monster.fullHitPoints;
}
