// How a build is likely to fare on the rest of the map, and in the acts after it.
import { AVERAGE_DICE, chanceOfMargin } from '../../fight/average';
import { startFight } from '../../fight/fight';
import type { Rank } from '../../fight/species';
import { actionsOf, type Build, championOf, factorOf, incomeOf } from '../build';
import { type DescentSpecies, LAST_ACT, monsterAt, speciesIn } from '../content/monsters/monsters';
import { familiesIn, RELICS_FOR_DOUBLE_BOND } from '../content/relics/relics';
import { type ActMap, rankIn, type RoomKind, ROWS_IN_ACT } from '../map';
import { BOSS_SPOILS, GOLD_BY_RANK, GOLD_OF_A_PURSE } from '../scenes/battle';
import { healingOfRest, priceShareOf } from '../scenes/offers';
import { WORTH_OF_POTION } from './actions';
import { costOfWinning, standing } from './estimate';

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
/** And by each relic of the seed's vein, since more of those will come. */
const LEFT_BY_VEIN = 0.93;
/** The gold that buys a relic's worth in a shop, and that is worth as much to carry into the next act. */
const GOLD_OF_A_RELIC = 120;
const GOLD_OF_A_LATER_RELIC = 190;
/** What is left of the cost of the next act's fights, by what a boss gives. */
const LEFT_BY_BOSS = 0.55;
/** An act, in common fights of its own, with its elites and its boss, less what is gained on the way. */
const FIGHTS_IN_ACT = 6;
const RESTS_IN_ACT = 1.3;
const UNCERTAINTY = 0.5;

/** Sample fights are begun with these hit points in turn. Being low matters most when it is about to be fatal. */
const SAMPLE_HIT_POINTS = [55, 90];

/** The hit points that a fight of each rank is expected to cost. `later` is a usual one of the next act. */
export type Costs = Record<Rank | 'later', number>;

/** `breadth` is how many elites of each act are tried, with twice as many common monsters. */
export function costsOf(build: Build, { boss, path }: ActMap, breadth = 1): Costs {
  const [champion, actions] = [championOf(build), actionsOf(build)];
  const meanCost = (act: number, species: DescentSpecies[], row: number): number => {
    const costs = species.map((each, index) => {
      const hero = standing(champion, SAMPLE_HIT_POINTS[(index + 1) % 2]!);
      const monster = monsterAt(AVERAGE_DICE, { act, level: build.level }, row, each);
      return costOfWinning(hero, startFight(hero, monster, AVERAGE_DICE), actions);
    });
    return costs.reduce((sum, cost) => sum + cost) / costs.length;
  };
  // Each row samples other species, so that no one trick sways a whole run.
  const sampled = (act: number, rank: Rank, row: number): number => {
    const all = speciesIn(act, rank);
    const length = Math.min(all.length, rank === 'common' ? 2 * breadth : breadth);
    return meanCost(
      act,
      Array.from({ length }, (_, index) => all[(path.length + index) % all.length]!),
      row,
    );
  };
  const { act } = build;
  const later =
    act === LAST_ACT
      ? 0
      : 0.4 * sampled(act + 1, 'common', 2) +
        0.3 * sampled(act + 1, 'elite', 2) +
        0.15 * sampled(act + 1, 'boss', 2);
  if (path.length === ROWS_IN_ACT) {
    return { common: 0, elite: 0, boss: 0, later };
  }
  const bossCost = meanCost(act, breadth > 1 ? [boss, boss] : [boss], ROWS_IN_ACT - 1);
  return {
    common: sampled(act, 'common', 4),
    elite: sampled(act, 'elite', 4),
    boss: bossCost,
    later,
  };
}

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
      after.variance += (UNCERTAINTY * cost) ** 2 + 25;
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
      LEFT_BY_RELIC ** ((gold + 3 * acts * income.gold) / priceShare / GOLD_OF_A_LATER_RELIC);
    const gained = acts * (BOSS_SPOILS.hitPoints + RESTS_IN_ACT * rest + 5 * income.hitPoints);
    const cost = acts * FIGHTS_IN_ACT * costs.later * LEFT_BY_BOSS * left * bought * promise;
    return (
      lived + (acts > 0 ? logChance(hitPoints + gained - cost, variance + (60 * acts) ** 2) : 0)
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

function promiseOf({ relics, vein }: Build): number {
  const held = familiesIn(relics);
  const ofVein = held.find(([family]) => family === vein)?.[1] ?? 0;
  const [most, last] = [held[0]?.[1] ?? 0, RELICS_FOR_DOUBLE_BOND];
  return LEFT_BY_PROMISE[Math.min(last, most)]! * LEFT_BY_VEIN ** Math.min(last, ofVein);
}

function logChance(margin: number, variance: number): number {
  return Math.log(chanceOfMargin(margin, Math.sqrt(variance)));
}
