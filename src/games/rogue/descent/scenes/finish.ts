// A fight that is won whatever the dice do can be ended with one key.
import type { Dice } from '../../../random';
import { nextTurn, settle } from '../../fight/fight';
import { damageOfHit, marksAfter, obstacleTo } from '../../fight/plan';
import type { Action, Fight } from '../../fight/state';
import type { Champion } from '../../fight/trait';
import { MONSTERS } from '../../monsters';
import { actionsOf, type Build, championOf, plansOf } from '../build';

export const LONGEST_FINISH = 4;
/** A finish may cost this share of the hero's hit points, at the very worst. */
const SHARE_AT_STAKE = 0.05;

const HIGHEST_DICE: Dice = { between: (_, highest) => highest };

export interface Finish {
  /** The one to begin with. */
  action: Action;
  /** The most hit points that it can cost. */
  cost: number;
}

export function finishOf(build: Build, fight: Fight): Finish | undefined {
  return cheapestFinish(
    build,
    fight,
    LONGEST_FINISH,
    Math.floor(SHARE_AT_STAKE * build.hero.hitPoints),
  );
}

/** It tries the actions that cannot fail, with the weakest hits and the hardest blows. */
export function cheapestFinish(
  build: Build,
  start: Fight,
  turns: number,
  allowed: number,
): Finish | undefined {
  const actions = actionsOf(build);
  const search = (
    hero: Champion,
    fight: Fight,
    turnsLeft: number,
    most: number,
  ): Finish | undefined => {
    let best: Finish | undefined;
    for (const plan of plansOf(hero, fight, actions).filter(
      (each) => each.chance === 100 && !obstacleTo(each),
    )) {
      const { action, success } = plan;
      // A later blow may be lighter than is assumed, and so throw back less.
      success.thrownBack *= fight.turn === start.turn ? 1 : 0;
      const weakestHit = damageOfHit(success, hero.stats.damage, success.critical >= 100);
      const { ending, taken, gold, monsterHitPoints } = settle(
        plan,
        success,
        success.hits * weakestHit,
      );
      const cost = taken + plan.bloodCost;
      if (cost > most || gold < 0) {
        continue;
      }
      if (ending === 'slain' && cost === 0) {
        return { action, cost };
      }
      let rest = ending === 'slain' ? { cost: 0 } : undefined;
      if (!ending && turnsLeft > 1) {
        // The hero may heal, so later turns do not count on their being desperate.
        const calm = { ...hero, desperateAt: 0 };
        const after = { hitPoints: monsterHitPoints, marks: marksAfter(success) };
        rest = search(calm, nextTurn(calm, plan, after, HIGHEST_DICE), turnsLeft - 1, most - cost);
      }
      if (rest && cost + rest.cost < (best?.cost ?? Infinity)) {
        best = { action, cost: cost + rest.cost };
      }
    }
    return best;
  };
  // Before its last phase, a harder hit could bring a worse blow.
  const isSettled = start.phase === MONSTERS[start.monster.species].phases.length - 1;
  const monster = { ...start.monster, critical: 100 };
  return search(championOf(build), { ...start, monster }, isSettled ? turns : 1, allowed);
}
