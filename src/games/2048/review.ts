// What the verdicts on the moves of a game add up to.
import { isMistake, lossOf, openMoves, valueOf } from './coach/advice';
import { type Habit, HABITS } from './coach/reasons';
import type { Verdict } from './coach/teaching';

const MOST_MISTAKES = 8;
const FLURRY_SHARE = 0.03;
const LONGEST_FLURRY = 40;

export type HabitCosts = Partial<Record<Habit, { count: number; loss: number }>>;

export function lossIn(verdict: Verdict): number {
  return lossOf(verdict, verdict.played);
}

/**
 * Gives their places in the list, the costliest first. A lost game ends in a flurry of poor moves,
 * so one that comes close to a worse one is passed over.
 */
export function worstMistakes(verdicts: readonly Verdict[]): number[] {
  const nearness = Math.min(LONGEST_FLURRY, verdicts.length * FLURRY_SHARE);
  const byCost = verdicts
    .flatMap((verdict, at) =>
      isMistake(verdict, verdict.played) ? [{ at, cost: costOf(verdict) }] : [],
    )
    .sort((first, second) => second.cost - first.cost);
  const marked: number[] = [];
  for (const { at } of byCost) {
    if (marked.length < MOST_MISTAKES && marked.every((other) => Math.abs(other - at) > nearness)) {
      marked.push(at);
    }
  }
  return marked;
}

/** Of the moves at which there was a choice, the share that the coach rates as good as its own. */
export function accuracyOf(verdicts: readonly Verdict[]): number {
  const choices = verdicts.filter(({ values }) => openMoves(values).length > 1);
  return (
    1 -
    choices.filter(({ sound, played }) => !sound.includes(played)).length / (choices.length || 1)
  );
}

export function habitsOf(verdicts: readonly Verdict[]): HabitCosts {
  const costs: HabitCosts = {};
  for (const verdict of verdicts) {
    const habit = HABITS.find((kind) => kind === verdict.reason?.kind);
    if (habit) {
      const { count = 0, loss = 0 } = costs[habit] ?? {};
      costs[habit] = { count: count + 1, loss: loss + lossIn(verdict) };
    }
  }
  return costs;
}

function costOf(verdict: Verdict): number {
  return valueOf(verdict, verdict.best)! - valueOf(verdict, verdict.played)!;
}
