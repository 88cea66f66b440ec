import type { ExtensionContext } from 'vscode';
import { t } from '../ui/l10n';
import { runTask } from '../waiting/runTask';
import type { Waits } from '../waiting/waits';
import type { Game } from './game';
import { askForGame, loadSavedGame, saveGameAs } from './gameLists';
import type { GameRegistry } from './registry';
import { Services } from './services';

/** Does what the commands that belong to no one game ask for. */
export class App {
  readonly services: Services;

  constructor(
    context: ExtensionContext,
    waits: Waits,
    private readonly registry: GameRegistry,
  ) {
    const titleOf = (game: string): string =>
      registry.entries.find(({ id }) => id === game)?.title() ?? t('Records');
    this.services = new Services(context, waits, titleOf);
  }

  async chooseGame(): Promise<void> {
    (await askForGame(this.services, await this.registry.allGames()))?.page.show();
  }

  async resumeLastGame(): Promise<void> {
    const game = await this.gameCalled(this.services.lastGame);
    await (game ? game.page.show() : this.chooseGame());
  }

  async runTaskAndPlay(name: unknown): Promise<void> {
    if (await runTask(this.services.pickers, name)) {
      await this.resumeLastGame();
    }
  }

  /** Brings a game into view beside the work, and leaves the focus with the work. */
  async openAside(): Promise<void> {
    const { registry, services } = this;
    if (!services.pauses.isAnyInView) {
      const last = await this.gameCalled(services.lastGame);
      (last ?? (await registry.gameOf(registry.entries[0]!))).page.surface.reveal('aside');
    }
  }

  resume(): void {
    if (this.services.pauses.acceptsAnswer) {
      this.services.pauses.resume();
    }
  }

  /** The games stay paused. */
  async goToTerminal(): Promise<void> {
    const { pauses, focus } = this.services;
    if (pauses.acceptsAnswer) {
      const ending = pauses.mostUrgent;
      await focus.keysReleased();
      pauses.dismiss();
      await ending?.wait.showTerminal();
    }
  }

  async backToWork(): Promise<void> {
    await this.services.focus.keysReleased();
    await this.services.returnTarget.closeGamesAndReturn();
    for (const game of await this.registry.loadedGames()) {
      await game.pauseDocuments?.();
    }
    await this.registry.flush();
  }

  async tellPage(type: 'showHelp' | 'describe'): Promise<void> {
    const games = await this.registry.loadedGames();
    const document = games.map((game) => game.documentInFront).find(Boolean);
    (document ?? (await this.gameInFrontOrLast())?.page)?.post({ type });
  }

  /** Saves the game that a `{ game }` argument names, or else the one in front or played last. */
  async saveGame(argument: unknown): Promise<void> {
    const isNamed = argument instanceof Object && 'game' in argument;
    const game = await (isNamed ? this.gameCalled(argument.game) : this.gameInFrontOrLast());
    await saveGameAs(this.services, game);
  }

  async loadGame(): Promise<void> {
    await loadSavedGame(this.services, await this.registry.allGames());
  }

  async transfer(way: 'exportAll' | 'importAll'): Promise<void> {
    const saves = (await this.registry.allGames()).map((game) => game.saves);
    await (await import('../saves/transfer/commands'))[way](this.services, saves);
  }

  dispose(): void {
    this.services.dispose();
  }

  private async gameInFrontOrLast(): Promise<Game | undefined> {
    const games = await this.registry.loadedGames();
    return (
      games.find(({ page }) => page.surface.isActive) ?? this.gameCalled(this.services.lastGame)
    );
  }

  private async gameCalled(id: unknown): Promise<Game | undefined> {
    const entry = this.registry.entries.find((other) => other.id === id);
    return entry && this.registry.gameOf(entry);
  }
}
