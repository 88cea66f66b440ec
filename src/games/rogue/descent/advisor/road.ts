// How a build is likely to fare on the rest of the map, and in the acts after it.
import { chanceOfMargin } from '../../fight/average';
import { type Build, factorOf, incomeOf } from '../build';
import { LAST_ACT } from '../content/monsters/monsters';
import { familiesIn, RELICS_FOR_DOUBLE_BOND } from '../content/relics/relics';
import { type ActMap, rankIn, type RoomKind, ROWS_IN_ACT } from '../map';
import { BOSS_SPOILS, GOLD_BY_RANK, GOLD_OF_A_PURSE } from '../scenes/battle';
import { healingOfRest, priceShareOf } from '../scenes/offers';
import { WORTH_OF_POTION } from './actions';
import type { Costs } from './costs';

/** What each prize is taken to leave of the cost of every later fight. */
const LEFT_BY_RELIC = 0.86;
const LEFT_BY_ROOM: Record<RoomKind, number> = {
  weaponFight: 0.92,
  trainingFight: 0.93,
  goldFight: 1,
  relicFight: LEFT_BY_RELIC,
  elite: LEFT_BY_RELIC,
  boss: 1,
  event: 0.94,
  shop: 1,
  rest: 1,
};
/** By how many of one family are held, for the relics and the bond that they draw. */
const LEFT_BY_PROMISE = [1, 1, 0.85, 0.9, 0.75, 1];
/** The gold that buys a relic's worth in a shop, and that is worth as much to carry into the next act. */
const GOLD_OF_A_RELIC = 120;
const GOLD_OF_A_LATER_RELIC = 190;
/** What is left of the cost of the next act's fights, by what a boss gives. */
const LEFT_BY_BOSS = 0.55;
/** An act, in common fights of its own, with its elites and its boss, less what is gained on the way. */
const FIGHTS_IN_ACT = 6;
const RESTS_IN_ACT = 1.3;
/** How many fights a perk's income comes from in an act, and how many of those in time for a shop. */
const INCOMES_IN_ACT = 5;
const INCOMES_SPENT = 3;
/** A fight's cost strays by this share of it and so many hit points, and a later act's by so many. */
const UNCERTAINTY = 0.5;
const SPREAD_OF_FIGHT = 5;
const SPREAD_OF_ACT = 60;

/** How the hero stands at some point of a way through the map. */
interface Traveller {
  hitPoints: number;
  variance: number;
  gold: number;
  /** What is left of the cost of a fight. */
  left: number;
  /** The logarithm of the chance of having come so far. */
  lived: number;
}

/**
 * The logarithm of a rough chance of winning, by the best way on from one of these rooms. It is fit to
 * rank choices, and not to be shown.
 */
export function prospectOf(
  build: Build,
  map: ActMap,
  costs: Costs,
  lanes: readonly number[],
  firstFight?: RoomKind,
): number {
  const [acts, income] = [LAST_ACT - build.act, incomeOf(build)];
  const promise =
    LEFT_BY_PROMISE[Math.min(RELICS_FOR_DOUBLE_BOND, familiesIn(build.relics)[0]?.[1] ?? 0)]!;
  const [rest, goldShare, priceShare] = [
    healingOfRest(build),
    factorOf(build, 'goldShare'),
    priceShareOf(build),
  ];

  const through = (before: Traveller, kind: RoomKind): Traveller => {
    const after = { ...before, left: before.left * LEFT_BY_ROOM[kind] };
    const rank = rankIn(kind);
    if (rank) {
      const cost = costs[rank] > 0 ? costs[rank] * before.left : costs[rank];
      after.hitPoints -= cost;
      after.variance += (UNCERTAINTY * cost) ** 2 + SPREAD_OF_FIGHT ** 2;
      after.lived += logChance(after.hitPoints, after.variance);
      after.hitPoints += income.hitPoints;
      after.gold +=
        income.gold +
        goldShare * (GOLD_BY_RANK[rank] + (kind === 'goldFight' ? GOLD_OF_A_PURSE : 0));
    } else if (kind === 'shop') {
      const spent = Math.min(before.gold, 2 * GOLD_OF_A_RELIC);
      after.left *= LEFT_BY_RELIC ** (spent / priceShare / GOLD_OF_A_RELIC);
      after.gold -= spent;
    } else if (kind === 'rest') {
      after.hitPoints += rest;
      after.left *= rest > 0 ? 1 : LEFT_BY_RELIC;
    }
    return after;
  };

  const afterAct = ({ hitPoints, variance, gold, left, lived }: Traveller): number => {
    const bought =
      LEFT_BY_RELIC **
      ((gold + INCOMES_SPENT * acts * income.gold) / priceShare / GOLD_OF_A_LATER_RELIC);
    const gained =
      acts * (BOSS_SPOILS.hitPoints + RESTS_IN_ACT * rest + INCOMES_IN_ACT * income.hitPoints);
    const cost = acts * FIGHTS_IN_ACT * costs.later * LEFT_BY_BOSS * left * bought * promise;
    return (
      lived +
      (acts > 0 ? logChance(hitPoints + gained - cost, variance + (SPREAD_OF_ACT * acts) ** 2) : 0)
    );
  };

  const from = (traveller: Traveller, row: number, ways: readonly number[]): number =>
    row === ROWS_IN_ACT
      ? afterAct(traveller)
      : Math.max(
          ...ways.map((lane) => {
            const { kind, exits } = map.rows[row]![lane]!;
            return from(through(traveller, kind), row + 1, exits);
          }),
        );

  const hitPoints = build.hero.hitPoints + WORTH_OF_POTION * build.potions.filter(Boolean).length;
  const start = { hitPoints, variance: 0, gold: build.gold, left: 1, lived: 0 };
  return from(firstFight ? through(start, firstFight) : start, map.path.length, lanes);
}

function logChance(margin: number, variance: number): number {
  return Math.log(chanceOfMargin(margin, Math.sqrt(variance)));
}
