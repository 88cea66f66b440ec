import * as v from 'valibot';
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

/** `losses` are in the order of `DIRECTIONS`: the share of the best move's value that each gives up. */
const Advice = v.object({ best: v.optional(Direction), losses: v.array(v.nullable(v.number())) });
export type Advice = v.InferOutput<typeof Advice>;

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
  /** It has no advice while the coach is thinking. */
  hint: v.optional(v.object({ advice: v.optional(Advice) })),
  replay: v.optional(ReplayView),
  /** Autoplay is on, or a replay is playing. */
  isMoving: v.boolean(),
  pace: Pace,
});
export type CoachView = v.InferOutput<typeof CoachView>;

const ReviewView = v.object({
  isWorking: v.boolean(),
  /** The count of moves so far. */
  reviewed: Count,
  outlook: v.array(v.object({ position: Count, value: v.number() })),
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

const DialogName = v.picklist(['newGame', 'records', 'position']);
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
  v.object({ type: v.literal('dialog'), name: DialogName, records: v.array(SizeRecords) }),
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
]);
export type ToHost = v.InferOutput<typeof ToHost>;
