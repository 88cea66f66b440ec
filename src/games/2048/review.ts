import { type Assessment, bestOf } from './coach/coach';
import { type Direction, DIRECTIONS } from './slide';

const MOST_MISTAKES = 8;
const FLURRY_SHARE = 0.03;
const LONGEST_FLURRY = 40;
/** The coach's own estimates are no more exact than this. */
const SMALLEST_MISTAKE = 0.01;

/** The coach's view of one move. */
export interface Verdict extends Assessment {
  played: Direction;
  /** The score before it. */
  score: number;
}

export function adviceOf(assessment: Assessment): { best?: Direction; losses: (number | null)[] } {
  return { best: bestOf(assessment.values), losses: lossesOf(assessment) };
}

export function lossOf(verdict: Verdict): number {
  return lossesOf(verdict)[DIRECTIONS.indexOf(verdict.played)] ?? 0;
}

/** After the move. A value in points counts the score so far, so that it falls only by mischance. */
export function outlookOf({ values, played, score, isInPoints }: Verdict): number {
  return (values[DIRECTIONS.indexOf(played)] ?? 0) + (isInPoints ? score : 0);
}

/**
 * Gives their places in the list, the costliest first. A lost game ends in a flurry of poor moves,
 * so one that comes close to a worse one is passed over.
 */
export function worstMistakes(verdicts: readonly Verdict[]): number[] {
  const nearness = Math.min(LONGEST_FLURRY, verdicts.length * FLURRY_SHARE);
  const byCost = verdicts
    .map((verdict, at) => ({
      at,
      loss: lossOf(verdict),
      cost: lossOf(verdict) * bestValueOf(verdict),
    }))
    .filter(({ loss }) => loss >= SMALLEST_MISTAKE)
    .sort((first, second) => second.cost - first.cost);
  const marked: number[] = [];
  for (const { at } of byCost) {
    if (marked.length < MOST_MISTAKES && marked.every((other) => Math.abs(other - at) > nearness)) {
      marked.push(at);
    }
  }
  return marked;
}

/** For each move, the share of the best move's value that it gives up. */
function lossesOf(assessment: Assessment): (number | null)[] {
  const best = bestValueOf(assessment);
  return assessment.values.map((value) =>
    value === undefined ? null : (best - value) / (best || 1),
  );
}

function bestValueOf({ values }: Assessment): number {
  return Math.max(...values.map((value) => value ?? 0));
}
