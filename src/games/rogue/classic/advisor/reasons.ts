// Why the advisor chose as it did, in terms that the panel can put into one line.
import { type Forecast, isCertain, roundedPercent } from '../../fight/forecast';
import { marksAfter } from '../../fight/plan';
import { type Door, relicsFor } from '../stages';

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

export function reasonForBuild(saved: number): Reason {
  return { kind: saved > 0 ? 'savesLater' : 'closeCall', amount: Math.max(0, saved) };
}

export function reasonAtDoors(stage: number, chosen: Door, other: Door, saved: number): Reason {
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
export function reasonInFight(chosen: Forecast, open: Forecast[], attack: Forecast): Reason {
  const { plan, endings, kills, meanDealt, meanTaken } = chosen;
  const { action, fight } = plan;
  const others = open.filter((other) => other !== chosen);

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
    [isSafest && isAnyFatal, 'safest', roundedPercent(1 - endings.died)],
    [action === 'run', 'notWorthIt'],
    [kills >= 0.5, 'likelyKill', roundedPercent(kills)],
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
