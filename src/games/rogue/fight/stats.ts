import type { Dice } from '../../random';

export const STATS = [
  'hitPoints',
  'damage',
  'multiplier',
  'guard',
  'run',
  'double',
  'defence',
  'critical',
] as const;
export type Stat = (typeof STATS)[number];

/** Whole numbers all: chances are percentages, and the multiplier is in hundredths. */
export type Stats = Record<Stat, number>;

/** The stats that both sides of a fight have. */
export type Fighter = Pick<Stats, 'hitPoints' | 'damage' | 'multiplier' | 'defence' | 'critical'>;

export interface Bonus {
  stat: Stat;
  amount: number;
}

export type Range = readonly [lowest: number, highest: number];

const CHANCES: readonly Stat[] = ['guard', 'run', 'double', 'critical'];

export function isChance(stat: Stat): boolean {
  return CHANCES.includes(stat);
}

export function withBonus(stats: Stats, { stat, amount }: Bonus): Stats {
  const raised = Math.max(0, stats[stat] + amount);
  return { ...stats, [stat]: isChance(stat) ? Math.min(100, raised) : raised };
}

export function damageRange({ damage, multiplier }: Fighter): Range {
  return [damage, Math.round((damage * multiplier) / 100)];
}

export function rollIn(dice: Dice, [lowest, highest]: Range): number {
  return dice.between(lowest, highest);
}
