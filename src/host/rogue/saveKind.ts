import * as v from 'valibot';
import { outcomeOf } from '../../games/rogue/run';
import { Count } from '../../protocol/common';
import { Origin } from '../../protocol/rogue/panel';
import { Run } from '../../protocol/rogue/run';
import type { SaveKind } from '../saves/gameSaves';

const SavedRun = v.object({
  /** A seed can be played many times, so saves and records know a run by this. */
  id: v.string(),
  run: Run,
  origin: Origin,
  isAdvised: v.boolean(),
  playedMs: Count,
  /** With these the records count it once, wherever and whenever its save is loaded. */
  end: v.optional(v.object({ at: v.number(), installation: v.string() })),
});
export type SavedRun = v.InferOutput<typeof SavedRun>;

export const SAVE_KIND: SaveKind<SavedRun> = {
  game: 'rogue',
  version: 2,
  schema: SavedRun,
  isWork: ({ run }) => run.choicesMade > 0 && !outcomeOf(run),
  // An ended run is further than any other line of the same run: death is final.
  runOf: ({ id, run }) => ({ id, progress: outcomeOf(run) ? Infinity : run.choicesMade }),
};
