// The commands that belong to no one game. Each loads what it needs when it is first used.
import type { GameRegistry } from './registry';
import type { GameController } from './game';
import type { Transferable } from '../saves/transfer/archive';
import { whenTaskRunsLong } from '../waiting/autoOpen';

export function addSharedCommands(registry: GameRegistry): void {
  const commands: Record<string, (argument: unknown) => Promise<unknown>> = {
    chooseGame: async () => (await askForGame(registry))?.open(),
    resumeLastGame: () => resumeLastGame(registry),
    runTaskAndPlay: async (name) => {
      const { runTask } = await import('../waiting/runTask');
      return (await runTask(name)) && resumeLastGame(registry);
    },
    resume: () => answerBanner(registry, 'resume'),
    goToTerminal: () => answerBanner(registry, 'goToTerminal'),
    backToWork: () => backToWork(registry),
    showHelp: async () => (await controllerInFront(registry))?.tellPage('showHelp'),
    describe: async () => (await controllerInFront(registry))?.tellPage('describe'),
    saveGame: async (argument) => {
      const { saveGameAs } = await import('./savedGames');
      await saveGameAs(await controllerToSave(registry, argument));
    },
    loadGame: async () => {
      const { loadSavedGame } = await import('./savedGames');
      await loadSavedGame(registry.games, (game) => registry.controllerOf(game));
    },
    exportAll: async () => {
      const { exportAll } = await import('../saves/transfer/commands');
      await exportAll(
        await transferables(registry),
        (await registry.services()).playerClock.today(),
      );
    },
    importAll: async () =>
      (await import('../saves/transfer/commands')).importAll(await transferables(registry)),
  };
  for (const [name, run] of Object.entries(commands)) {
    registry.register(name, run);
  }
  registry.own(whenTaskRunsLong(registry.jobs, () => void registry.reporting(openAside(registry))));
}

async function controllerInFront(registry: GameRegistry): Promise<GameController | undefined> {
  const loaded = await registry.loadedControllers();
  return loaded.find(({ inFront }) => inFront) ?? registry.controllerCalled();
}

/** The game that a `{ game }` argument names, or whose panel is in front, or that was played last. */
async function controllerToSave(
  registry: GameRegistry,
  argument: unknown,
): Promise<GameController | undefined> {
  if (argument instanceof Object && 'game' in argument) {
    return registry.controllerCalled(argument.game);
  }
  const loaded = await registry.loadedControllers();
  return loaded.find(({ inFront }) => inFront === 'panel') ?? registry.controllerCalled();
}

async function askForGame(registry: GameRegistry): Promise<GameController | undefined> {
  const { chooseGame } = await import('./chooseGame');
  const { lastGame } = await registry.services();
  return chooseGame(registry.games, lastGame, (game) => registry.controllerOf(game));
}

async function resumeLastGame(registry: GameRegistry): Promise<void> {
  const controller = (await registry.controllerCalled()) ?? (await askForGame(registry));
  await controller?.open();
}

async function openAside(registry: GameRegistry): Promise<void> {
  if (!(await registry.services()).pauses.isAnyInView) {
    const last = await registry.controllerCalled();
    (last ?? (await registry.controllerOf(registry.games[0]!))).openAside();
  }
}

async function answerBanner(
  registry: GameRegistry,
  answer: 'resume' | 'goToTerminal',
): Promise<void> {
  const { pauses } = await registry.services();
  if (pauses.acceptsAnswer) {
    await pauses[answer]();
  }
}

async function backToWork(registry: GameRegistry): Promise<void> {
  const { returnTarget, boardFocus } = await registry.services();
  await boardFocus.keysReleased();
  await returnTarget.closeGamesAndReturn();
  for (const controller of await registry.loadedControllers()) {
    await controller.pauseDocuments();
  }
  await registry.flush();
}

/** Records come first: they tell the games which runs have ended. */
async function transferables(registry: GameRegistry): Promise<Transferable[]> {
  const controllers = await Promise.all(registry.games.map((game) => registry.controllerOf(game)));
  return [
    ...(await registry.services()).records.values(),
    ...controllers.map(({ transfer }) => transfer),
  ];
}
