import * as v from 'valibot';
import { outcomeOf } from '../../../games/rogue/events';
import { type Mode, stageIn } from '../../../games/rogue/ruleSets';
import { Count } from '../../../protocol/common';
import { isSameJson } from '../../../protocol/json';
import { EitherRun, StartedFrom } from '../../../protocol/rogue/panel';
import type { RecordsFormat } from '../../saves/records/records';
import { dailyKey, type SaveKind, SUBSTANTIAL } from '../../saves/store/saveKind';

const SavedRun = v.object({
  /** A seed can be played many times, so saves and records know a run by this. */
  id: v.string(),
  run: EitherRun,
  origin: StartedFrom,
  isAdvised: v.boolean(),
  playedMs: Count,
  /** With these the records count it once, wherever and whenever its save is loaded. */
  end: v.optional(v.object({ at: v.number(), installation: v.string() })),
});
export type SavedRun = v.InferOutput<typeof SavedRun>;

export const RECORDS: RecordsFormat = { game: 'runs', resultsKept: 40 };

export const SAVE_KIND: SaveKind<SavedRun> = {
  game: 'rogue',
  version: 3,
  schema: SavedRun,
  isWork: ({ run }) => run.choicesMade > 0 && !outcomeOf(run),
  worthOf,
  continues: (later, earlier) => continues(later.state, earlier.state),
  dailyOf: ({ origin, run }) =>
    origin.kind === 'daily' ? dailyKey(origin.text, dailyVariantOf(run.mode)) : undefined,
  hasOneLife: true,
};

export function dailyVariantOf(mode: Mode): string | undefined {
  return mode === 'classic' ? undefined : mode;
}

/** A stage that was cleared outweighs any number of turns. An ended run is in the history. */
function worthOf({ run, origin }: SavedRun): number {
  if (run.choicesMade === 0 || outcomeOf(run)) {
    return 0;
  }
  const stages = stageIn(run) - 1 + run.choicesMade / (run.choicesMade + 1);
  return SUBSTANTIAL * (origin.kind === 'daily' ? stages + 1 : stages);
}

/** One run can be played in two ways, as the daily one is on two machines. In Classic, the log tells them apart. */
function continues(
  { id, run: later }: SavedRun,
  { id: earlierId, run: earlier }: SavedRun,
): boolean {
  if (id !== earlierId || later.choicesMade <= earlier.choicesMade) {
    return id === earlierId && isSameJson(later, earlier);
  }
  if (later.mode === 'descent' && earlier.mode === 'descent') {
    return later.trail.startsWith(earlier.trail);
  }
  const stillLogged = earlier.log.slice(later.linesDropped - earlier.linesDropped);
  return (
    !outcomeOf(earlier) &&
    startsWith(later.log, stillLogged) &&
    startsWith(later.encounters, earlier.encounters) &&
    startsWith(later.relics, earlier.relics)
  );
}

function startsWith(list: readonly unknown[], start: readonly unknown[]): boolean {
  return isSameJson(list.slice(0, start.length), start);
}
