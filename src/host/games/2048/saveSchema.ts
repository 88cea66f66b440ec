import * as v from 'valibot';
import { Cells, StartedFrom, Setup } from '../../../protocol/2048/panel';
import { Count, RandomState } from '../../../protocol/common';

const Game = v.pipe(
  v.object({
    ...Setup.entries,
    seed: Count,
    random: RandomState,
    board: Cells,
    newest: Cells,
    score: Count,
    moves: Count,
    goingOn: v.boolean(),
  }),
  v.check(({ board, size }) => board.length === size * size),
);

const Chapter = v.object({ start: Game, moves: v.pipe(v.string(), v.regex(/^[udlr]*$/)) });

/** `before` names the file of the chapter before it. */
export const ChapterFile = v.object({ ...Chapter.entries, before: v.optional(v.string()) });
export type ChapterFile = v.InferOutput<typeof ChapterFile>;

const FileName = v.pipe(v.string(), v.regex(/^[\w-]+$/));

/** What is known of a game besides its moves. */
const Facts = v.object({
  /** The records know it by this, and its files of history begin with it. */
  id: FileName,
  origin: StartedFrom,
  startedAt: v.number(),
  /** Help that was `had` is `used` by the next move. Only then does the game count apart. */
  help: v.picklist(['none', 'had', 'used']),
  winMs: v.optional(Count),
  /** What the settings said when the game began, to tell whether they have changed since. */
  settings: v.string(),
});
export type Facts = v.InferOutput<typeof Facts>;

const SavedMatch = v.object({
  game: Game,
  playedMs: Count,
  facts: Facts,
  /** The file of the last chapter that has one. It names the file before it. */
  sealed: v.optional(FileName),
  /** The chapters after that. */
  open: v.pipe(v.array(Chapter), v.minLength(1)),
});
export type SavedMatch = v.InferOutput<typeof SavedMatch>;

/** Until the first move, Undo brings back the game that this one replaced. */
export const State = v.object({ ...SavedMatch.entries, previous: v.optional(SavedMatch) });
export type State = v.InferOutput<typeof State>;
