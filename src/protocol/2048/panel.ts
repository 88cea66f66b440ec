import * as v from 'valibot';
import { STYLES } from '../../games/2048/coach/advice';
import { DRILLS } from '../../games/2048/coach/drills';
import { HABITS, REASON_KINDS } from '../../games/2048/coach/reasons';
import { LARGEST_SIZE, SMALLEST_SIZE } from '../../games/2048/setup';
import { DIRECTIONS } from '../../games/2048/slide';
import { Count, SeedText } from '../common';

/** What the host does, for a button as for the command of the same name. */
export const ACTIONS = [
  'newGame',
  'continue',
  'undo',
  'redo',
  'hint',
  'autoplay',
  'faster',
  'slower',
  'review',
  'cancelReview',
  'replay',
  'closeReplay',
  'showLine',
  'practise',
  'switchStyle',
  'switchWarning',
  'daily',
  'copyResult',
  'showRecords',
  'analyse',
  'exportGame',
  'importGame',
  'importBashSave',
] as const;
export type Action = (typeof ACTIONS)[number];

export const Setup = v.object({
  size: v.pipe(Count, v.minValue(SMALLEST_SIZE), v.maxValue(LARGEST_SIZE)),
  target: Count,
});

export const Cells = v.pipe(v.array(Count), v.readonly());

/** Moves a second, in autoplay and in a replay. */
export const PACES = [1, 2, 4, 8, 16, 40, 100, 500] as const;
export const DEFAULT_PACE = 4;
const Pace = v.picklist(PACES);
export type Pace = v.InferOutput<typeof Pace>;

const Direction = v.picklist(DIRECTIONS);

export const StartedFrom = v.union([
  v.object({ kind: v.picklist(['random', 'position', 'import']) }),
  /** `text` is the date or the seed. */
  v.object({ kind: v.picklist(['daily', 'seed']), text: v.string() }),
]);
export type StartedFrom = v.InferOutput<typeof StartedFrom>;

/** A position that was typed or imported could be anything, so it sets no record. */
export function isStudy({ kind }: StartedFrom): boolean {
  return kind === 'position' || kind === 'import';
}

const Measure = v.picklist(['chance', 'points', 'order']);

/** As src/games/2048/coach/advice.ts describes it. A list cannot carry `undefined` to a page. */
const Advice = v.object({
  measure: Measure,
  values: v.array(
    v.pipe(
      v.nullish(v.number()),
      v.transform((value) => value ?? undefined),
    ),
  ),
  best: v.optional(Direction),
  sound: v.array(Direction),
  goal: v.number(),
  margin: v.number(),
  reason: v.optional(
    v.object({
      kind: v.picklist(REASON_KINDS),
      better: Direction,
      worse: v.optional(Direction),
      cells: v.array(Count),
      tile: v.optional(v.number()),
      amount: v.optional(v.number()),
      forced: v.optional(Direction),
    }),
  ),
  line: v.optional(v.array(v.object({ direction: Direction, board: Cells }))),
});

const Topic = v.picklist(['mistakes', ...DRILLS]);
export type Topic = v.InferOutput<typeof Topic>;

const PracticeView = v.object({
  topic: Topic,
  /** Of the position that is shown, from 1. */
  number: Count,
  /** It is 0 while the coach looks for positions. */
  count: Count,
  solved: Count,
  marking: v.optional(v.object({ played: Direction, isRight: v.boolean(), advice: Advice })),
});
export type PracticeView = v.InferOutput<typeof PracticeView>;

/** What reviews have found. Games are oldest first, and habits costliest first. */
const Progress = v.object({
  games: v.array(v.object({ accuracy: v.number(), isAssisted: v.boolean() })),
  habits: v.array(v.object({ habit: v.picklist(HABITS), count: Count, pointsAGame: v.number() })),
  duePuzzles: Count,
});
export type Progress = v.InferOutput<typeof Progress>;

const ReplayView = v.object({
  position: Count,
  first: Count,
  last: Count,
  /** The move that was made here. */
  played: v.optional(Direction),
  advice: v.optional(Advice),
});
export type ReplayView = v.InferOutput<typeof ReplayView>;

const CoachView = v.object({
  /** It has no advice while the coach is thinking. `stopped` is the move that a warning holds back. */
  hint: v.optional(v.object({ advice: v.optional(Advice), stopped: v.optional(Direction) })),
  practice: v.optional(PracticeView),
  replay: v.optional(ReplayView),
  /** How many moves of the better line the board shows. With 0 it shows the position itself. */
  lineMoves: Count,
  /** Autoplay is on, or a replay is playing. */
  isMoving: v.boolean(),
  pace: Pace,
  style: v.picklist(STYLES),
  warns: v.boolean(),
});
export type CoachView = v.InferOutput<typeof CoachView>;

const ReviewView = v.object({
  isWorking: v.boolean(),
  /** The count of moves so far. */
  reviewed: Count,
  measure: Measure,
  accuracy: v.number(),
  outlook: v.array(v.object({ position: Count, value: v.number(), goal: v.number() })),
  mistakes: v.array(v.object({ position: Count, loss: v.number() })),
});
export type ReviewView = v.InferOutput<typeof ReviewView>;

const Standing = v.object({
  games: Count,
  wins: Count,
  score: Count,
  peak: Count,
  /** Of the wins whose target was not recorded. */
  winMs: v.optional(Count),
  winMsByTarget: v.record(v.string(), Count),
  recent: v.array(v.object({ score: Count, peak: Count })),
});
const SizeRecords = v.object({ size: Count, own: Standing, assisted: Standing });
export type SizeRecords = v.InferOutput<typeof SizeRecords>;

const DialogName = v.picklist(['newGame', 'records', 'position', 'practice']);
export type DialogName = v.InferOutput<typeof DialogName>;

export const View = v.object({
  ...Setup.entries,
  board: Cells,
  newest: Cells,
  /** How the tiles got here. Empty when the board is shown without a move. */
  paths: v.array(v.object({ from: Count, to: Count })),
  /** Changes whenever the tiles do, and only then. */
  position: v.string(),
  score: Count,
  gained: Count,
  best: Count,
  moves: Count,
  phase: v.picklist(['playing', 'won', 'over']),
  /** The last move made the target, whether or not it also ended the game. */
  hasJustWon: v.boolean(),
  /** Of a daily game that has been won or has ended. */
  shareText: v.optional(v.string()),
  /** There are moves in it, or it was typed or imported. */
  hasContent: v.boolean(),
  /** A new game would put it under Load Saved Game for good. */
  isSubstantial: v.boolean(),
  /** `runsForMs` is how much longer the clock runs if no move follows. */
  clock: v.object({ elapsedMs: v.number(), runsForMs: v.number() }),
  /** What the New Game controls start from. */
  nextSetup: Setup,
  origin: StartedFrom,
  isAssisted: v.boolean(),
  canUndo: v.boolean(),
  canRedo: v.boolean(),
  coach: CoachView,
});
export type View = v.InferOutput<typeof View>;

export const ToPanel = v.variant('type', [
  v.object({ type: v.literal('view'), view: View }),
  /** `blocked` is a move that moved nothing. */
  v.object({ type: v.picklist(['blocked', 'moveCursor']), direction: Direction }),
  v.object({ type: v.literal('review'), review: v.optional(ReviewView) }),
  v.object({
    type: v.literal('dialog'),
    name: DialogName,
    records: v.array(SizeRecords),
    progress: Progress,
  }),
]);
export type ToPanel = v.InferOutput<typeof ToPanel>;

export const ToHost = v.variant('type', [
  v.object({ type: v.literal('move'), direction: Direction }),
  v.object({ type: v.literal('action'), action: v.picklist(ACTIONS) }),
  v.object({ type: v.literal('leaveDaily') }),
  v.object({
    type: v.literal('newGame'),
    setup: Setup,
    seed: SeedText,
  }),
  /** A position or a move log. */
  v.object({ type: v.literal('text'), text: v.string() }),
  v.object({ type: v.literal('pace'), pace: Pace }),
  v.object({ type: v.literal('seek'), position: Count }),
  v.object({ type: v.literal('practise'), topic: Topic }),
]);
export type ToHost = v.InferOutput<typeof ToHost>;
