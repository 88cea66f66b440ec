// What each action does, as far as it can be known without dice.
import { INTENTS } from './intents';
import { MONSTERS } from '../classic/monsters';
import type { Action, Fight, Marks } from './state';
import type { Stats } from './stats';
import {
  type Branch,
  type Champion,
  chanceShiftOf,
  isBlowComing,
  percentOf,
  type Plan,
  type Trait,
} from './trait';

const COUNTER_SHARE = 0.6;
/** Without it, guarding on every turn is too often right. */
const GUARD_POINTS_LOST_ON_REPEAT = 20;
const RUN_POINTS_WITHOUT_BLOW = 45;
const RUN_POINTS_PER_FAILURE = 30;

export function planOf({ stats, traits }: Champion, fight: Fight, action: Action): Plan {
  const success = plainBranch(stats, fight);
  const failure = plainBranch(stats, fight);
  const plan = {
    action,
    hero: stats,
    fight,
    chance: 100,
    success,
    failure,
    both: [success, failure],
  };
  BASE_RULES[action](plan);

  for (const trait of traits) {
    apply(trait, plan);
  }
  apply(MONSTERS[fight.monster.species].trick, plan);
  // Last, since an intent may overrule the rest.
  apply(INTENTS[fight.intent.kind], plan);
  plan.chance = Math.min(100, plan.chance);
  return plan;
}

const BASE_RULES: Record<Action, (plan: Plan) => void> = {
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
    plan.chance = plan.hero.guard - (isTired ? GUARD_POINTS_LOST_ON_REPEAT : 0);
    success.hits = 1;
    success.share = COUNTER_SHARE;
    success.critical = 0;
    success.blowShare = 0;
    failure.blowShare = 0.5;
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
export function damageOfHit(plan: Plan, branch: Branch, roll: number, isCritical: boolean): number {
  const force = isCritical ? roll * branch.criticalFactor : roll;
  const throughDefence = Math.max(1, force - plan.fight.monster.defence);
  return Math.max(1, percentOf(throughDefence * branch.share, 100 + branch.bonus));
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

export function tollOf({ fight }: Plan, branch: Branch): Toll {
  const blow = Math.round(fight.intent.damage * branch.blowShare);
  const recoil = branch.hits * branch.recoilPerHit;
  const { poison } = fight.marks;
  const mended = branch.mending + percentOf(blow, branch.drain);
  return { blow, recoil, poison, taken: blow + recoil + poison, mended };
}

export function marksAfter(branch: Branch): Marks {
  const marks = copyOf(branch.marks);
  marks.bleed += branch.hits * branch.bleedPerHit;
  marks.poison += branch.blowShare > 0 ? branch.venom : 0;
  return marks;
}

/** Spelled out, since spreading is the slowest part of the advisor's work. */
function copyOf({ edge, fury, luck, haste, poison, bleed, rage }: Marks): Marks {
  return { edge, fury, luck, haste, poison, bleed, rage };
}

function plainBranch(hero: Stats, { marks }: Fight): Branch {
  return {
    hits: 0,
    bonus: marks.fury,
    share: 1,
    critical: hero.critical,
    criticalFactor: 2,
    thrownBack: 0,
    healing: 0,
    leech: 0,
    blowShare: 1,
    recoilPerHit: 0,
    bleedPerHit: 0,
    venom: 0,
    mending: 0,
    drain: 0,
    marks: copyOf(marks),
  };
}

function apply(trait: Trait | undefined, plan: Plan): void {
  if (trait && (trait.on ?? plan.action) === plan.action) {
    plan.chance += chanceShiftOf(trait, plan.action);
    trait.alter?.(plan, trait.amount);
  }
}
