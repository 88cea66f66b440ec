// What each action does, as far as it can be known without dice.
import { MONSTERS } from '../monsters';
import { INTENTS } from './intents';
import { type Rule, ruleOf, rulesOf } from './rules';
import { type Action, type Fight, type Marks, MOST_FOCUS } from './state';
import type { Stats } from './stats';
import {
  type Branch,
  type Champion,
  counter,
  GUARD_POINTS_LOST_ON_REPEAT,
  isBlowComing,
  percentOf,
  type Plan,
} from './trait';

const RUN_POINTS_WITHOUT_BLOW = 45;
const RUN_POINTS_PER_FAILURE = 30;
/** However weak the monster is made, half of its blow is left. */
const WEAKEST_PERCENT = 50;

export function planOf(hero: Champion, fight: Fight, action: Action): Plan {
  const { stats, traits, gold = 0, desperateAt = 0 } = hero;
  const success = plainBranch(stats, fight);
  const failure = plainBranch(stats, fight);
  const plan: Plan = {
    action,
    hero: stats,
    fight,
    gold,
    isDesperate: stats.hitPoints <= desperateAt,
    focusCost: 0,
    bloodCost: 0,
    goldCost: 0,
    barredBy: undefined,
    chance: 100,
    success,
    failure,
    both: [success, failure],
  };
  BASE_RULES[action]?.(plan);

  for (const rule of rulesOf(traits, action)) {
    apply(rule, plan);
  }
  apply(ruleOf(MONSTERS[fight.monster.species].trick, action), plan);
  // Last, since an intent may overrule the rest.
  apply(ruleOf(INTENTS[fight.intent.kind], action), plan);
  plan.chance = Math.max(0, Math.min(100, plan.chance));
  success.marks.focus -= plan.focusCost;
  failure.marks.focus -= plan.focusCost;
  return plan;
}

/** What keeps the hero from the action on this turn, if anything does. No cost may be fatal. */
export function obstacleTo(plan: Plan): 'barred' | 'focus' | 'blood' | 'gold' | undefined {
  if (plan.barredBy) {
    return 'barred';
  }
  if (plan.focusCost > plan.fight.marks.focus) {
    return 'focus';
  }
  if (plan.bloodCost > 0 && plan.bloodCost >= plan.hero.hitPoints) {
    return 'blood';
  }
  return plan.goldCost > plan.gold ? 'gold' : undefined;
}

const BASE_RULES: Partial<Record<Action, (plan: Plan) => void>> = {
  attack({ success }) {
    success.hits = 1;
    success.bonus += success.marks.edge;
    success.marks.edge = 0;
  },
  double(plan) {
    plan.chance = plan.hero.double + plan.fight.marks.luck;
    plan.success.hits = 2;
    plan.both.forEach(({ marks }) => (marks.luck = 0));
  },
  guard(plan) {
    const { success, failure } = plan;
    const isTired = plan.fight.lastAction === 'guard';
    plan.chance = plan.hero.guard + plan.fight.marks.poise;
    plan.chance -= isTired ? GUARD_POINTS_LOST_ON_REPEAT : 0;
    counter(success);
    failure.blowShare /= 2;
    plan.both.forEach(({ marks }) => (marks.poise = 0));
  },
  run(plan) {
    const opening = isBlowComing(plan) ? 0 : RUN_POINTS_WITHOUT_BLOW;
    plan.chance = plan.hero.run + plan.fight.marks.haste + opening;
    plan.failure.marks.haste += RUN_POINTS_PER_FAILURE;
  },
};

export function isEscape(plan: Plan, branch: Branch): boolean {
  return plan.action === 'run' && branch === plan.success;
}

/** From 0 to 1. */
export function probabilityOf(plan: Plan, branch: Branch): number {
  return (branch === plan.success ? plan.chance : 100 - plan.chance) / 100;
}

/** What one hit takes from the monster, for a roll within the hero's damage range. */
export function damageOfHit(branch: Branch, roll: number, isCritical: boolean): number {
  const force = (roll + branch.extra) * (isCritical ? branch.criticalFactor : 1);
  const throughDefence = Math.max(1, force - branch.defence);
  const damage = percentOf(throughDefence * branch.share, 100 + branch.bonus);
  return Math.max(1, Math.min(branch.cap, damage));
}

/** What the monster's wound takes on this turn. */
export function bleedingOf({ fight }: Plan, branch: Branch): number {
  return percentOf(fight.marks.bleed, branch.bleeding);
}

/** What the turn costs the hero and gives the monster, if the monster lives to act. */
interface Toll {
  blow: number;
  recoil: number;
  poison: number;
  /** The sum of those three. */
  taken: number;
  mended: number;
}

export function tollOf({ fight }: Plan, branch: Branch, dealt = 0): Toll {
  const blow = dealt >= branch.breakAt ? 0 : Math.round(fight.intent.damage * branch.blowShare);
  const recoil = branch.recoil + branch.hits * branch.recoilPerHit;
  const { poison } = fight.marks;
  const mended = branch.mending + percentOf(blow, branch.drain);
  return { blow, recoil, poison, taken: blow + recoil + poison, mended };
}

export function marksAfter(branch: Branch): Marks {
  const marks = copyOf(branch.marks);
  marks.bleed += branch.hits * branch.bleedPerHit;
  marks.poison += branch.blowShare > 0 ? branch.venom : 0;
  marks.focus = Math.max(0, Math.min(MOST_FOCUS, marks.focus));
  marks.weak = Math.min(WEAKEST_PERCENT, marks.weak);
  return marks;
}

/** Spelled out, since spreading is the slowest part of the advisor's work. */
function copyOf(marks: Marks): Marks {
  const { edge, fury, luck, haste, poison, bleed, rage, focus, keen, poise, weak, plate } = marks;
  return { edge, fury, luck, haste, poison, bleed, rage, focus, keen, poise, weak, plate };
}

function plainBranch(hero: Stats, { marks, monster }: Fight): Branch {
  return {
    hits: 0,
    bonus: marks.fury,
    share: 1,
    critical: hero.critical + marks.keen,
    criticalFactor: 2,
    extra: 0,
    defence: monster.defence + marks.plate,
    cap: Infinity,
    isCounter: false,
    thrownBack: 0,
    healing: 0,
    leech: 0,
    blowShare: 1 - marks.weak / 100,
    unguardedShare: 1 - marks.weak / 100,
    breakAt: Infinity,
    recoil: 0,
    recoilPerHit: 0,
    bleedPerHit: 0,
    bleeding: 100,
    loot: 0,
    theft: 0,
    venom: 0,
    mending: 0,
    drain: 0,
    marks: copyOf(marks),
  };
}

function apply(rule: Rule | undefined, plan: Plan): void {
  if (rule) {
    plan.chance += rule.chanceShift;
    plan.focusCost += rule.cost;
    plan.barredBy ??= rule.bars?.(plan) ? rule.trait : undefined;
    rule.alter?.(plan, rule.amount);
  }
}
