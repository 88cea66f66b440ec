// What a fight is expected to cost, by playing it on averages.
import {
  AVERAGE_DICE,
  meanBlow,
  meanRoll,
  meanTurn,
  type MeanTurn,
  within0And1,
} from '../../fight/average';
import { nextTurn } from '../../fight/fight';
import { INTENTS } from '../../fight/intents';
import { obstacleTo, planOf } from '../../fight/plan';
import type { Action, Fight, Marks } from '../../fight/state';
import type { Champion } from '../../fight/trait';
import { plansOf } from '../build';

/** In hit points. */
export const WORTH_OF_GOLD = 0.25;

const LONGEST_FIGHT = 20;
/** The part of a monster's blows that still lands when the hero guards well. */
const SHARE_THAT_LANDS = 0.55;
/** How far the damage of a fight strays from its mean, in turns' worth. */
const SPREAD_IN_TURNS = 0.55;
/** What the first point of Focus is worth, in turns of damage, and how much less each next one. */
const WORTH_OF_FOCUS = 0.5;
const DECLINE_OF_FOCUS = 0.07;
/** The share of a turn's damage that 100 points of a mark add: of one that is used up, and of one that lasts. */
const WORTH_OF_PASSING_MARK = 0.4;
const WORTH_OF_LASTING_MARK = 0.7;
/** More luck than this makes a usual Double Attack no likelier. */
const USEFUL_LUCK = 60;
/** A usual turn, skills included, in plain Attacks. */
const ATTACKS_IN_A_TURN = 1.3;

/** In hit points, with any gold that is won or spent at its worth. */
export function costOfWinning(start: Champion, first: Fight, actions: readonly Action[]): number {
  let [hero, fight] = [start, first];
  let pace = paceOf(hero, fight);
  let cost = 0;
  let goesOn = 1;
  while (goesOn > 0 && fight.turn < first.turn + LONGEST_FIGHT) {
    const { plan, dealt, taken, healed, gold, marks } = bestTurn(hero, fight, actions, pace);
    const hitPoints = Math.min(fight.monster.fullHitPoints, fight.monster.hitPoints - dealt);
    cost -= goesOn * (healed + WORTH_OF_GOLD * gold);
    // The kill is spread over the turns around the mean one, so that small gains count too.
    const spread = SPREAD_IN_TURNS * pace * Math.sqrt(fight.turn - first.turn + 1);
    goesOn = Math.max(0, Math.min(goesOn, 0.5 + hitPoints / (2 * spread)));
    cost += goesOn * taken;
    if (INTENTS[fight.intent.kind].isLast) {
      break;
    }
    pace = Math.max(hero.stats.damage, (3 * pace + dealt) / 4);
    hero = standing(hero, hero.stats.hitPoints + healed - taken, gold);
    fight = nextTurn(hero, plan, { hitPoints, marks }, AVERAGE_DICE);
  }
  return cost;
}

/** The same hero with other hit points, and with gold added. */
export function standing(hero: Champion, hitPoints: number, gold = 0): Champion {
  const { stats, traits, desperateAt } = hero;
  // Whether they live is judged apart, from the cost.
  const alive = Math.max(stats.damage, hitPoints);
  return {
    stats: { ...stats, hitPoints: alive },
    traits,
    gold: Math.max(0, (hero.gold ?? 0) + gold),
    desperateAt,
  };
}

/** A first guess at the damage of a usual turn. */
function paceOf(hero: Champion, fight: Fight): number {
  const intent = { kind: 'strike', damage: 1, critical: false } as const;
  const { dealt } = meanTurn(planOf(hero, { ...fight, intent }, 'attack'));
  return ATTACKS_IN_A_TURN * Math.max(dealt, meanRoll(hero.stats));
}

/** The action that does most for this turn, with damage and marks priced in the hero's hit points. */
function bestTurn(
  hero: Champion,
  fight: Fight,
  actions: readonly Action[],
  pace: number,
): MeanTurn {
  const lossPerTurn = SHARE_THAT_LANDS * meanBlow(fight);
  let best: MeanTurn | undefined;
  let bestWorth = -Infinity;
  for (const plan of plansOf(hero, fight, actions)) {
    if (obstacleTo(plan)) {
      continue;
    }
    const turn = meanTurn(plan);
    const left = fight.monster.hitPoints - turn.dealt;
    const { poison, rage, weak } = turn.marks;
    const lossLater = poison + lossPerTurn * (1 + rage / 100) * (1 - weak / 100);
    const lossToCome = turnsToCome(left, fight.marks, turn.marks, pace) * lossLater;
    const survives = within0And1(0.5 + left / (0.6 * pace));
    const worth = turn.healed + WORTH_OF_GOLD * turn.gold - survives * turn.taken - lossToCome;
    if (worth > bestWorth) {
      [best, bestWorth] = [turn, worth];
    }
  }
  return best!;
}

/** How long the monster's hit points should last, once this turn has changed the marks. */
function turnsToCome(hitPoints: number, before: Marks, after: Marks, pace: number): number {
  const { edge, luck, focus } = after;
  const turns = Math.max(0, hitPoints / pace);
  const saved =
    (WORTH_OF_PASSING_MARK * (edge + Math.min(USEFUL_LUCK, luck))) / 100 +
    focus * (WORTH_OF_FOCUS - (DECLINE_OF_FOCUS * focus) / 2);
  const quickening = 1 + speedFrom(after, pace) - speedFrom(before, pace);
  // No marks can save nearly all of a fight, or make it more than twice as long.
  return Math.max(turns / 3, turns - saved) / Math.max(0.5, quickening);
}

/** The share of a usual turn's damage that these marks add to every turn. */
function speedFrom({ fury, keen, bleed, plate }: Marks, pace: number): number {
  return (WORTH_OF_LASTING_MARK * (fury + Math.min(100, keen))) / 100 + (bleed - plate) / pace;
}
