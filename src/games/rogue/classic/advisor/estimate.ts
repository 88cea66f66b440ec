// Plays a fight on averages: no dice, and each turn the mean of its two branches.
import type { Dice } from '../../../random';
import { nextTurn } from '../../fight/fight';
import { INTENTS } from '../../fight/intents';
import { MONSTERS } from '../monsters';
import { damageOfHit, marksAfter, planOf, probabilityOf, tollOf } from '../../fight/plan';
import { type Action, type Fight, type Marks, NO_MARKS } from '../../fight/state';
import { damageRange, type Fighter } from '../../fight/stats';
import type { Branch, Champion, Plan } from '../../fight/trait';

export const AVERAGE_DICE: Dice = { between: (lowest, highest) => (lowest + highest) / 2 };

const LONGEST_FIGHT = 24;
/** The part of a monster's blows that still lands when the hero guards well. */
const SHARE_THAT_LANDS = 0.6;
/** How far the damage of a fight strays from its mean, in hits. */
const SPREAD_IN_HITS = 0.8;

interface MeanTurn {
  plan: Plan;
  /** Net of mending. */
  dealt: number;
  taken: number;
  healed: number;
  marks: Marks;
}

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
    const survives = Math.max(0, Math.min(1, 0.5 + (fight.monster.hitPoints - turn.dealt) / hit));
    const loss = survives * (turn.taken + poison * turnsLeft) - turn.healed;
    const worth = priceOfDamage * (turn.dealt + damageToCome) - loss;
    if (worth > bestWorth) {
      best = turn;
      bestWorth = worth;
    }
  }
  return best!;
}

function meanTurn(plan: Plan): MeanTurn {
  const turn = { plan, dealt: 0, taken: 0, healed: 0, marks: NO_MARKS };
  for (const branch of plan.both) {
    const probability = probabilityOf(plan, branch);
    if (probability > 0) {
      const hitTotal = branch.hits * meanHit(plan, branch);
      const { taken, mended } = tollOf(plan, branch);
      turn.dealt += probability * (hitTotal + branch.thrownBack + plan.fight.marks.bleed - mended);
      turn.taken += probability * taken;
      turn.healed += probability * (branch.healing + (hitTotal * branch.leech) / 100);
      turn.marks = plusShare(turn.marks, marksAfter(branch), probability);
    }
  }
  return turn;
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
  };
}

function meanHit(plan: Plan, branch: Branch): number {
  const roll = meanRoll(plan.hero);
  const critical = Math.min(1, branch.critical / 100);
  const plain = damageOfHit(plan, branch, roll, false);
  return plain + critical * (damageOfHit(plan, branch, roll, true) - plain);
}

function meanBlow({ monster, phase }: Fight): number {
  const { pattern } = MONSTERS[monster.species].phases[phase]!;
  const forces = pattern.reduce((sum, kind) => sum + INTENTS[kind].force, 0);
  return (meanRoll(monster) * forces) / pattern.length;
}

function meanRoll(fighter: Fighter): number {
  const [lowest, highest] = damageRange(fighter);
  return (lowest + highest) / 2;
}
