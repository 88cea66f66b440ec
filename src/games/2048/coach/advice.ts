// What the coach says of a position, and the sums that are made from it.
import { type Board, type Direction, DIRECTIONS, slide } from '../slide';
import type { Reason } from './reasons';

export const STYLES = ['corner', 'strongest'] as const;
export type Style = (typeof STYLES)[number];

export const EFFORTS = ['quick', 'deep'] as const;
export type Effort = (typeof EFFORTS)[number];

/** By direction, in the order of `DIRECTIONS`. A move that is out of the question has none. */
export type Values = (number | undefined)[];

/** From this loss on, a move throws the game away. */
export const BLUNDER = 0.15;

/** Smaller tiles are made as a matter of course. */
const FIRST_GOAL = 512;
const FIRST_GOAL_ON_3_BY_3 = 64;

export interface Forecast {
  /** Of making the goal tile, if the model player goes on after each move. */
  chances: Values;
  /** A smaller difference between two of them may be an error. */
  margin: number;
}

export interface Assessment {
  /** The chance of making the goal tile, the points still to come, or order from 0 to 1. */
  measure: 'chance' | 'points' | 'order';
  values: Values;
  best?: Direction;
  /** The moves that the coach rates as good as the best, in its style. */
  sound: Direction[];
  goal: number;
  /** A smaller loss than this may be the coach's own error. */
  margin: number;
}

/** A move of a line, and the board once it and a likely new tile have come. */
export interface Step {
  direction: Direction;
  board: Board;
}

export interface Advice extends Assessment {
  reason?: Reason;
  /** How play might go on from the best move. */
  line?: Step[];
}

/** The next tile to make: twice the largest. */
export function goalOf(board: Board): number {
  return Math.max(board.length === 9 ? FIRST_GOAL_ON_3_BY_3 : FIRST_GOAL, 2 * Math.max(...board));
}

export function makesGoal(board: Board, direction: Direction): boolean {
  return slide(board, direction).board.includes(goalOf(board));
}

export function valueOf(
  { values }: Assessment,
  direction: Direction | undefined,
): number | undefined {
  return direction && values[DIRECTIONS.indexOf(direction)];
}

/** What a move gives up against the best: chance, or else a share of the best move's value. */
export function lossOf(assessment: Assessment, direction: Direction): number {
  const best = valueOf(assessment, assessment.best) ?? 0;
  const shortfall = Math.max(0, best - (valueOf(assessment, direction) ?? best));
  return assessment.measure === 'chance' ? shortfall : shortfall / (best || 1);
}

export function isMistake(assessment: Assessment, direction: Direction): boolean {
  return lossOf(assessment, direction) >= assessment.margin;
}

export function openMoves(values: Values): Direction[] {
  return DIRECTIONS.filter((_, at) => values[at] !== undefined);
}

export function highestOf(values: Values): number {
  return Math.max(...values.map((value) => value ?? -Infinity));
}

export function bestOf(values: Values): Direction | undefined {
  return DIRECTIONS[values.indexOf(highestOf(values))];
}
