// Which action of a fight leaves the best prospect for the run.
import { AVERAGE_DICE, type Group, grouped } from '../../fight/average';
import { nextTurn } from '../../fight/fight';
import { type Forecast, isCertain, type Outcome } from '../../fight/forecast';
import { marksAfter } from '../../fight/plan';
import type { PlainAction } from '../../fight/state';
import type { Branch, Plan } from '../../fight/trait';
import { type Build, championOf } from '../build';
import { relicsFor } from '../stages';
import { costOfFleeing, costOfWinning } from './estimate';
import {
  leftAfterEscaping,
  leftAfterWinning,
  type Leg,
  prospectOf,
  roadOf,
  type Scouting,
  travelled,
} from './road';

/** `open` has the forecast of each action that may be chosen. Of equals, the first is taken. */
export function bestAction(build: Build, open: Forecast[], scouting: Scouting): PlainAction {
  const sureKill = open.find(({ kills }) => isCertain(kills));
  if (sureKill) {
    return sureKill.plan.action as PlainAction;
  }
  const hero = championOf(build);
  const mayRun = open.some(({ plan }) => plan.action === 'run');
  const road = roadOf(build, scouting);
  const relics = relicsFor(build.stage, open[0]!.plan.fight.monster);
  const afterWinning = travelled(road, leftAfterWinning(relics), build.escapesLeft);
  const afterEscaping = travelled(road, leftAfterEscaping(build), build.escapesLeft - 1);

  /** The endings are counted exactly. A fight that goes on is estimated from its mean. */
  const prospectOfBranch = (plan: Plan, branch: Branch, outcomes: Outcome[]): number => {
    const { slain, escaped, goesOn } = grouped(outcomes);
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
    const fleeing = mayRun
      ? prospectOf(heroHitPoints, costOfFleeing(hero, next), afterEscaping)
      : 0;
    return prospect + goesOn.probability * Math.max(fighting, fleeing);
  };

  const prospects = open.map(({ plan, outcomes }) =>
    [...outcomes].reduce((sum, [branch, all]) => sum + prospectOfBranch(plan, branch, all), 0),
  );
  return open[prospects.indexOf(Math.max(...prospects))]!.plan.action as PlainAction;
}
