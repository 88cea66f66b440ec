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
    showHelp: async () => (await arcade.controllerMeant())?.tellPage('showHelp'),
    describe: async () => (await arcade.controllerMeant())?.tellPage('describe'),
    saveGame: async (argument) => {
      const { saveGameAs } = await import('./savedGames');
      await saveGameAs(await arcade.controllerMeant(argument));
    },
    loadGame: async () => {
      const { loadSavedGame } = await import('./savedGames');
      await loadSavedGame(arcade.games, (game) => arcade.controllerOf(game));
    },
    exportAll: async () => (await import('./exportAll')).exportAll(await transferables(arcade)),
    importAll: async () => (await import('./exportAll')).importAll(await transferables(arcade)),
  };
  for (const [name, run] of Object.entries(commands)) {
    arcade.register(name, run);
  }
  arcade.own(whenTaskRunsLong(arcade.jobs, () => void arcade.reporting(openAside(arcade))));
}

async function askForGame(arcade: Arcade): Promise<GameController | undefined> {
  const { chooseGame } = await import('./chooseGame');
  const { lastGame } = await arcade.services();
  return chooseGame(arcade.games, lastGame, (game) => arcade.controllerOf(game));
}

async function resumeLastGame(arcade: Arcade): Promise<void> {
  const controller = (await arcade.controllerMeant()) ?? (await askForGame(arcade));
  await controller?.open();
}

async function openAside(arcade: Arcade): Promise<void> {
  if (!(await arcade.services()).workday.isAnyInView) {
    const last = await arcade.controllerMeant();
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
  const services = await arcade.services();
  const { workPlace, boardFocus, lastGame } = services;
  await boardFocus.keysReleased();
  await workPlace.closeGamesAndReturn();
  // On its way back the focus can pass through another game, which was not played for that.
  if (typeof lastGame === 'string') {
    services.notePlaying(lastGame);
  }
  for (const controller of await arcade.loadedControllers()) {
    await controller.pauseDocuments();
  }
  await arcade.flush();
}

/** Records come first: they tell the games which runs have ended. */
async function transferables(arcade: Arcade): Promise<Transferable[]> {
  const controllers = await Promise.all(arcade.games.map((game) => arcade.controllerOf(game)));
  return [...(await arcade.services()).records, ...controllers.map(({ transfer }) => transfer)];
}
