// Why the advisor chose as it did, in terms that the panel can put into one line.
import { championOf } from '../build';
import { forecastOf } from '../forecast';
import { INTENTS } from '../intents';
import { marksAfter, planOf } from '../plan';
import { relicsFor } from '../stages';
import type { Action, Fight } from '../state';
import type { Champion } from '../trait';
import type { Verdict } from './advisor';
import type { Sight } from './sight';

export const REASONS = [
  'cheaperDoor',
  'doorWithRelic',
  'betterBonus',
  'savesLater',
  'closeCall',
  'sureKill',
  'likelyKill',
  'safest',
  'softensBlow',
  'setsUp',
  'goodOdds',
  'gamble',
  'steady',
  'safeCounter',
  'notWorthIt',
] as const;

export interface Reason {
  kind: (typeof REASONS)[number];
  /** Hit points or a percentage, as the kind has it. */
  amount: number;
}

export function reasonFor({ build, scene }: Sight, best: Verdict, runnerUp: Verdict): Reason {
  if (scene.kind === 'fight') {
    return reasonInFight(championOf(build), scene.fight, best.choice as Action);
  }
  const saved = Math.round(runnerUp.cost - best.cost);
  if (scene.kind !== 'doors') {
    return { kind: saved > 0 ? 'savesLater' : 'closeCall', amount: Math.max(0, saved) };
  }
  if (saved > 0) {
    return { kind: 'cheaperDoor', amount: saved };
  }
  const [chosen, other] =
    best.choice === 'left' ? [scene.left, scene.right] : [scene.right, scene.left];
  const hasMoreRelics =
    relicsFor(build.stage, chosen.monster) > relicsFor(build.stage, other.monster);
  return { kind: hasMoreRelics ? 'doorWithRelic' : 'betterBonus', amount: Math.abs(saved) };
}

function reasonInFight(hero: Champion, fight: Fight, action: Action): Reason {
  const plan = planOf(hero, fight, action);
  const attack = forecastOf(planOf(hero, fight, 'attack'));
  const { endings, meanTaken } = forecastOf(plan);
  const percent = (odds: number): number => Math.round(100 * odds);
  const { isLast } = INTENTS[fight.intent.kind];

  if (action === 'run') {
    return { kind: 'notWorthIt', amount: plan.chance };
  }
  if (!isLast && endings.slain >= 0.5) {
    const isSure = endings.slain > 1 - 1e-9;
    const amount = Math.min(99, percent(endings.slain));
    return isSure ? { kind: 'sureKill', amount: 100 } : { kind: 'likelyKill', amount };
  }
  if (endings.died < attack.endings.died) {
    return { kind: 'safest', amount: percent(1 - endings.died) };
  }
  switch (action) {
    case 'guard': {
      const spared = Math.round(attack.meanTaken - meanTaken);
      return spared > 0
        ? { kind: fight.intent.damage > 0 ? 'softensBlow' : 'safeCounter', amount: spared }
        : { kind: 'setsUp', amount: 0 };
    }
    case 'double':
      return { kind: plan.chance > 50 ? 'goodOdds' : 'gamble', amount: plan.chance };
    case 'attack': {
      const { luck, fury, bleed } = marksAfter(plan.success);
      const { marks } = fight;
      const buildsUp = luck > marks.luck || fury > marks.fury || bleed > marks.bleed;
      return { kind: buildsUp ? 'setsUp' : 'steady', amount: 0 };
    }
  }
}
