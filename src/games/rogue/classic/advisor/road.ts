// How the stages ahead look for a build, judged against average monsters.
import { AVERAGE_DICE, chanceOfMargin } from '../../fight/average';
import { startFight } from '../../fight/fight';
import type { Action } from '../../fight/state';
import type { Species } from '../../monsters';
import { type Build, championOf, grown, growthOf, keepsBonusOnEscape } from '../build';
import { BOSS_STAGE, speciesOn } from '../monsters';
import { RELIC_STAGES, rollMonster } from '../stages';
import { costOfFleeing, costOfWinning } from './estimate';

/** What a bonus with a weapon, and a relic, are taken to leave of the cost of each later fight. */
const LEFT_BY_SPOILS = 0.94;
const LEFT_BY_RELIC = 0.87;
/** A fight's cost strays from its estimate by about this share. */
const UNCERTAINTY = 0.5;
const TRUST_IN_THE_ROAD = 0.4;
/** Earlier fights are too cheap to plan an escape from. */
const FIRST_STAGE_TO_FLEE = 6;

const NO_GROWTH = { hitPoints: 0, damage: 0, defence: 0 };

/** One of the stages ahead. */
export interface Leg {
  /** Hit points gained just before it. */
  healing: number;
  cost: number;
  /** Hit points saved by running from it instead, net of what is forfeited. */
  savedByEscape: number;
}

export interface Scouting {
  boss: Species;
  /** The ways of fighting that the hero will use. */
  actions: readonly Action[];
  /** How many species each stage is tried against. If only one, it is the plain skeleton. */
  breadth: number;
}

/** The stages after the build's own, whose growth may be in its stats already. */
export function roadOf(start: Build, scouting: Scouting, state?: 'grown'): Leg[] {
  const { boss, actions, breadth } = scouting;
  const legs: Leg[] = [];
  let build = start;
  let discount = 1;
  while (build.stage < BOSS_STAGE) {
    const growth = build === start && state === 'grown' ? NO_GROWTH : growthOf(build);
    const stage = build.stage + 1;
    build = { ...build, stage, hero: grown(build.hero, growth) };
    const hero = championOf(build);
    const isBoss = stage === BOSS_STAGE;
    const fights = (isBoss ? [boss] : sampleOf(stage, breadth)).map((species) => {
      const monster = rollMonster(AVERAGE_DICE, build, species, isBoss ? 'boss' : 'common');
      return startFight(hero, monster, AVERAGE_DICE);
    });
    const cost = discount * mean(fights.map((fight) => costOfWinning(hero, fight, actions)));
    const mayFlee = !isBoss && stage >= FIRST_STAGE_TO_FLEE && build.escapesLeft > 0;
    const fleeing = mayFlee ? mean(fights.map((fight) => costOfFleeing(hero, fight))) : Infinity;
    legs.push({ healing: growth.hitPoints, cost, savedByEscape: cost - fleeing });
    discount *= leftAfterWinning(relicsOnStage(stage));
  }
  return withForfeits(legs, start);
}

/** What is left of the cost of each later fight, once a win has brought its rewards. */
export function leftAfterWinning(relics: number): number {
  return LEFT_BY_SPOILS * LEFT_BY_RELIC ** relics;
}

export function leftAfterEscaping(build: Build): number {
  return keepsBonusOnEscape(build) ? (1 + LEFT_BY_SPOILS * 2) / 3 : 1;
}

/** The road with each cost multiplied, and the escapes spent where they save most. */
export function travelled(road: Leg[], factor: number, escapes: number): Leg[] {
  const fled = road
    .filter(({ savedByEscape }) => savedByEscape > 0)
    .sort((first, second) => second.savedByEscape - first.savedByEscape)
    .slice(0, escapes);
  return road.map((leg) => {
    const cost = factor * (leg.cost - (fled.includes(leg) ? leg.savedByEscape : 0));
    return { ...leg, cost };
  });
}

/**
 * A rough chance of living through a fight that will cost `costNow`, and then the road. It is
 * fit to rank choices, and not to be shown.
 */
export function prospectOf(hitPoints: number, costNow: number, road: Leg[]): number {
  let margin = hitPoints - costNow;
  let variance = (UNCERTAINTY * costNow) ** 2 + 1;
  const now = chanceOfMargin(margin, Math.sqrt(variance));
  let later = 1;
  for (const { healing, cost } of road) {
    margin += healing - cost;
    variance += (UNCERTAINTY * cost) ** 2;
    later *= chanceOfMargin(margin, Math.sqrt(variance));
  }
  // The stages' risks are not independent. Their plain product would trade life for a few points.
  return now * later ** TRUST_IN_THE_ROAD;
}

function withForfeits(legs: Leg[], build: Build): Leg[] {
  return legs.map((leg, index) => {
    const later = legs.slice(index + 1).reduce((sum, { cost }) => sum + cost, 0);
    const won = leftAfterWinning(relicsOnStage(build.stage + 1 + index));
    const forfeit = later * (leftAfterEscaping(build) / won - 1);
    return { ...leg, savedByEscape: leg.savedByEscape - forfeit };
  });
}

function relicsOnStage(stage: number): number {
  return Number(RELIC_STAGES.includes(stage));
}

/** Each stage takes the next few species, so that the road as a whole meets them all. */
function sampleOf(stage: number, breadth: number): Species[] {
  const species = speciesOn(stage);
  return breadth === 1
    ? ['skeleton']
    : Array.from(
        { length: breadth },
        (_, index) => species[(stage * breadth + index) % species.length]!,
      );
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
