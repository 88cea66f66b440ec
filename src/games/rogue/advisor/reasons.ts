// Why the advisor chose as it did, in terms that the panel can put into one line.
import { championOf } from '../build';
import { forecastOf, isCertain } from '../forecast';
import { marksAfter, planOf } from '../plan';
import { type Door, relicsFor } from '../stages';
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
  'mostDamage',
  'safeCounter',
  'notWorthIt',
  'hopeless',
  'bestOverall',
] as const;

export interface Reason {
  kind: (typeof REASONS)[number];
  /** Hit points or a percentage, as the kind has it. */
  amount: number;
}

export function reasonFor(
  { build, scene, choices }: Sight,
  best: Verdict,
  runnerUp: Verdict,
): Reason {
  const saved = Math.round(runnerUp.cost - best.cost);
  switch (scene.kind) {
    case 'fight':
      return reasonInFight(
        championOf(build),
        scene.fight,
        best.choice as Action,
        choices as Action[],
      );
    case 'doors':
      return best.choice === 'left'
        ? reasonAtDoors(build.stage, scene.left, scene.right, saved)
        : reasonAtDoors(build.stage, scene.right, scene.left, saved);
    default:
      return { kind: saved > 0 ? 'savesLater' : 'closeCall', amount: Math.max(0, saved) };
  }
}

function reasonAtDoors(stage: number, chosen: Door, other: Door, saved: number): Reason {
  const amount = Math.abs(saved);
  if (saved > 0) {
    return { kind: 'cheaperDoor', amount };
  }
  if (relicsFor(stage, chosen.monster) > relicsFor(stage, other.monster)) {
    return { kind: 'doorWithRelic', amount };
  }
  const isNoBetter =
    chosen.bonus.stat === other.bonus.stat && chosen.bonus.amount <= other.bonus.amount;
  return { kind: isNoBetter ? 'closeCall' : 'betterBonus', amount };
}

/** The first claim that the forecasts bear out. */
function reasonInFight(hero: Champion, fight: Fight, action: Action, open: Action[]): Reason {
  const plan = planOf(hero, fight, action);
  const { endings, kills, meanDealt, meanTaken } = forecastOf(plan);
  const others = open
    .filter((other) => other !== action)
    .map((other) => forecastOf(planOf(hero, fight, other)));
  const attack = forecastOf(planOf(hero, fight, 'attack'));
  const percent = (odds: number): number =>
    isCertain(odds) ? 100 : Math.max(1, Math.min(99, Math.round(100 * odds)));

  const isSafest = others.every((other) => endings.died <= other.endings.died);
  const isAnyFatal = others.some((other) => other.endings.died > endings.died);
  const spared = Math.round(attack.meanTaken - meanTaken);
  const marks = marksAfter(plan.success);
  const buildsUp = (['edge', 'fury', 'luck', 'bleed'] as const).some(
    (mark) => marks[mark] > fight.marks[mark],
  );
  const dealsMost = others.every((other) => meanDealt >= other.meanDealt);

  const claims: [isTrue: boolean, kind: Reason['kind'], amount?: number][] = [
    [isCertain(endings.died), 'hopeless'],
    [isCertain(kills), 'sureKill'],
    [isSafest && isAnyFatal, 'safest', percent(1 - endings.died)],
    [action === 'run', 'notWorthIt'],
    [kills >= 0.5, 'likelyKill', percent(kills)],
    [
      action === 'guard' && spared > 0,
      fight.intent.damage > 0 ? 'softensBlow' : 'safeCounter',
      spared,
    ],
    [dealsMost, 'mostDamage', Math.round(meanDealt)],
    [buildsUp, 'setsUp'],
  ];
  const [, kind = 'bestOverall', amount = 0] = claims.find(([isTrue]) => isTrue) ?? [];
  return { kind, amount };
}
