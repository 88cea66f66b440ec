import { commands, type Disposable, type ExtensionContext, window } from 'vscode';
import { type Game, type GameController, type GameWithCommands, viewTypeOf } from './game';
import { t } from '../ui/l10n';
import { stateKeyOf } from '../saves/store/storage';
import type { Services } from './services';
import { nextTurn } from '../../protocol/turns';
import { Jobs } from '../waiting/waits';
import { JobWatcher } from '../waiting/sources/tasks';

/** As a command's argument, it makes the command do nothing. */
const REHEARSAL = Symbol('rehearsal');

/** Registers the games and their commands, and loads each game on first use. */
export class GameRegistry {
  readonly games: Game[] = [];
  readonly jobs = new Jobs();
  private readonly controllers = new Map<Game, Promise<GameController>>();
  private readonly unrehearsed = new Set<string>();
  private loadedServices: Promise<Services> | undefined;

  constructor(private readonly context: ExtensionContext) {
    this.own(new JobWatcher(this.jobs));
  }

  /** Gives a function that loads the game. */
  add<Controller extends GameController>(
    game: GameWithCommands<Controller>,
  ): () => Promise<Controller> {
    this.games.push(game);
    const controller = (): Promise<Controller> => this.controllerOf(game) as Promise<Controller>;
    for (const [name, run] of Object.entries(game.commands)) {
      this.register(`${game.id}.${name}`, async (argument) => run(await controller(), argument));
    }
    this.own(
      window.registerWebviewPanelSerializer(viewTypeOf(game), {
        deserializeWebviewPanel: async (panel) => (await controller()).adoptPanel(panel),
      }),
    );
    return controller;
  }

  /** Call it after the last game is added, since each call replaces the list. */
  syncRecords(): void {
    this.context.globalState.setKeysForSync(
      this.games.flatMap(({ records }) => (records ? stateKeyOf(records.game) : [])),
    );
  }

  own<Owned extends Disposable>(disposable: Owned): Owned {
    this.context.subscriptions.push(disposable);
    return disposable;
  }

  register(name: string, run: (argument: unknown) => Promise<unknown>): void {
    const handler = async (argument: unknown): Promise<void> => {
      if (argument !== REHEARSAL) {
        await this.reporting(run(argument));
      }
    };
    this.own(commands.registerCommand(`recess.${name}`, handler));
    this.unrehearsed.add(name);
  }

  /** Shows the error, if the job fails. */
  async reporting(job: Promise<unknown>): Promise<void> {
    await job.catch(async (error: unknown) =>
      (await import('../ui/notifications')).showError(error),
    );
  }

  services(): Promise<Services> {
    const titleOf = (id: string): string => this.gameCalled(id)?.title() ?? t('Records');
    this.loadedServices ??= import('./services')
      .then(({ Services }) => this.own(new Services(this.context, this.jobs, titleOf)))
      .catch((error: unknown) => {
        this.loadedServices = undefined;
        throw error;
      });
    return this.loadedServices;
  }

  /** A game that fails to load is loaded afresh when it is next asked for. */
  controllerOf(game: Game): Promise<GameController> {
    const controller =
      this.controllers.get(game) ??
      this.load(game).catch((error: unknown) => {
        this.controllers.delete(game);
        throw error;
      });
    this.controllers.set(game, controller);
    return controller;
  }

  /** The game of this id, or else the one played last. */
  async controllerCalled(id?: unknown): Promise<GameController | undefined> {
    const game = this.gameCalled(id ?? (await this.services()).lastGame);
    return game && this.controllerOf(game);
  }

  /** Whoever asked for a game that fails to load is told so. Here it is left out. */
  async loadedControllers(): Promise<GameController[]> {
    const results = await Promise.allSettled(this.controllers.values());
    return results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
  }

  async flush(): Promise<void> {
    const controllers = await this.loadedControllers();
    await Promise.all(controllers.map((controller) => controller.flush()));
    await (await this.loadedServices?.catch(() => undefined))?.flushRecords();
  }

  /**
   * VS Code holds back the first use of each command for a round trip to the extension host, so
   * a quick second key of a known command would overtake it. Using each once ends that.
   */
  private rehearseCommands(game: Game): void {
    for (const name of this.unrehearsed) {
      if (name.startsWith(`${game.id}.`) || !name.includes('.')) {
        this.unrehearsed.delete(name);
        void commands.executeCommand(`recess.${name}`, REHEARSAL);
      }
    }
  }

  /** Evaluating code for the first time is slow, so other extensions get a turn between the parts. */
  private async load(game: Game): Promise<GameController> {
    const services = await this.services();
    await nextTurn();
    const controller = this.own(await game.load(services));
    await nextTurn();
    // Not now, or the panel that is about to open would wait for it.
    setTimeout(() => this.rehearseCommands(game));
    return controller;
  }

  private gameCalled(id: unknown): Game | undefined {
    return this.games.find((game) => game.id === id);
  }
}
