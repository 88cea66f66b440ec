import type { ExtensionContext } from 'vscode';
import { add2048 } from './host/2048/register';
import { Arcade } from './host/arcade';
import { addLife } from './host/life/register';
import { addRogue } from './host/rogue/register';
import { addSharedCommands } from './host/sharedCommands';

let arcade: Arcade | undefined;

export function activate(context: ExtensionContext): void {
  arcade = new Arcade(context);
  addSharedCommands(arcade);
  add2048(arcade);
  addLife(arcade);
  addRogue(arcade);
  arcade.syncRecords();
}

/** A last chance only: every action has already asked for its own write. */
export async function deactivate(): Promise<void> {
  await arcade?.flush();
}
