import { isSize } from '../setup';
import { type Board, type Direction, DIRECTIONS, isTile, rankOf, sizeOf } from '../slide';
import {
  type Assessment,
  bestOf,
  type Effort,
  EFFORTS,
  type Forecast,
  goalOf,
  highestOf,
  makesGoal,
  type Style,
  type Values,
} from './advice';
import { CornerNetwork } from './cornerNetwork';
import { cornerRatings } from './cornerStyle';
import { searchByHeuristic } from './heuristicSearch';
import type { NetworkSearch } from './networkSearch';
import { forecastByPlayouts, ruleOfThumbMove } from './playouts';

/** Each takes time and memory to build, and is asked for when a 4×4 board first needs it. */
export interface Networks {
  strongest(): NetworkSearch;
  corner(): CornerNetwork;
}

const NETWORK_CELLS = 16;
/** Below this difference of ratings, the coach calls two moves equal. */
const NEGLIGIBLE_LOSS = 0.005;
/** Estimates of points or order are no more exact than this share. */
const SEARCH_MARGIN = 0.01;
/** No estimate is taken for certain. */
const NEARLY_CERTAIN = 0.999;

/** Judges a board, which is all that it is given: it cannot know what tile comes next. */
export class Coach {
  private strongestNetwork: NetworkSearch | undefined;
  private cornerNetwork: CornerNetwork | undefined;

  constructor(private readonly networks: Networks) {}

  /** In the strongest style. Gives nothing when no move is left. */
  bestMove(board: Board, effort: Effort): Direction | undefined {
    return bestOf(this.search(ranksOf(board, effort), effort, false).values);
  }

  /**
   * Slower than `bestMove`, since it looks as far into the poor moves as into the good. It gives
   * chances only where a network knows them: counting them is too slow and rough for a whole game.
   */
  assess(board: Board, style: Style, effort: Effort): Assessment {
    const ranks = ranksOf(board, effort);
    if (style === 'corner' && CornerNetwork.knows(ranks)) {
      return withChances(
        board,
        this.corner.merits(ranks, effort),
        this.corner.forecast(ranks, effort),
      );
    }
    const { values, measure } = this.search(ranks, effort, true);
    const shares = values.map((value) => value && value / highestOf(values));
    const choice = choiceBy(style === 'corner' ? cornerRatings(board, values) : shares);
    return { measure, values, ...choice, goal: goalOf(board), margin: SEARCH_MARGIN };
  }

  /** In the corner style, with chances on any board. */
  advise(board: Board): Assessment {
    const assessment = this.assess(board, 'corner', 'deep');
    return assessment.measure === 'chance'
      ? assessment
      : withChances(
          board,
          assessment.values,
          forecastByPlayouts(ranksOf(board), rankOf(assessment.goal)),
        );
  }

  /** The move of the player whose chances are stated. `draw` is from 0 up to 1. */
  modelMove(board: Board, draw: number): Direction | undefined {
    const ranks = ranksOf(board);
    return CornerNetwork.knows(ranks)
      ? this.corner.modelMove(ranks, draw)
      : ruleOfThumbMove(ranks, draw);
  }

  /** Of a board that the strongest style judges in points: those still to come. */
  outlook(board: Board): number {
    return this.strongest.outlook(ranksOf(board));
  }

  private get strongest(): NetworkSearch {
    return (this.strongestNetwork ??= this.networks.strongest());
  }

  private get corner(): CornerNetwork {
    return (this.cornerNetwork ??= this.networks.corner());
  }

  private search(
    ranks: number[],
    effort: Effort,
    comparesAll: boolean,
  ): { values: Values; measure: 'points' | 'order' } {
    const values =
      ranks.length === NETWORK_CELLS && this.strongest.search(ranks, effort, comparesAll);
    return values
      ? { values, measure: 'points' }
      : { values: searchByHeuristic(ranks, effort), measure: 'order' };
  }
}

function withChances(board: Board, merits: Values, forecast: Forecast): Assessment {
  const choice = choiceBy(cornerRatings(board, merits, forecast));
  const values = forecast.chances.map((chance, at) =>
    makesGoal(board, DIRECTIONS[at]!) ? 1 : chance && Math.min(chance, NEARLY_CERTAIN),
  );
  return {
    measure: 'chance',
    values,
    ...choice,
    goal: goalOf(board),
    margin: forecast.margin,
  };
}

function choiceBy(ratings: Values): Pick<Assessment, 'best' | 'sound'> {
  const least = highestOf(ratings) - NEGLIGIBLE_LOSS;
  const sound = DIRECTIONS.filter((_, at) => ratings[at] !== undefined && ratings[at] >= least);
  return { best: bestOf(ratings), sound };
}

function ranksOf(board: Board, effort: Effort = 'quick'): number[] {
  if (!isSize(sizeOf(board)) || !board.every((value) => value === 0 || isTile(value))) {
    throw new RangeError('A board is 3×3 to 9×9 values in rows, each 0 or a power of two from 2.');
  }
  if (!EFFORTS.includes(effort)) {
    throw new RangeError(`The effort is quick or deep, not ${effort}.`);
  }
  return board.map(rankOf);
}
