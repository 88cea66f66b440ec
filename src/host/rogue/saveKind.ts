import { outcomeOf, type Run } from '../../games/rogue/run';
import { Run as RunSchema } from '../../protocol/rogue';
import type { SaveKind } from '../saves/gameSaves';

export const SAVE_KIND: SaveKind<Run> = {
  game: 'rogue',
  version: 1,
  schema: RunSchema,
  isWork: (run) => run.choicesMade > 0 && !outcomeOf(run),
  // An ended run is further than any other line of the same run: death is final.
  runOf: (run) => ({ id: run.seed, progress: outcomeOf(run) ? Infinity : run.choicesMade }),
};
