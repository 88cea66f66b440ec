// Positions to practise on, found in the model player's games.
import { Random, pick, succeeds } from '../../random';
import { move, startingAt } from '../game';
import { type Board, DIRECTIONS } from '../slide';
import { type Assessment, lossOf, openMoves } from './advice';
import { chainOf } from './chain';
import type { Coach } from './coach';
import { type Reason, reasonForBest } from './reasons';
import { lineFrom } from './teaching';

export const DRILLS = ['corner', 'chain', 'rescue'] as const;
export type Drill = (typeof DRILLS)[number];

const POSITIONS_IN_A_DRILL = 5;
/** Every other move gives up so much chance, so that a drill has one right answer. */
const CLEAR_LOSS = 0.03;
const SHORTEST_TIDY_CHAIN = 2;
const MOVES_BEFORE_ASKING = 40;
const MOST_MOVES = 400;
const PERCENT_OF_SLIPS = 3;
const DRAWS = 2 ** 20;
/** The home edges that games start from. With smaller tiles, too little is at stake. */
const EDGES = [
  [1024, 256, 64, 16],
  [1024, 512, 128, 32],
  [2048, 512, 128, 32],
  [2048, 256, 128, 16],
];

/** Pulling the corner tile is too plain a mistake to be a lesson. */
const REASONS_TAUGHT: Record<Exclude<Drill, 'rescue'>, Reason['kind'][]> = {
  corner: ['risksForcing', 'locksEdge'],
  chain: ['breaksChain', 'pairs', 'shutsIn'],
};

/** Each position is from a game of its own. */
export function drillPositions(coach: Coach, drill: Drill, seed: number): Board[] {
  const random = Random.fromSeed(seed);
  const positions: Board[] = [];
  while (positions.length < POSITIONS_IN_A_DRILL) {
    const found = modelGame(coach, random).find((board) => teaches(coach, board, drill));
    positions.push(...(found ? [found] : []));
  }
  return positions;
}

function modelGame(coach: Coach, random: Random): Board[] {
  const start = [...pick(random, EDGES), 2, ...Array<number>(11).fill(0)];
  let game = startingAt(start, Infinity, random.between(0, DRAWS));
  const boards: Board[] = [];
  while (game.moves < MOST_MOVES) {
    const chosen = coach.modelMove(game.board, random.between(0, DRAWS - 1) / DRAWS);
    if (!chosen) {
      break;
    }
    const slip = succeeds(random, PERCENT_OF_SLIPS)
      ? move(game, pick(random, DIRECTIONS))
      : undefined;
    game = (slip ?? move(game, chosen)!).game;
    boards.push(game.board);
  }
  return boards.slice(MOVES_BEFORE_ASKING);
}

function teaches(coach: Coach, board: Board, drill: Drill): boolean {
  const { length } = chainOf(board);
  const isFit = drill === 'rescue' ? length === 0 : length >= SHORTEST_TIDY_CHAIN;
  if (!isFit || !hasOneAnswer(coach.assess(board, 'corner', 'quick'))) {
    return false;
  }
  const assessment = coach.assess(board, 'corner', 'deep');
  if (!hasOneAnswer(assessment)) {
    return false;
  }
  if (drill !== 'rescue') {
    return REASONS_TAUGHT[drill].includes(reasonForBest(board, assessment, 'corner').kind);
  }
  const line = lineFrom(coach, board, 'corner', assessment.best!);
  return line.some((step) => chainOf(step.board).length > 0);
}

function hasOneAnswer(assessment: Assessment): boolean {
  const others = openMoves(assessment.values).filter((direction) => direction !== assessment.best);
  return (
    others.length > 1 && others.every((direction) => lossOf(assessment, direction) >= CLEAR_LOSS)
  );
}
