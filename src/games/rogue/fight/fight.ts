import { type Dice, succeeds } from '../../random';
import type { TurnEvent } from '../events';
import { MONSTERS } from '../monsters';
import { INTENTS } from './intents';
import { bleedingOf, damageOfHit, isEscape, marksAfter, planOf, tollOf } from './plan';
import { type Action, type Fight, type Marks, type Monster, MOST_FOCUS, NO_MARKS } from './state';
import { damageRange, rollIn } from './stats';
import { type Branch, type Champion, healthShare, isSkill, percentOf, type Plan } from './trait';
import { eventsOf, type Hit } from './turnEvents';

const BLOW_GROWTH_PER_TURN = 0.06;

export type Ending = 'slain' | 'escaped' | 'died';

/** Where a turn leaves both sides. */
export interface Settlement {
  /** All that the monster lost, before any mending. It may be more than it had. */
  dealt: number;
  healed: number;
  /** It may be more than the hero had. */
  taken: number;
  mended: number;
  /** The change in the hero's gold. */
  gold: number;
  heroHitPoints: number;
  monsterHitPoints: number;
  ending: Ending | undefined;
}

export interface Turn extends Settlement {
  succeeded: boolean;
  events: TurnEvent[];
  /** The same fight on its next turn, or as it ended. */
  fight: Fight;
}

export function startFight(hero: Champion, monster: Monster, dice: Dice): Fight {
  const marks = hero.traits.reduce(
    (sum, { opening }) => (opening ? withMarks(sum, opening) : sum),
    NO_MARKS,
  );
  return withIntent(hero, { monster, turn: 1, phase: 0, step: 0, marks, lastAction: null }, dice);
}

export function withMarks(marks: Marks, added: Partial<Marks> = {}): Marks {
  const sum = { ...marks };
  for (const [mark, amount] of Object.entries(added)) {
    sum[mark as keyof Marks] += amount;
  }
  return { ...sum, focus: Math.min(MOST_FOCUS, sum.focus) };
}

export function playTurn(hero: Champion, before: Fight, action: Action, dice: Dice): Turn {
  const plan = planOf(hero, before, action);
  const succeeded = action === 'attack' || isSkill(plan) || succeeds(dice, plan.chance);
  const branch = succeeded ? plan.success : plan.failure;
  const hits = Array.from({ length: branch.hits }, () => rollHit(plan, branch, dice));
  const total = hits.reduce((sum, { damage }) => sum + damage, 0);

  const settlement = settle(plan, branch, total);
  const hitPoints = settlement.monsterHitPoints;
  const fight = settlement.ending
    ? { ...before, monster: { ...before.monster, hitPoints } }
    : nextTurn(hero, plan, { hitPoints, marks: marksAfter(branch) }, dice);
  const events = eventsOf(plan, branch, hits, settlement, fight);
  return { ...settlement, succeeded, events, fight };
}

/** The whole of a turn once the dice are known: `hitTotal` is what the branch's hits came to. */
export function settle(plan: Plan, branch: Branch, hitTotal: number): Settlement {
  const { monster, intent } = plan.fight;
  const escapes = isEscape(plan, branch);
  const dealt = escapes ? 0 : hitTotal + branch.thrownBack + bleedingOf(plan, branch);
  const healed = branch.healing + percentOf(Math.min(hitTotal, monster.hitPoints), branch.leech);
  const settlement: Settlement = {
    dealt,
    healed,
    taken: 0,
    mended: 0,
    gold: branch.loot - plan.goldCost,
    heroHitPoints: plan.hero.hitPoints - plan.bloodCost + healed,
    monsterHitPoints: Math.max(0, monster.hitPoints - dealt),
    ending: undefined,
  };
  if (escapes || settlement.monsterHitPoints === 0) {
    settlement.ending = escapes ? 'escaped' : 'slain';
    return settlement;
  }

  const { taken, mended } = tollOf(plan, branch, dealt);
  settlement.gold -= Math.min(branch.theft, plan.gold + settlement.gold);
  settlement.taken = taken;
  settlement.heroHitPoints = Math.max(0, settlement.heroHitPoints - taken);
  if (settlement.heroHitPoints === 0) {
    settlement.ending = 'died';
  } else if (INTENTS[intent.kind].isLast) {
    settlement.monsterHitPoints = 0;
    settlement.ending = 'slain';
  } else {
    settlement.mended = Math.min(mended, monster.fullHitPoints - settlement.monsterHitPoints);
    settlement.monsterHitPoints += settlement.mended;
  }
  return settlement;
}

/** A new phase begins with the next intent, so the one that was shown always holds. */
export function nextTurn(
  hero: Champion,
  { fight: before, action }: Plan,
  { hitPoints, marks }: { hitPoints: number; marks: Marks },
  dice: Dice,
): Fight {
  const monster = { ...before.monster, hitPoints };
  const { phases } = MONSTERS[monster.species];
  const reached = phases.filter(({ from }) => healthShare({ monster }) * 100 <= from).length - 1;
  const phase = Math.max(before.phase, reached);
  const step = phase > before.phase ? 0 : (before.step + 1) % phases[phase]!.pattern.length;
  const turn = before.turn + 1;
  return withIntent(hero, { monster, turn, phase, step, marks, lastAction: action }, dice);
}

function rollHit(plan: Plan, branch: Branch, dice: Dice): Hit {
  const roll = rollIn(dice, damageRange(plan.hero));
  const critical = branch.critical > 0 && succeeds(dice, branch.critical);
  return { damage: damageOfHit(branch, roll, critical), critical };
}

function withIntent(hero: Champion, fight: Omit<Fight, 'intent'>, dice: Dice): Fight {
  const { monster, turn, phase, step, marks, lastAction } = fight;
  const { phases, trick } = MONSTERS[monster.species];
  const kind = phases[phase]!.pattern[step]!;
  const { force, mayBeCritical = false } = INTENTS[kind];
  const intent = { kind, damage: 0, critical: false };

  if (force > 0) {
    let blow = rollIn(dice, damageRange(monster)) * force;
    blow *= (1 + BLOW_GROWTH_PER_TURN * (turn - 1)) * (1 + marks.rage / 100);
    for (const trait of [trick, ...hero.traits]) {
      blow *= trait?.scaleBlow?.(fight, trait.amount) ?? 1;
    }
    intent.critical = mayBeCritical && succeeds(dice, monster.critical);
    intent.damage = Math.max(1, Math.round(blow) * (intent.critical ? 2 : 1) - hero.stats.defence);
  }
  return { monster, turn, phase, step, intent, marks, lastAction };
}
