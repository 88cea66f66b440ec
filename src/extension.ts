import { commands, type ExtensionContext, window } from 'vscode';
import { inviteOnce } from './host/app/invitation';
import { GameRegistry } from './host/app/registry';
import { SYSTEM_CLOCK } from './host/base/clock';
import { KeyGuard } from './host/focus/keyGuard';
import { LastTerminal } from './host/focus/lastTerminal';
import { ENTRY as ENTRY_2048 } from './host/games/2048/entry';
import { addLife } from './host/games/life/entry';
import { ENTRY as ENTRY_ROGUE } from './host/games/rogue/entry';
import { Sources } from './host/waiting/sources/sources';
import { Waits } from './host/waiting/waits';
import { hasHookFolder } from './platform/hooks/installed';

/** Other extensions are starting until about then. */
const WARM_UP_AFTER_MS = 1500;

let active: GameRegistry | undefined;

export function activate(context: ExtensionContext): void {
  const waits = new Waits(SYSTEM_CLOCK);
  const sources = new Sources(SYSTEM_CLOCK, waits);
  const guard = new KeyGuard(SYSTEM_CLOCK, (key, value) =>
    commands.executeCommand('setContext', key, value),
  );
  const lastTerminal = new LastTerminal(guard);
  context.subscriptions.push(waits, sources, guard, lastTerminal);

  const registry = (active = new GameRegistry(context, { waits, sources, guard, lastTerminal }));
  registry.add(ENTRY_2048);
  addLife(registry);
  registry.add(ENTRY_ROGUE);
  registry.syncRecords();
  void registry.reporting(inviteOnce(context.globalState, registry.entries));

  const listenForHooks = async (): Promise<void> => {
    if (await hasHookFolder()) {
      const app = await registry.app();
      await (await app.hooks()).start();
    }
  };
  const warmUp = (): void => {
    void registry.warmUp();
    void registry.reporting(listenForHooks());
  };
  context.subscriptions.push(
    { dispose: SYSTEM_CLOCK.after(WARM_UP_AFTER_MS, warmUp) },
    // The app offers a game during a wait.
    { dispose: waits.events.on('started', () => void registry.reporting(registry.app())) },
    // An agent may have been connected in another window.
    window.onDidChangeWindowState(({ focused }) => focused && registry.reporting(listenForHooks())),
  );
}

/** A last chance only: every action has already asked for its own write. */
export async function deactivate(): Promise<void> {
  await active?.flush();
}
