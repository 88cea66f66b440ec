import * as v from 'valibot';
import { LARGEST_SIZE, SMALLEST_SIZE } from '../games/2048/setup';
import { DIRECTIONS } from '../games/2048/slide';
import { Count } from './common';

export const Setup = v.object({
  size: v.pipe(Count, v.minValue(SMALLEST_SIZE), v.maxValue(LARGEST_SIZE)),
  target: Count,
});

export const Cells = v.pipe(v.array(Count), v.readonly());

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
  hasWon: v.boolean(),
  /** `runsForMs` is how much longer the clock runs if no move follows. */
  clock: v.object({ elapsedMs: v.number(), runsForMs: v.number() }),
  /** What the New Game controls start from. */
  nextSetup: Setup,
});
export type View = v.InferOutput<typeof View>;

export const ToPanel = v.variant('type', [
  v.object({ type: v.literal('view'), view: View }),
  v.object({ type: v.literal('askForSetup') }),
]);
export type ToPanel = v.InferOutput<typeof ToPanel>;

export const ToHost = v.variant('type', [
  v.object({ type: v.literal('move'), direction: v.picklist(DIRECTIONS) }),
  v.object({ type: v.literal('newGame'), setup: Setup }),
  v.object({ type: v.literal('goOn') }),
]);
export type ToHost = v.InferOutput<typeof ToHost>;
