import type { ExtensionContext } from 'vscode';
import { add2048 } from './host/games/2048/entry';
import { GameRegistry } from './host/app/registry';
import { addLife } from './host/games/life/entry';
import { addRogue } from './host/games/rogue/entry';
import { addSharedCommands } from './host/app/commands';

let registry: GameRegistry | undefined;

export function activate(context: ExtensionContext): void {
  registry = new GameRegistry(context);
  addSharedCommands(registry);
  add2048(registry);
  addLife(registry);
  addRogue(registry);
  registry.syncRecords();
}

/** A last chance only: every action has already asked for its own write. */
export async function deactivate(): Promise<void> {
  await registry?.flush();
}
