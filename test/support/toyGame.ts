import assert from 'node:assert/strict';
import * as v from 'valibot';
import { GameSaves, type SaveKind } from '../../src/host/saves/gameSaves';
import type { Saved } from '../../src/host/saves/snapshot';
import type { MemoryDisk } from './memoryStorage';

/** A game whose state is the list of its moves. */
const State = v.object({ id: v.number(), moves: v.string() });
type State = v.InferOutput<typeof State>;
export const MOMENTS: SaveKind<State> = {
  game: 'toy',
  version: 1,
  schema: State,
  isWork: ({ moves }) => moves !== '',
};
export const RUNS: SaveKind<State> = {
  ...MOMENTS,
  runOf: ({ id, moves }) => ({ id: String(id), progress: moves.length }),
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
    async play(moves: string) {
      for (const move of moves) {
        game.state = { ...game.state, moves: game.state.moves + move };
        saves.noteAction();
        await saves.flush();
      }
    },
    async startAgain() {
      await saves.replaceGame(() => void (game.state = { id: game.state.id + 1, moves: '' }));
      await saves.flush();
    },
  };
}
