import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Profile } from '../../../scripts/vscode/profile';
import { type Game, newGame } from '../../../src/games/2048/game';
import type { AnyRun } from '../../../src/games/rogue/ruleSets';
import { SAVE_KIND as KIND_2048 } from '../../../src/host/games/2048/save';
import { SAVE_KIND as KIND_ROGUE } from '../../../src/host/games/rogue/save';
import { type SaveFormat, seal } from '../../../src/host/saves/store/snapshot';
import { matchFrom } from '../../support/game2048';
import { showsBoard } from './panels';
import type { Workbench } from './workbench';

export function savesFolder(profile: Profile, ...parts: string[]) {
  return path.join(profile.userData, 'User/globalStorage/recess.recess', ...parts);
}

function shelve<State>(profile: Profile, format: SaveFormat<State>, name: string, state: State) {
  const window = name.replace(/\W/g, '');
  const snapshot = { window, revision: 0, lineage: [], savedAt: Date.now(), name, state };
  const file = savesFolder(profile, 'shelf', `${format.game}-${window}-0.json`);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify(seal(format, snapshot)));
}

/** Puts a known position under Load Saved Game. */
export function shelve2048(profile: Profile, name: string, changes: Partial<Game>) {
  const game = { ...newGame({ size: changes.size ?? 4, target: 2048 }, 1), ...changes };
  const { facts, journal } = matchFrom(game);
  shelve(profile, KIND_2048, name, { game, playedMs: 83_000, facts, open: [...journal.chapters] });
  return game;
}

export function shelveRun(profile: Profile, name: string, run: AnyRun) {
  const origin = { kind: 'seed', text: String(run.seed) } as const;
  shelve(profile, KIND_ROGUE, name, { id: name, run, origin, isAdvised: false, playedMs: 0 });
}

/** Opens 2048 at a known position. */
export async function load2048(workbench: Workbench, changes: Partial<Game> = {}, name = 'seeded') {
  const game = shelve2048(workbench.profile, name, changes);
  await workbench.loadSavedGame(name);
  const panel = await workbench.focusedPanel('2048');
  await showsBoard(panel, game.board);
  return { game, panel };
}
