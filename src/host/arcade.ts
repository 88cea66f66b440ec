import { commands, type Disposable, type ExtensionContext, window } from 'vscode';
import { showError } from './errors';
import { type Game, type GameController, type GameWithCommands, viewTypeOf } from './game';
import { t } from './l10n';
import type { Transferable } from './saves/archive';
import { stateKeyOf } from './saves/storage';
import type { Services } from './services';
import { nextTurn } from './turns';
import { whenTaskRunsLong } from './work/autoOpen';
import { Jobs } from './work/jobs';
import { JobWatcher } from './work/jobWatcher';

/** As a command's argument, it makes the command do nothing. */
const REHEARSAL = Symbol('rehearsal');

/** Registers the games and the commands that they share, and loads each game on first use. */
export class Arcade {
  private readonly games: Game[] = [];
  private readonly controllers = new Map<Game, Promise<GameController>>();
  private readonly unrehearsed = new Set<string>();
  private readonly jobs = new Jobs();
  private loadedServices: Promise<Services> | undefined;

  constructor(private readonly context: ExtensionContext) {
    this.own(new JobWatcher(this.jobs));
    this.own(whenTaskRunsLong(this.jobs, () => void this.openAside().catch(showError)));

    this.register('chooseGame', async () => (await this.askForGame())?.open());
    this.register('runTaskAndPlay', async (name) => {
      const { runTask } = await import('./work/runTask');
      return (await runTask(name)) && this.resumeLastGame();
    });
    this.register('resume', () => this.answerBanner('resume'));
    this.register('goToTerminal', () => this.answerBanner('goToTerminal'));
    this.register('backToWork', () => this.backToWork());
    this.register('resumeLastGame', () => this.resumeLastGame());
    for (const type of ['showHelp', 'describe'] as const) {
      this.register(type, async () => (await this.controllerMeant())?.tellPage(type));
    }
    this.register('saveGame', async (argument) => {
      const { saveGameAs } = await import('./savedGames');
      await saveGameAs(await this.controllerMeant(argument));
    });
    this.register('loadGame', async () => {
      const { loadSavedGame } = await import('./savedGames');
      await loadSavedGame(this.games, (game) => this.controllerOf(game));
    });
    for (const name of ['exportAll', 'importAll'] as const) {
      this.register(name, async () =>
        (await import('./exportAll'))[name](await this.transferables()),
      );
    }
  }

  /** Gives a function that loads the game. */
  add<Controller extends GameController>(
    game: GameWithCommands<Controller>,
  ): () => Promise<Controller> {
    this.games.push(game);
    this.context.globalState.setKeysForSync(
      this.games.flatMap(({ records }) => (records ? stateKeyOf(records.game) : [])),
    );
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

  own<Owned extends Disposable>(disposable: Owned): Owned {
    this.context.subscriptions.push(disposable);
    return disposable;
  }

  async flush(): Promise<void> {
    const controllers = await Promise.all(this.controllers.values());
    await Promise.all(controllers.map((controller) => controller.flush()));
    await (await this.loadedServices)?.flushRecords();
  }

  private register(name: string, run: (argument: unknown) => Promise<unknown>): void {
    const handler = async (argument: unknown): Promise<void> => {
      if (argument !== REHEARSAL) {
        await run(argument).catch(showError);
      }
    };
    this.own(commands.registerCommand(`recess.${name}`, handler));
    this.unrehearsed.add(name);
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

  private services(): Promise<Services> {
    const titleOf = (id: string): string => this.gameCalled(id)?.title() ?? t('Records');
    this.loadedServices ??= import('./services').then(({ Services }) =>
      this.own(new Services(this.context, this.jobs, titleOf)),
    );
    return this.loadedServices;
  }

  private controllerOf(game: Game): Promise<GameController> {
    this.rehearseCommands(game);
    const controller = this.controllers.get(game) ?? this.load(game);
    this.controllers.set(game, controller);
    return controller;
  }

  /** Evaluating code for the first time is slow, so other extensions get a turn between the parts. */
  private async load(game: Game): Promise<GameController> {
    const services = await this.services();
    await nextTurn();
    const controller = this.own(await game.load(services));
    await nextTurn();
    return controller;
  }

  private gameCalled(id: unknown): Game | undefined {
    return this.games.find((game) => game.id === id);
  }

  /** The game that a command's `{ game }` argument names, or else the one played last. */
  private async controllerMeant(argument?: unknown): Promise<GameController | undefined> {
    const named = argument instanceof Object && 'game' in argument ? argument.game : undefined;
    const game = this.gameCalled(named ?? (await this.services()).lastGame);
    return game && this.controllerOf(game);
  }

  /** Records come first: they tell the games which runs have ended. */
  private async transferables(): Promise<Transferable[]> {
    const controllers = await Promise.all(this.games.map((game) => this.controllerOf(game)));
    return [...(await this.services()).records, ...controllers.map(({ transfer }) => transfer)];
  }

  private async backToWork(): Promise<void> {
    const { workPlace, boardFocus } = await this.services();
    await boardFocus.keysReleased();
    await workPlace.closeGamesAndReturn();
    for (const controller of this.controllers.values()) {
      await (await controller).pauseDocuments();
    }
    await this.flush();
  }

  private async resumeLastGame(): Promise<void> {
    const controller = (await this.controllerMeant()) ?? (await this.askForGame());
    await controller?.open();
  }

  private async openAside(): Promise<void> {
    const loaded = await Promise.all(this.controllers.values());
    if (!loaded.some(({ isInView }) => isInView)) {
      ((await this.controllerMeant()) ?? (await this.controllerOf(this.games[0]!))).openAside();
    }
  }

  private async answerBanner(answer: 'resume' | 'goToTerminal'): Promise<void> {
    const { workday } = await this.services();
    if (workday.acceptsAnswer) {
      await workday[answer]();
    }
  }

  private async askForGame(): Promise<GameController | undefined> {
    const [{ chooseGame }, { lastGame }] = await Promise.all([
      import('./chooseGame'),
      this.services(),
    ]);
    return chooseGame(this.games, lastGame, (game) => this.controllerOf(game));
  }
}
