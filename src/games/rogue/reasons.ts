// Why an advisor chose as it did, in terms that the panel can put into one line.
import { type Forecast, isCertain, roundedPercent } from './fight/forecast';
import { marksAfter } from './fight/plan';
import { isBlowComing, isSkill } from './fight/trait';
import type { AnyChoice } from './ruleSets';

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
  'breaksSpell',
  'savesFocus',
  'potionSaves',
  'alreadyWon',
  'bestRoad',
  'needsHealth',
  'completesBond',
  'bestForBuild',
] as const;

export interface Reason {
  kind: (typeof REASONS)[number];
  /** Hit points or a percentage, as the kind has it. */
  amount: number;
}

export interface Advice {
  choice: AnyChoice;
  reason: Reason;
}

export function reasonForBuild(saved: number): Reason {
  return { kind: saved > 0 ? 'savesLater' : 'closeCall', amount: Math.max(0, saved) };
}

/** The first claim that the forecasts bear out. */
export function reasonInFight(chosen: Forecast, open: Forecast[], attack: Forecast): Reason {
  const { plan, endings, kills, breaks, meanDealt, meanTaken } = chosen;
  const { action, fight } = plan;
  const others = open.filter((other) => other !== chosen);

  const isSafest = others.every((other) => endings.died <= other.endings.died);
  const isAnyFatal = others.some((other) => other.endings.died > endings.died);
  const spared = Math.round(attack.meanTaken - meanTaken);
  const marks = marksAfter(plan.success);
  const buildsUp = (['edge', 'fury', 'luck', 'bleed', 'keen', 'weak'] as const).some(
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
      (plan.success.isCounter || (isSkill(plan) && isBlowComing(plan))) &&
        spared > 0 &&
        breaks < 0.5,
      fight.intent.damage > 0 ? 'softensBlow' : 'safeCounter',
      spared,
    ],
    [breaks >= 0.5, 'breaksSpell', roundedPercent(breaks)],
    [dealsMost, 'mostDamage', Math.round(meanDealt)],
    [buildsUp, 'setsUp'],
    [!isSkill(plan) && others.some((other) => isSkill(other.plan)), 'savesFocus'],
  ];
  const [, kind = 'bestOverall', amount = 0] = claims.find(([isTrue]) => isTrue) ?? [];
  return { kind, amount };
}
