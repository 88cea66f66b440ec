import type { ExtensionContext } from 'vscode';
import { GameRegistry } from './host/app/registry';
import { SYSTEM_CLOCK } from './host/base/clock';
import { ENTRY as ENTRY_2048 } from './host/games/2048/entry';
import { addLife } from './host/games/life/entry';
import { ENTRY as ENTRY_ROGUE } from './host/games/rogue/entry';
import { whenTaskRunsLong } from './host/waiting/autoOpen';
import { TaskSource } from './host/waiting/sources/tasks';
import { TerminalSource } from './host/waiting/sources/terminals';
import { Waits } from './host/waiting/waits';

let active: GameRegistry | undefined;

export function activate(context: ExtensionContext): void {
  const waits = new Waits(SYSTEM_CLOCK);
  const terminals = new TerminalSource(SYSTEM_CLOCK, waits);
  context.subscriptions.push(terminals, new TaskSource(waits, terminals));

  const registry = (active = new GameRegistry(context, waits));
  registry.add(ENTRY_2048);
  addLife(registry);
  registry.add(ENTRY_ROGUE);
  registry.syncRecords();
  whenTaskRunsLong(SYSTEM_CLOCK, waits, () => {
    void registry.reporting(registry.app().then((app) => app.openAside()));
  });
}

/** A last chance only: every action has already asked for its own write. */
export async function deactivate(): Promise<void> {
  await active?.flush();
}
