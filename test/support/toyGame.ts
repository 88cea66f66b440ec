import assert from 'node:assert/strict';
import * as v from 'valibot';
import { GameSaves } from '../../src/host/saves/store/gameSaves';
import type { SaveKind } from '../../src/host/saves/store/saveKind';
import type { Saved } from '../../src/host/saves/store/snapshot';
import type { MemoryDisk } from './memoryStorage';

/** A game whose state is the list of its moves. */
const State = v.object({ id: v.number(), moves: v.string() });
type State = v.InferOutput<typeof State>;
export const MOMENTS: SaveKind<State> = {
  game: 'toy',
  version: 1,
  schema: State,
  isWork: ({ moves }) => moves !== '',
  worthOf: ({ moves }) => moves.length / 5,
  continues: ({ state: later }, { state: earlier }) =>
    later.id === earlier.id && later.moves.startsWith(earlier.moves),
};
export const RUNS: SaveKind<State> = {
  ...MOMENTS,
  hasOneLife: true,
};

const opened: GameSaves<State>[] = [];

export function closeWindows() {
  opened.splice(0).forEach((saves) => saves.dispose());
}

export async function openWindow(disk: MemoryDisk, kind = MOMENTS, hasBulk = false) {
  const game = {
    state: { id: 0, moves: '' },
    capture: () => ({
      state: game.state,
      bulk: hasBulk ? Buffer.from(`bulk ${game.state.moves}`) : undefined,
    }),
    restore({ state, bulk }: Saved<State>) {
      assert.equal(
        bulk && Buffer.from(bulk).toString(),
        hasBulk ? `bulk ${state.moves}` : undefined,
      );
      game.state = state;
    },
  };
  const saves = new GameSaves(disk.openWindow(), kind, game);
  opened.push(saves);
  await saves.refresh();
  return {
    saves,
    game,
    moves: () => game.state.moves,
    shelf: async () => (await saves.listShelf()).map(({ state }) => state.moves),
    /** Each move takes so many actions. */
    async play(moves: string, actions = 1) {
      for (const move of moves) {
        game.state = { ...game.state, moves: game.state.moves + move };
        Array.from({ length: actions }, () => saves.noteAction());
        await saves.flush();
      }
    },
    async startAgain() {
      await saves.replaceGame(() => void (game.state = { id: game.state.id + 1, moves: '' }));
      await saves.flush();
    },
  };
}
