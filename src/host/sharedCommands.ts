// The commands that belong to no one game. Each loads what it needs when it is first used.
import type { Arcade } from './arcade';
import type { GameController } from './game';
import type { Transferable } from './saves/archive';
import { whenTaskRunsLong } from './work/autoOpen';

export function addSharedCommands(arcade: Arcade): void {
  const commands: Record<string, (argument: unknown) => Promise<unknown>> = {
    chooseGame: async () => (await askForGame(arcade))?.open(),
    resumeLastGame: () => resumeLastGame(arcade),
    runTaskAndPlay: async (name) => {
      const { runTask } = await import('./work/runTask');
      return (await runTask(name)) && resumeLastGame(arcade);
    },
    resume: () => answerBanner(arcade, 'resume'),
    goToTerminal: () => answerBanner(arcade, 'goToTerminal'),
    backToWork: () => backToWork(arcade),
    showHelp: async () => (await controllerInFront(arcade))?.tellPage('showHelp'),
    describe: async () => (await controllerInFront(arcade))?.tellPage('describe'),
    saveGame: async (argument) => {
      const { saveGameAs } = await import('./savedGames');
      await saveGameAs(await controllerToSave(arcade, argument));
    },
    loadGame: async () => {
      const { loadSavedGame } = await import('./savedGames');
      await loadSavedGame(arcade.games, (game) => arcade.controllerOf(game));
    },
    exportAll: async () => {
      const { exportAll } = await import('./exportAll');
      await exportAll(await transferables(arcade), (await arcade.services()).playerClock.today());
    },
    importAll: async () => (await import('./exportAll')).importAll(await transferables(arcade)),
  };
  for (const [name, run] of Object.entries(commands)) {
    arcade.register(name, run);
  }
  arcade.own(whenTaskRunsLong(arcade.jobs, () => void arcade.reporting(openAside(arcade))));
}

async function controllerInFront(arcade: Arcade): Promise<GameController | undefined> {
  const loaded = await arcade.loadedControllers();
  return loaded.find(({ inFront }) => inFront) ?? arcade.controllerCalled();
}

/** The game that a `{ game }` argument names, or whose panel is in front, or that was played last. */
async function controllerToSave(
  arcade: Arcade,
  argument: unknown,
): Promise<GameController | undefined> {
  if (argument instanceof Object && 'game' in argument) {
    return arcade.controllerCalled(argument.game);
  }
  const loaded = await arcade.loadedControllers();
  return loaded.find(({ inFront }) => inFront === 'panel') ?? arcade.controllerCalled();
}

async function askForGame(arcade: Arcade): Promise<GameController | undefined> {
  const { chooseGame } = await import('./chooseGame');
  const { lastGame } = await arcade.services();
  return chooseGame(arcade.games, lastGame, (game) => arcade.controllerOf(game));
}

async function resumeLastGame(arcade: Arcade): Promise<void> {
  const controller = (await arcade.controllerCalled()) ?? (await askForGame(arcade));
  await controller?.open();
}

async function openAside(arcade: Arcade): Promise<void> {
  if (!(await arcade.services()).workday.isAnyInView) {
    const last = await arcade.controllerCalled();
    (last ?? (await arcade.controllerOf(arcade.games[0]!))).openAside();
  }
}

async function answerBanner(arcade: Arcade, answer: 'resume' | 'goToTerminal'): Promise<void> {
  const { workday } = await arcade.services();
  if (workday.acceptsAnswer) {
    await workday[answer]();
  }
}

async function backToWork(arcade: Arcade): Promise<void> {
  const { workPlace, boardFocus } = await arcade.services();
  await boardFocus.keysReleased();
  await workPlace.closeGamesAndReturn();
  for (const controller of await arcade.loadedControllers()) {
    await controller.pauseDocuments();
  }
  await arcade.flush();
}

/** Records come first: they tell the games which runs have ended. */
async function transferables(arcade: Arcade): Promise<Transferable[]> {
  const controllers = await Promise.all(arcade.games.map((game) => arcade.controllerOf(game)));
  return [
    ...(await arcade.services()).records.values(),
    ...controllers.map(({ transfer }) => transfer),
  ];
}
