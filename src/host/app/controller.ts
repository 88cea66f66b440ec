import type { GenericSchema } from 'valibot';
import { type Disposable, type WebviewPanel, window } from 'vscode';
import type { WorkView } from '../../protocol/common';
import { showError } from '../ui/notifications';
import type { Game, GameController, SavedGame, GameSummary } from './game';
import { GamePanel } from '../surface/page';
import { t } from '../ui/l10n';
import type { Transferable } from '../saves/transfer/archive';
import { GameSaves, type Saveable } from '../saves/store/gameSaves';
import type { SaveKind } from '../saves/store/saveKind';
import type { Saved, Snapshot } from '../saves/store/snapshot';
import { GameTransfer } from '../saves/transfer/gameTransfer';
import { Queue } from '../base/queue';
import type { Services } from './services';
import type { Player } from '../waiting/pauseCoordinator';

/** Joins a game to its panel and its saves. A game's own controller adds the rules. */
export abstract class Controller<State, ToHost, ToPanel>
  implements GameController, Saveable<State>, Player
{
  readonly transfer: Transferable;
  protected readonly panel: GamePanel<ToHost, ToPanel>;
  protected readonly saves: GameSaves<State>;
  private readonly steps = new Queue();
  private readonly windowListener: Disposable;
  private readonly membership: Disposable;
  private mayBeBehind = true;

  constructor(
    protected readonly services: Services,
    private readonly entry: Game,
    saveKind: SaveKind<State>,
    messageSchema: GenericSchema<unknown, ToHost>,
  ) {
    this.saves = new GameSaves(services.storage, saveKind, this);
    this.transfer = new GameTransfer({
      storage: services.storage,
      kind: saveKind,
      saves: this.saves,
      saveable: this,
      inTurn: (step) => this.inTurn(step),
    });
    this.panel = new GamePanel(services, entry, messageSchema, {
      onLoading: () => this.onLoading(),
      onReady: () => {
        this.showWork(services.pauses.view);
        void this.perform(() => this.showOrStart());
      },
      onMessage: (message) => this.receive(message),
      onBoardBlur: () => this.onBoardBlur(),
      onHidden: () => {
        this.mayBeBehind = true;
        this.onHidden();
        services.pauses.noteHidden();
      },
    });
    services.boardFocus.noteShowsBanner(this.panel);
    this.membership = services.pauses.join(this);
    this.windowListener = window.onDidChangeWindowState(({ focused }) => {
      this.mayBeBehind ||= !focused;
      if (focused && this.mayBeBehind && this.panel.isVisible) {
        void this.perform(() => undefined);
      }
    });
  }

  abstract capture(): ReturnType<Saveable<State>['capture']>;
  abstract restore(saved: Saved<State>): void | Promise<void>;
  /** Tells a fresh page everything, starting a first game if there is none. */
  protected abstract showOrStart(): void | Promise<void>;
  protected abstract receive(message: ToHost): void;
  protected abstract describe(state: State): GameSummary;

  protected report(error: unknown): void {
    showError(error);
  }

  protected onLoading(): void {}

  protected onBoardBlur(): void {}

  protected onHidden(): void {}

  get isInView(): boolean {
    return this.panel.isVisible;
  }

  get inFront(): GameController['inFront'] {
    return this.panel.isActive ? 'panel' : undefined;
  }

  showWork(work: WorkView): void {
    this.panel.post({ type: 'work', work });
  }

  suspend(): void {
    this.onBoardBlur();
  }

  openAside(): void {
    this.panel.showAside();
  }

  open(): Promise<void> {
    this.services.pauses.dismiss();
    // The page loads while the saves are read.
    this.panel.show();
    this.mayBeBehind = true;
    return this.perform(() => undefined);
  }

  adoptPanel(panel: WebviewPanel): void {
    this.services.boardFocus.noteRestored(this.panel);
    this.panel.adopt(panel);
  }

  tellPage(type: 'showHelp' | 'describe'): void {
    this.panel.post({ type });
  }

  async pauseDocuments(): Promise<void> {}

  async flush(): Promise<void> {
    await this.steps.run(() => this.saves.flush());
  }

  async summary(): Promise<GameSummary | undefined> {
    const saved = await this.inTurn(() => this.capture());
    return saved && this.describe(saved.state);
  }

  saveAs(name: string): Promise<void> {
    return this.inTurn(() => this.saves.saveAs(name));
  }

  async savedGames(): Promise<SavedGame[]> {
    const entries = await this.inTurn(() => this.saves.listShelf());
    return entries.map((entry) => ({
      name: entry.name,
      summary: this.describe(entry.state),
      savedAt: this.services.playerClock.at(entry.savedAt),
      load: () => this.load(entry),
      delete: () => this.steps.run(() => this.saves.delete(entry)),
    }));
  }

  dispose(): void {
    this.windowListener.dispose();
    this.membership.dispose();
    this.saves.dispose();
  }

  /** Runs a step of play after all earlier ones, so that no input is dropped or reordered. */
  protected perform(step: () => void | Promise<void>): Promise<void> {
    return this.inTurn(step).catch((error: unknown) => this.report(error));
  }

  protected noteInput(): void {
    this.services.notePlaying(this.entry.id);
  }

  /** Only a page knows the player's date. Gives nothing if the panel is closed before it has loaded. */
  protected async playersDate(): Promise<string | undefined> {
    return (await this.panel.whenReady()) ? this.services.playerClock.today() : undefined;
  }

  /** Reads what other windows, or an earlier run, have saved. */
  protected async catchUp(): Promise<void> {
    await this.saves.refresh();
  }

  private inTurn<Result>(step: () => Result | Promise<Result>): Promise<Result> {
    return this.steps.run(async () => {
      if (this.mayBeBehind || this.saves.isChangedElsewhere()) {
        await this.catchUp();
        this.mayBeBehind = false;
      }
      return step();
    });
  }

  private async load(entry: Snapshot<State>): Promise<void> {
    // Shown first: after the writes, it would take the focus from whatever the user had turned to.
    this.services.pauses.dismiss();
    this.panel.show();
    if (!(await this.inTurn(() => this.saves.load(entry)))) {
      throw new Error(t('That saved game is damaged or gone. Your current game is unchanged.'));
    }
  }
}
