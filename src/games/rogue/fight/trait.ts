// Heroes, weapons, relics, monsters and intents all bend the rules in one way: as traits.
import type { Message } from '../../messages';
import type { Action, Fight, Marks } from './state';
import type { Stats } from './stats';

const COUNTER_SHARE = 0.6;
/** Without it, guarding on every turn is too often right. */
export const GUARD_POINTS_LOST_ON_REPEAT = 20;

/** What follows if an action succeeds, or if it fails. Only the hits are left to the dice. */
export interface Branch {
  hits: number;
  /** Percent added to each hit, after defence. */
  bonus: number;
  /** What is left of each hit after that, from 0 to 1. */
  share: number;
  critical: number;
  criticalFactor: number;
  /** Added to each roll of damage. */
  extra: number;
  /** The monster's defence against these hits. */
  defence: number;
  /** No hit takes more. */
  cap: number;
  /** The hits are the counter of a guard that held. */
  isCounter: boolean;
  /** Damage to the monster that is not a hit. */
  thrownBack: number;
  /** The hero regains `healing`, and `leech` percent of what the hits take. */
  healing: number;
  leech: number;
  /** How much of the monster's blow gets through, from 0. */
  blowShare: number;
  /** The same, if a guard were no use. */
  unguardedShare: number;
  /** Dealing this much cancels the blow. */
  breakAt: number;
  /** What hurts the hero besides the blow: once, and for each hit. */
  recoil: number;
  recoilPerHit: number;
  bleedPerHit: number;
  /** The percentage of its Bleed that the monster loses on this turn. */
  bleeding: number;
  /** Gold that the hero gains, or loses to a monster that lives to act. */
  loot: number;
  theft: number;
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
  readonly gold: number;
  readonly isDesperate: boolean;
  /** What the action costs before it is tried: in focus, hit points and gold. */
  focusCost: number;
  bloodCost: number;
  goldCost: number;
  /** The trait that forbids the action on this turn. */
  barredBy: Trait | undefined;
  /** The percentage that the panel shows and that the dice are rolled against. */
  chance: number;
  readonly success: Branch;
  readonly failure: Branch;
  readonly both: readonly Branch[];
}

export interface Trait {
  name: Message;
  /** `{0}` stands for the amount, and the message's own values follow as `{1}` and `{2}`. */
  text: Message;
  amount: number;
  /** Without it, `alter` is called for every action. */
  on?: Action;
  /** The action in `on` is always likelier (1), or less likely (-1), by `amount` points. */
  shiftsChance?: 1 | -1;
  /** The focus that the action in `on` costs. */
  cost?: number;
  /** The marks with which a fight begins. */
  opening?: Partial<Marks>;
  /** Says whether the trait forbids the plan's action. */
  bars?: (plan: Plan) => boolean;
  /** Traits that say what an action is come first. The rest add and multiply, in any order. */
  alter?: (plan: Plan, amount: number) => void;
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
  gold?: number;
  /** The hero is desperate with so many hit points, or fewer. */
  desperateAt?: number;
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

export function softenBlow({ both }: Plan, percent: number): void {
  for (const branch of both) {
    branch.blowShare *= 1 - percent / 100;
    branch.unguardedShare *= 1 - percent / 100;
  }
}

export function scaleHits({ both }: Plan, factor: number): void {
  for (const branch of both) {
    branch.share *= factor;
  }
}

export function addCritical({ both }: Plan, points: number): void {
  for (const branch of both) {
    // A counter is critical only by a trait that says so.
    branch.critical += branch.isCounter ? 0 : points;
  }
}

export function addMark({ both }: Plan, mark: keyof Marks, amount: number): void {
  for (const { marks } of both) {
    marks[mark] += amount;
  }
}

export function isSkill({ action }: Plan): boolean {
  return action === 'weaponSkill' || action === 'heroSkill' || action === 'relicSkill';
}

/** The action's success stops a blow that is coming. */
export function isBlock(plan: Plan): boolean {
  return plan.success.isCounter && isBlowComing(plan);
}

/** Makes a branch that of a guard that holds. */
export function counter(branch: Branch): void {
  branch.hits = 1;
  branch.share = COUNTER_SHARE;
  branch.critical = 0;
  branch.blowShare = 0;
  branch.isCounter = true;
}

export function isGamble({ action }: Plan): boolean {
  return action === 'double' || action === 'guard';
}

/** The stats between fights, with the chances that the weapon and the relics always add. */
export function statsAtRest({ stats, traits }: Champion): Stats {
  const chanceOf = (action: 'double' | 'guard' | 'run'): number =>
    Math.min(
      100,
      traits.reduce((sum, trait) => sum + chanceShiftOf(trait, action), stats[action]),
    );
  return { ...stats, double: chanceOf('double'), guard: chanceOf('guard'), run: chanceOf('run') };
}
