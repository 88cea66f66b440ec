import * as v from 'valibot';
import { Disposable, type ExtensionContext, window } from 'vscode';
import { Whereabouts } from '../surface/layout';
import { LOCATIONS } from '../surface/surface';
import { t } from '../ui/l10n';
import { reportFailure } from '../ui/notifications';
import { inviteDuringWaits } from '../waiting/invitations';
import { runTask } from '../waiting/runTask';
import type { HookSource } from '../waiting/sources/hooks';
import { reportWait } from '../waiting/sources/reported';
import type { Command } from './commandTable';
import { Departure } from './departure';
import type { Game } from './game';
import { askForLocation, chooseGame } from './choices';
import { loadSavedGame, saveGameAs } from './savedGames';
import type { GameRegistry } from './registry';
import { Services, type Watchers } from './services';
import { changeSetting } from './settings';

/** Does what the commands that belong to no one game ask for. */
export class App {
  readonly services: Services;
  private readonly invitations: Disposable;
  private hookSource: Promise<HookSource> | undefined;
  private departure: Departure | undefined;

  constructor(
    context: ExtensionContext,
    watchers: Watchers,
    private readonly registry: GameRegistry,
  ) {
    const titleOf = (game: string): string =>
      registry.entries.find(({ id }) => id === game)?.title() ?? t('Records');
    this.services = new Services(context, watchers, titleOf);
    this.invitations = Disposable.from(
      ...inviteDuringWaits(this.services, () => reportFailure(this.openAside())),
    );
  }

  /** A command that may open a game or a picker waits for Back to Work, which would close it again. */
  async run<Target>(command: Command<Target>, target: Target, argument: unknown): Promise<unknown> {
    const { departure } = this;
    if (!departure || command.palette !== 'anywhere') {
      return command.run(target, argument);
    }
    const isToggleKey = command.everywhere !== undefined;
    if (isToggleKey && departure.isKeyHeld) {
      // The key is repeating.
      return;
    }
    await this.afterDeparture();
    // The toggle key's own argument describes a window that was half put back.
    return command.run(target, isToggleKey ? departure.whereabouts : argument);
  }

  /** Leaves the game that has the focus, or else brings the last one. */
  async toggle(argument: unknown): Promise<void> {
    const { focus, layout, lastTerminal } = this.services;
    const games = await this.registry.loadedGames();
    if (games.some(({ page }) => page === focus.page)) {
      return this.backToWork();
    }
    const { success, output } = v.safeParse(Whereabouts, argument);
    if (success) {
      layout.whereabouts = output;
      lastTerminal.terminal = output.from === 'terminal' ? window.activeTerminal : undefined;
    }
    await this.resumeLastGame().finally(() => (layout.whereabouts = undefined));
  }

  /** Sets `recess.location`, and takes the game that is in front, or was played last, there. */
  async moveGame(argument: unknown): Promise<void> {
    const { layout } = this.services;
    const game = await this.gameInFrontOrLast();
    const location =
      LOCATIONS.find((name) => name === argument) ?? (await askForLocation(this.services));
    if (!location) {
      return;
    }
    await changeSetting('location', location);
    for (const dock of Object.values(layout.docks)) {
      await (dock.name !== location && layout.closeDock(dock.name));
    }
    await (game ? game.page.show('moved') : this.chooseGame());
  }

  async chooseGame(): Promise<void> {
    await chooseGame(this.services, await this.registry.allGames());
  }

  async resumeLastGame(): Promise<void> {
    const game = await this.gameCalled(this.services.lastGame);
    await (game ? game.page.show() : this.chooseGame());
  }

  async runTaskAndPlay(name: unknown): Promise<void> {
    const { pickers, layout } = this.services;
    if (await runTask(pickers, name, layout.location === 'panel')) {
      await this.resumeLastGame();
    }
  }

  /** Brings a game into view beside the work, and leaves the focus with the work. */
  async openAside(): Promise<void> {
    const { registry, services } = this;
    await this.afterDeparture();
    if (!services.pauses.isAnyInView) {
      const last = await this.gameCalled(services.lastGame);
      (last ?? (await registry.gameOf(registry.entries[0]!))).page.surface.reveal('aside');
    }
  }

  reportWait(argument: unknown): void {
    reportWait(this.services.waits, argument);
  }

  hooks(): Promise<HookSource> {
    return (this.hookSource ??= import('../waiting/sources/hooks').then(({ HookSource }) =>
      this.registry.own(new HookSource(this.services)),
    ));
  }

  async changeConnection(way: 'connect' | 'disconnect'): Promise<void> {
    const { changeConnection } = await import('../waiting/connect/commands');
    await changeConnection(this.services, way, await this.hooks());
  }

  resume(): void {
    if (!this.services.pauses.isLockedOut) {
      this.services.pauses.resume();
    }
  }

  /** The games stay paused. The key guard stays up if the player is still pressing game keys. */
  async goToWait(): Promise<void> {
    const { pauses, focus } = this.services;
    const { destination } = pauses;
    if (destination && !pauses.isLockedOut) {
      await focus.keysReleased();
      pauses.dismiss();
      await ((await destination.show()) || this.backToWork());
    }
  }

  async backToWork(): Promise<void> {
    this.departure ??= new Departure(this.services);
    await this.departure.done.finally(() => (this.departure = undefined));
    for (const game of await this.registry.loadedGames()) {
      await game.pauseDocuments?.();
    }
    await this.registry.flush();
  }

  async tellPage(type: 'showHelp' | 'describe'): Promise<void> {
    const games = await this.registry.loadedGames();
    const pages = games.flatMap(({ page, documentInFront }) => [documentInFront, page]);
    const lastFocused = pages.find((page) => page === this.services.focus.lastPage);
    (lastFocused ?? (await this.gameInFrontOrLast())?.page)?.post({ type });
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
    this.invitations.dispose();
    this.services.dispose();
  }

  private async afterDeparture(): Promise<void> {
    while (this.departure) {
      await Promise.allSettled([this.departure.done]);
    }
  }

  private async gameInFrontOrLast(): Promise<Game | undefined> {
    const games = await this.registry.loadedGames();
    const inFront = games.filter(({ page }) => page.surface.isActive);
    const { focus, lastGame } = this.services;
    return (
      inFront.find(({ page }) => page === focus.lastPage) ?? inFront[0] ?? this.gameCalled(lastGame)
    );
  }

  private async gameCalled(id: unknown): Promise<Game | undefined> {
    const entry = this.registry.entries.find((other) => other.id === id);
    return entry && this.registry.gameOf(entry);
  }
}
