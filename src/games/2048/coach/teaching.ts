// The coach's judgement with its reasons: of a position, as a hint, and of a move that was made.
import { type Board, type Direction, slide } from '../slide';
import {
  type Advice,
  type Assessment,
  highestOf,
  isMistake,
  lossOf,
  type Step,
  type Style,
} from './advice';
import type { Coach } from './coach';
import { placePulled } from './chain';
import { nextBoards } from './facts';
import { reasonAgainst, reasonForBest } from './reasons';

const MOVES_IN_A_LINE = 3;
const SMALLEST_WORTH_A_CORNER = 128;
/** So many of the places where a 2 may come stand for all. */
const MOST_PLACES_TRIED = 3;

/** The coach's view of a move that was made. */
export interface Verdict extends Advice {
  played: Direction;
  /** What a review plots for the position before it, in the verdict's measure. */
  outlook: number;
}

export interface Marking {
  played: Direction;
  isRight: boolean;
  advice: Advice;
}

export function hintFor(coach: Coach, board: Board, style: Style): Advice {
  const assessment = style === 'corner' ? coach.advise(board) : coach.assess(board, style, 'deep');
  return assessment.best
    ? {
        ...assessment,
        reason: reasonForBest(board, assessment, style),
        line: lineFrom(coach, board, style, assessment.best),
      }
    : assessment;
}

/** Most moves are fine, and a quick look shows it. Only one that seems poor gets a deep one, and a reason. */
export function verdictOn(coach: Coach, board: Board, style: Style, played: Direction): Verdict {
  const glance = coach.assess(board, style, 'quick');
  const assessment =
    lossOf(glance, played) >= glance.margin / 4 ? coach.assess(board, style, 'deep') : glance;
  return {
    ...assessment,
    played,
    outlook: outlookOf(coach, board, assessment),
    reason: isPoor(board, assessment, style, played)
      ? reasonAgainst(board, assessment, style, played)
      : undefined,
    line: isMistake(assessment, played)
      ? lineFrom(coach, board, style, assessment.best!)
      : undefined,
  };
}

/** Right or wrong, an answer to a puzzle gets a reason and the best line. */
export function markAnswer(coach: Coach, board: Board, played: Direction): Marking {
  const advice = hintFor(coach, board, 'corner');
  const isRight = !isPoor(board, advice, 'corner', played);
  const reason = isRight ? advice.reason : reasonAgainst(board, advice, 'corner', played);
  return { played, isRight, advice: { ...advice, reason } };
}

export function lineFrom(coach: Coach, board: Board, style: Style, first: Direction): Step[] {
  const line: Step[] = [];
  let position: { board: Board; best?: Direction } = { board, best: first };
  while (position.best && line.length < MOVES_IN_A_LINE) {
    const direction = position.best;
    position = withMiddlingTile(coach, slide(position.board, direction).board, style);
    line.push({ direction, board: position.board });
  }
  return line;
}

/** The new tile is a 2, in neither the luckiest place nor the worst. */
function withMiddlingTile(coach: Coach, after: Board, style: Style): Assessment & { board: Board } {
  const twos = nextBoards(after).filter(({ value }) => value === 2);
  const stride = Math.ceil(twos.length / MOST_PLACES_TRIED);
  const worthOf = ({ values }: Assessment): number => Math.max(0, highestOf(values));
  const tried = twos
    .filter((_, at) => at % stride === 0)
    .map(({ board }) => ({ board, ...coach.assess(board, style, 'quick') }))
    .sort((first, second) => worthOf(first) - worthOf(second));
  return tried[Math.floor(tried.length / 2)]!;
}

/** Early in a game the corner costs little chance, but giving it up for nothing is a fault all the same. */
function isPoor(board: Board, assessment: Assessment, style: Style, played: Direction): boolean {
  const givesUpCorner =
    style === 'corner' &&
    Math.max(...board) >= SMALLEST_WORTH_A_CORNER &&
    placePulled(board, played) === 0 &&
    placePulled(board, assessment.best!) !== 0;
  return (
    lossOf(assessment, played) >= assessment.margin / 2 ||
    (givesUpCorner && !assessment.sound.includes(played))
  );
}

function outlookOf(coach: Coach, board: Board, { measure, values }: Assessment): number {
  return measure === 'points' ? coach.outlook(board) : highestOf(values);
}
