// Why one move is better than another. Each reason is a fact of the one, that is not true of the other.
import type { Board, Direction } from '../slide';
import { type Assessment, openMoves, type Style, valueOf } from './advice';
import { chainOf } from './chain';
import { MoveFacts, type Tiles } from './facts';

/** The ways of going wrong, from the plainest. The records count mistakes by them. */
export const HABITS = [
  'makesGoal',
  'risksLosing',
  'pullsCorner',
  'risksForcing',
  'regainsCorner',
  'breaksChain',
  'merges',
  'pairs',
  'shutsIn',
  'locksEdge',
  'makesRoom',
] as const;
export type Habit = (typeof HABITS)[number];

export const REASON_KINDS = [
  ...HABITS,
  'onlyMove',
  'leavesCorner',
  'leavesChain',
  'cannotKeepCorner',
  'equal',
  'distant',
] as const;

export interface Reason {
  kind: (typeof REASON_KINDS)[number];
  better: Direction;
  worse?: Direction;
  /** The cells of the tiles that it speaks of, before the move. */
  cells: number[];
  tile?: number;
  /** A chance, or a count of cells. */
  amount?: number;
  /** The only move that `worse` leaves. */
  forced?: Direction;
}

type Finding = Pick<Reason, 'cells' | 'tile' | 'amount' | 'forced'>;
type Test = (better: MoveFacts, worse: MoveFacts, goal: number) => Finding | false | undefined;

/** A merge or pair of smaller tiles is told as the room that it makes. */
const SMALLEST_TOLD = 8;
const SMALLEST_RISK_TOLD = 0.04;
/** The strongest style keeps no corner, so these are never its reasons. */
const ABOUT_ORDER: Habit[] = [
  'pullsCorner',
  'risksForcing',
  'regainsCorner',
  'breaksChain',
  'locksEdge',
];

const TESTS: Record<Habit, Test> = {
  makesGoal: (better, worse, goal) =>
    !worse.after.includes(goal) &&
    better.after.includes(goal) && { tile: goal, cells: better.merges[0]!.cells },
  risksLosing: (better, worse) =>
    worse.riskOfLosing - better.riskOfLosing >= SMALLEST_RISK_TOLD && {
      amount: worse.riskOfLosing,
      cells: [],
    },
  pullsCorner: (better, worse) =>
    worse.placePulled === 0 && better.placePulled !== 0 && chainTile(worse.board, 0),
  risksForcing: (better, worse) =>
    better.hasCorner &&
    worse.riskOfForcing - better.riskOfForcing >= SMALLEST_RISK_TOLD && {
      ...largestTile(worse.board),
      tile: Math.max(...worse.after),
      amount: worse.riskOfForcing,
      forced: worse.riskOfForcing === 1 ? worse.onlyMoveNext : undefined,
    },
  regainsCorner: (better, worse) =>
    chainOf(better.board).length === 0 &&
    better.hasCorner &&
    !worse.hasCorner && { ...largestTile(better.board), tile: Math.max(...better.after) },
  breaksChain: (better, worse) =>
    worse.placePulled !== undefined &&
    worse.placePulled < (better.placePulled ?? Infinity) &&
    chainTile(worse.board, worse.placePulled),
  merges: (better, worse) => largerOnly(better.merges, worse.merges),
  pairs: (better, worse) => largerOnly(better.pairs, [...worse.pairs, ...worse.merges]),
  shutsIn: (better, worse) => better.shutIn.length === 0 && worse.shutIn[0],
  locksEdge: (better, worse) =>
    worse.lockedEdge === undefined && better.lockedEdge && { cells: better.lockedEdge },
  makesRoom: (better, worse) =>
    better.freeCells > worse.freeCells && {
      amount: better.freeCells - worse.freeCells,
      cells: better.merges.flatMap(({ cells }) => cells),
    },
};

/** Why the best move is better than `worse`. */
export function reasonAgainst(
  board: Board,
  assessment: Assessment,
  style: Style,
  worse: Direction,
): Reason {
  const better = assessment.best!;
  const facts = [new MoveFacts(board, better), new MoveFacts(board, worse)] as const;
  const sacrifice = style === 'corner' && sacrificeIn(...facts);
  if (sacrifice) {
    return sacrifice;
  }
  for (const kind of HABITS.filter((habit) => style === 'corner' || !ABOUT_ORDER.includes(habit))) {
    const finding = TESTS[kind](...facts, assessment.goal);
    if (finding) {
      return { kind, better, worse, ...finding };
    }
  }
  return { kind: 'distant', better, worse, cells: [] };
}

/** Why the best move is the hint: against the most tempting other move that shows a reason. */
export function reasonForBest(board: Board, assessment: Assessment, style: Style): Reason {
  const better = assessment.best!;
  const best = new MoveFacts(board, better);
  const others = openMoves(assessment.values)
    .filter((direction) => direction !== better)
    .sort((first, second) => valueOf(assessment, second)! - valueOf(assessment, first)!)
    .map((direction) => new MoveFacts(board, direction));
  if (others.length === 0) {
    return { kind: 'onlyMove', better, cells: [] };
  }
  const sacrifice =
    style === 'corner' && others.map((other) => sacrificeIn(best, other)).find(Boolean);
  if (sacrifice) {
    return sacrifice;
  }
  if (style === 'corner' && best.placePulled === 0) {
    return { kind: 'cannotKeepCorner', better, ...chainTile(board, 0) };
  }
  const reasons = others
    .filter(({ direction }) => !assessment.sound.includes(direction))
    .map(({ direction }) => reasonAgainst(board, assessment, style, direction));
  return (
    reasons.find(({ kind }) => kind !== 'distant') ??
    reasons[0] ?? { kind: 'equal', better, cells: [] }
  );
}

/** The better move pulls a tile of the chain that the worse one leaves in its place. */
function sacrificeIn(better: MoveFacts, worse: MoveFacts): Reason | undefined {
  const place = better.placePulled;
  if (place === undefined || place >= (worse.placePulled ?? Infinity)) {
    return undefined;
  }
  return {
    kind: place === 0 ? 'leavesCorner' : 'leavesChain',
    better: better.direction,
    worse: worse.direction,
    ...chainTile(better.board, place),
  };
}

/** The largest of `own`, if it is worth telling and larger than any of `others`. */
function largerOnly([own]: Tiles[], others: Tiles[]): Tiles | false {
  return (
    own !== undefined &&
    own.tile >= SMALLEST_TOLD &&
    others.every(({ tile }) => tile < own.tile) &&
    own
  );
}

function chainTile(board: Board, place: number): Tiles {
  const cell = chainOf(board)[place]!;
  return { tile: board[cell]!, cells: [cell] };
}

function largestTile(board: Board): Tiles {
  const tile = Math.max(...board);
  return { tile, cells: [...board.keys()].filter((cell) => board[cell] === tile) };
}
