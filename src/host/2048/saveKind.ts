import * as v from 'valibot';
import { phaseOf } from '../../games/2048/game';
import { Cells, Setup } from '../../protocol/2048';
import { Count, RandomState } from '../../protocol/common';
import type { SaveKind } from '../saves/gameSaves';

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

const State = v.object({
  game: Game,
  playedMs: Count,
  /** What the settings said when the game began, to tell whether they have changed since. */
  settings: v.string(),
});
export type State = v.InferOutput<typeof State>;

export const SAVE_KIND: SaveKind<State> = {
  game: '2048',
  version: 1,
  schema: State,
  isWork: ({ game }) => game.moves > 0 && phaseOf(game) !== 'over',
};
