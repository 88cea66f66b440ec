import { type Board, type Direction, DIRECTIONS } from '../slide';
import { type Forecast, highestOf, makesGoal, type Values } from './advice';
import { placePulled } from './chain';

/** By how much a move must be better, if it pulls the corner tile or another tile of the chain. */
const LEAD_TO_LEAVE_CORNER = 0.06;
const LEAD_TO_BREAK_CHAIN = 0.02;
/** A network sees no harm in putting off the goal tile, but a person would wonder at it. */
const BONUS_FOR_GOAL = 0.02;

/**
 * How the corner style rates each move, where about 1 is the best there can be.
 *
 * The chance alone would not do: it is blind to what comes after the goal, and early in a game it is
 * near 1 for every move. So merit decides, less the chance that a move clearly gives up.
 */
export function cornerRatings(board: Board, merits: Values, forecast?: Forecast): Values {
  const bestMerit = highestOf(merits) || 1;
  return DIRECTIONS.map((direction, at) => {
    const merit = merits[at];
    return merit === undefined
      ? undefined
      : merit / bestMerit -
          chanceGivenUp(forecast, at) -
          leadNeeded(board, direction) +
          (makesGoal(board, direction) ? BONUS_FOR_GOAL : 0);
  });
}

function chanceGivenUp(forecast: Forecast | undefined, direction: number): number {
  const { chances = [], margin = 0 } = forecast ?? {};
  return Math.max(0, highestOf(chances) - (chances[direction] ?? 0) - margin / 4);
}

function leadNeeded(board: Board, direction: Direction): number {
  const place = placePulled(board, direction);
  if (place === undefined) {
    return 0;
  }
  return place === 0 ? LEAD_TO_LEAVE_CORNER : LEAD_TO_BREAK_CHAIN;
}
