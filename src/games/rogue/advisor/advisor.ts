import { type Build, championOf, withRelic } from '../build';
import { type Ending, nextTurn, startFight } from '../fight';
import { forecastOf, isCertain, outcomesOf } from '../forecast';
import { marksAfter, planOf, probabilityOf } from '../plan';
import { type Choice, RELIC_CHOICES } from '../run';
import { type Door, relicsFor } from '../stages';
import type { Action, Fight } from '../state';
import { withBonus } from '../stats';
import type { Branch, Plan } from '../trait';
import { AVERAGE_DICE, costOfFleeing, costOfWinning } from './estimate';
import { type Reason, reasonFor } from './reasons';
import {
  leftAfterEscaping,
  leftAfterWinning,
  type Leg,
  prospectOf,
  roadOf,
  type Scouting,
  travelled,
} from './road';
import type { Sight } from './sight';

const WAYS_TO_WIN: readonly Action[] = ['attack', 'double', 'guard'];
/** A choice that lasts is tried against several species on each stage. */
const BREADTH_FOR_BUILDS = 3;

export interface Advice {
  choice: Choice;
  reason: Reason;
}

export interface Verdict {
  choice: Choice;
  prospect: number;
  /** The hit points that it is expected to cost: in the door's fight, or on the road ahead. */
  cost: number;
}

/** Gives nothing once the run has ended. */
export function advise(sight: Sight): Advice | undefined {
  const [best, runnerUp] = verdictsOn(sight).sort((one, other) => other.prospect - one.prospect);
  return best && { choice: best.choice, reason: reasonFor(sight, best, runnerUp ?? best) };
}

function verdictsOn({ build, boss, scene, choices, banned }: Sight): Verdict[] {
  const actions = WAYS_TO_WIN.filter((action) => action !== banned);
  const scouting = { boss, actions, breadth: BREADTH_FOR_BUILDS };
  switch (scene.kind) {
    case 'doors':
      return [
        { choice: 'left', ...judgeDoor(build, scene.left, scouting) },
        { choice: 'right', ...judgeDoor(build, scene.right, scouting) },
      ];
    case 'fight':
      return judgeActions(build, scene.fight, choices as Action[], { ...scouting, breadth: 1 });
    case 'item':
      return [
        { choice: 'leave', ...judgeBuild(build, scouting) },
        { choice: 'equip', ...judgeBuild({ ...build, item: scene.item }, scouting) },
      ];
    case 'relic':
      return scene.offer.map((relic, index) => {
        const richer = withRelic(build, relic);
        const usable = banned === 'run' ? { ...richer, escapesLeft: 0 } : richer;
        return { choice: RELIC_CHOICES[index]!, ...judgeBuild(usable, scouting) };
      });
    case 'ended':
      return [];
  }
}

/** For a build whose stage is cleared, and whose growth is already in its stats. */
function judgeBuild(build: Build, scouting: Scouting): Omit<Verdict, 'choice'> {
  const road = travelled(roadOf(build, scouting, 'grown'), 1, build.escapesLeft);
  const cost = road.reduce((sum, leg) => sum + leg.cost - leg.healing, 0);
  return { prospect: prospectOf(build.hero.hitPoints, 0, road), cost };
}

function judgeDoor(build: Build, door: Door, scouting: Scouting): Omit<Verdict, 'choice'> {
  const champion = championOf(build);
  const fight = startFight(champion, door.monster, AVERAGE_DICE);
  const cost = costOfWinning(champion, fight, scouting.actions);

  const hero = withBonus(build.hero, door.bonus);
  const factor = leftAfterWinning(relicsFor(build.stage, door.monster));
  const road = travelled(roadOf({ ...build, hero }, scouting), factor, build.escapesLeft);
  road[0]!.healing += hero.hitPoints - build.hero.hitPoints;
  return { prospect: prospectOf(build.hero.hitPoints, cost, road), cost };
}

function judgeActions(build: Build, fight: Fight, open: Action[], scouting: Scouting): Verdict[] {
  const hero = championOf(build);
  const sureKill = open.find((action) => isCertain(forecastOf(planOf(hero, fight, action)).kills));
  if (sureKill) {
    return [{ choice: sureKill, prospect: 1, cost: 0 }];
  }
  const road = roadOf(build, scouting);
  const relics = relicsFor(build.stage, fight.monster);
  const afterWinning = travelled(road, leftAfterWinning(relics), build.escapesLeft);
  const afterEscaping = travelled(road, leftAfterEscaping(build), build.escapesLeft - 1);

  /** The endings are counted exactly. A fight that goes on is estimated from its mean. */
  const prospectOfBranch = (plan: Plan, branch: Branch): number => {
    const { slain, escaped, goesOn } = groupedOutcomes(plan, branch);
    const ended = (group: Group, rest: Leg[]): number =>
      group.probability * (rest.length > 0 ? prospectOf(group.heroHitPoints, 0, rest) : 1);
    const prospect = ended(slain, afterWinning) + ended(escaped, afterEscaping);
    if (goesOn.probability === 0) {
      return prospect;
    }
    const after = { hitPoints: goesOn.monsterHitPoints, marks: marksAfter(branch) };
    const next = nextTurn(hero, plan, after, AVERAGE_DICE);
    const { heroHitPoints } = goesOn;
    const cost = costOfWinning(hero, next, scouting.actions);
    const fighting = prospectOf(heroHitPoints, cost, afterWinning);
    const fleeing = open.includes('run')
      ? prospectOf(heroHitPoints, costOfFleeing(hero, next), afterEscaping)
      : 0;
    return prospect + goesOn.probability * Math.max(fighting, fleeing);
  };

  return open.map((choice) => {
    const plan = planOf(hero, fight, choice);
    const possible = plan.both.filter((branch) => probabilityOf(plan, branch) > 0);
    const prospect = possible.reduce((sum, branch) => sum + prospectOfBranch(plan, branch), 0);
    return { choice, prospect, cost: 0 };
  });
}

/** Outcomes that end alike, with their mean hit points. */
interface Group {
  probability: number;
  heroHitPoints: number;
  monsterHitPoints: number;
}

function groupedOutcomes(plan: Plan, branch: Branch): Record<Ending | 'goesOn', Group> {
  const empty = (): Group => ({ probability: 0, heroHitPoints: 0, monsterHitPoints: 0 });
  const groups = { slain: empty(), escaped: empty(), died: empty(), goesOn: empty() };
  for (const { probability, settlement } of outcomesOf(plan, branch)) {
    const group = groups[settlement.ending ?? 'goesOn'];
    group.probability += probability;
    const weight = probability / group.probability;
    group.heroHitPoints += weight * (settlement.heroHitPoints - group.heroHitPoints);
    group.monsterHitPoints += weight * (settlement.monsterHitPoints - group.monsterHitPoints);
  }
  return groups;
}
