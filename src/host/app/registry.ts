import { commands, type Disposable, type ExtensionContext, type WebviewView, window } from 'vscode';
import { nextTurn } from '../../protocol/turns';
import { LAST_GAME_KEY, STREAK_RECORDS, stateKeyOf } from '../saves/store/storage';
import { DOCK_NAMES, dockMemoryKey, type DockName, viewIdOf } from '../surface/dockNames';
import type { App } from './app';
import { COMMANDS } from './commands';
import type { Command, CommandTable } from './commandTable';
import type { Game, GameEntry } from './game';
import type { Watchers } from './services';

/** As a command's argument, it makes the command do nothing. */
const WARM_UP = Symbol('warm-up');

/** Registers the commands at activation, and loads the code behind them on first use. */
export class GameRegistry {
  readonly entries: GameEntry[] = [];
  private readonly games = new Map<GameEntry, Promise<Game>>();
  private loadedApp: Promise<App> | undefined;

  constructor(
    private readonly context: ExtensionContext,
    private readonly watchers: Watchers,
  ) {
    this.register(COMMANDS, async (command, argument) => {
      const app = await this.app();
      return app.run(command, app, argument);
    });
    DOCK_NAMES.forEach((dock) => this.addDock(dock));
  }

  add<Loaded extends Game>(entry: GameEntry<Loaded>): void {
    this.entries.push(entry);
    this.register(entry.commands, async (command, argument) => {
      // Before any wait, so that it keeps its order with the page's news that the user has left.
      if (command.keys.length > 0) {
        this.watchers.guard.noteKey(entry.id);
      }
      const game = await this.gameOf(entry);
      const app = await this.app();
      if (command.keys.length > 0 && !game.documentInFront) {
        app.services.notePlaying(entry.id);
      }
      return app.run(command, game, argument);
    });
    this.own(
      window.registerWebviewPanelSerializer(`recess.${entry.id}`, {
        deserializeWebviewPanel: async (panel) => {
          await this.gameOf(entry);
          (await this.app()).services.layout.surfaceOf(entry).moveTo('editor').adopt(panel);
        },
      }),
    );
  }

  /** Call it after the last game is added, since each call replaces the list. */
  syncRecords(): void {
    const names = [STREAK_RECORDS, ...this.entries.flatMap(({ bookNames }) => bookNames ?? [])];
    this.context.globalState.setKeysForSync(names.map(stateKeyOf));
  }

  /**
   * Makes the first press of the toggle key as quick as any. The games' code is read ahead only for
   * someone who has played before.
   */
  async warmUp(): Promise<void> {
    void commands.executeCommand('recess.toggle', WARM_UP);
    void commands.executeCommand('setContext', 'recess.isWarmedUp', true);
    void commands.executeCommand('vscode.getEditorLayout');
    for (const entry of this.context.globalState.get(LAST_GAME_KEY) ? this.entries : []) {
      // A failure comes again, and is reported, when the game is asked for.
      await this.gameOf(entry).catch(() => undefined);
    }
  }

  own<Owned extends Disposable>(disposable: Owned): Owned {
    this.context.subscriptions.push(disposable);
    return disposable;
  }

  /** Shows the error, if the job fails. */
  async reporting(job: Promise<unknown>): Promise<void> {
    await job.catch(async (error: unknown) =>
      (await import('../ui/notifications')).showError(error),
    );
  }

  app(): Promise<App> {
    this.loadedApp ??= import('./app')
      .then(({ App }) => this.own(new App(this.context, this.watchers, this)))
      .catch((error: unknown) => {
        this.loadedApp = undefined;
        throw error;
      });
    return this.loadedApp;
  }

  /** A game that fails to load is loaded afresh when it is next asked for. */
  gameOf<Loaded extends Game>(entry: GameEntry<Loaded>): Promise<Loaded> {
    const game =
      this.games.get(entry) ??
      this.load(entry).catch((error: unknown) => {
        this.games.delete(entry);
        throw error;
      });
    this.games.set(entry, game);
    return game as Promise<Loaded>;
  }

  allGames(): Promise<Game[]> {
    return Promise.all(this.entries.map((entry) => this.gameOf(entry)));
  }

  /** Whoever asked for a game that fails to load is told so. Here it is left out. */
  async loadedGames(): Promise<Game[]> {
    const results = await Promise.allSettled(this.games.values());
    return results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
  }

  async flush(): Promise<void> {
    await Promise.all((await this.loadedGames()).map(({ saves }) => saves.flushAfterTurns()));
    await (await this.loadedApp?.catch(() => undefined))?.services.streak.records.flush();
  }

  /** A dock that held a game before a reload is there again, and loads it once it is shown. */
  private addDock(dock: DockName): void {
    const lastGame = (): GameEntry | undefined =>
      this.entries.find(({ id }) => id === this.context.workspaceState.get(dockMemoryKey(dock)));
    if (this.context.workspaceState.get(dockMemoryKey(dock))) {
      void commands.executeCommand('setContext', `recess.${dock}HasGame`, true);
    }
    const resolveWebviewView = async (view: WebviewView): Promise<void> => {
      const { layout } = (await this.app()).services;
      const entry = layout.docks[dock].occupant ? undefined : lastGame();
      if (entry) {
        await this.gameOf(entry);
        await layout.docks[dock].setOccupant(layout.surfaceOf(entry).moveTo(dock));
      }
      layout.docks[dock].adopt(view);
    };
    this.own(window.registerWebviewViewProvider(viewIdOf(dock), { resolveWebviewView }));
  }

  private register<Target>(
    table: CommandTable<Target>,
    run: (command: Command<Target>, argument: unknown) => Promise<unknown>,
  ): void {
    for (const [name, command] of Object.entries(table.commands)) {
      const handler = async (argument: unknown): Promise<void> => {
        if (argument !== WARM_UP) {
          const done = this.reporting(run(command, argument));
          // It may open a game, whose first keys can come before the focus has left the user's work.
          if (command.palette === 'anywhere') {
            this.watchers.guard.holdDuring(done);
          }
          await done;
        }
      };
      this.own(commands.registerCommand(`${table.prefix}.${name}`, handler));
    }
  }

  /** Evaluating code for the first time is slow, so other extensions get a turn between the parts. */
  private async load(entry: GameEntry): Promise<Game> {
    const { services } = await this.app();
    await nextTurn();
    const game = this.own(await entry.load(services));
    await nextTurn();
    // Not now, or the page that is about to open would wait for it.
    void nextTurn().then(() => [COMMANDS, entry.commands].forEach(useOnce));
    return game;
  }
}

/**
 * VS Code holds back the first use of each command for a round trip to the extension host, so a
 * quick second key of a known command would overtake it. Using each once ends that.
 */
function useOnce(table: CommandTable<never>): void {
  for (const name of Object.keys(table.commands)) {
    void commands.executeCommand(`${table.prefix}.${name}`, WARM_UP);
  }
}
