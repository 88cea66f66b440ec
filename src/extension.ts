import { commands, type ExtensionContext } from 'vscode';
import { inviteOnce } from './host/app/invitation';
import { GameRegistry } from './host/app/registry';
import { SYSTEM_CLOCK } from './host/base/clock';
import { KeyGuard } from './host/focus/keyGuard';
import { LastTerminal } from './host/focus/lastTerminal';
import { ENTRY as ENTRY_2048 } from './host/games/2048/entry';
import { addLife } from './host/games/life/entry';
import { ENTRY as ENTRY_ROGUE } from './host/games/rogue/entry';
import { whenTaskRunsLong } from './host/waiting/autoOpen';
import { TaskSource } from './host/waiting/sources/tasks';
import { TerminalSource } from './host/waiting/sources/terminals';
import { Waits } from './host/waiting/waits';

/** Other extensions are starting until about then. */
const WARM_UP_AFTER_MS = 1500;

let active: GameRegistry | undefined;

export function activate(context: ExtensionContext): void {
  const waits = new Waits(SYSTEM_CLOCK);
  const terminals = new TerminalSource(SYSTEM_CLOCK, waits);
  const guard = new KeyGuard(SYSTEM_CLOCK, (key, value) =>
    commands.executeCommand('setContext', key, value),
  );
  const lastTerminal = new LastTerminal(guard);
  context.subscriptions.push(terminals, new TaskSource(waits, terminals), lastTerminal);

  const registry = (active = new GameRegistry(context, { waits, guard, lastTerminal }));
  registry.add(ENTRY_2048);
  addLife(registry);
  registry.add(ENTRY_ROGUE);
  registry.syncRecords();
  context.subscriptions.push({
    dispose: SYSTEM_CLOCK.after(WARM_UP_AFTER_MS, () => void registry.warmUp()),
  });
  void registry.reporting(inviteOnce(context.globalState, registry.entries));
  whenTaskRunsLong(SYSTEM_CLOCK, waits, () => {
    void registry.reporting(registry.app().then((app) => app.openAside()));
  });
}

/** A last chance only: every action has already asked for its own write. */
export async function deactivate(): Promise<void> {
  await active?.flush();
}
