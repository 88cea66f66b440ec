import { createNanoEvents } from 'nanoevents';
import { commands, type ExtensionContext, type WebviewView } from 'vscode';
import type { GameEntry } from '../app/game';
import { dockMemoryKey, type DockName, viewIdOf } from './dockNames';
import { loadPage } from './html';
import type { Placement, Surface, SurfaceEvents } from './surface';

/** The webview view of the panel or of the side bar. It holds one game, and is not there without one. */
export class Dock {
  occupant: DockedView | undefined;
  private view: WebviewView | undefined;
  /** Settles once the window has carried out the last reveal. */
  private revealed: Promise<unknown> | undefined;
  /** It has been revealed, and VS Code has yet to report that it is visible. */
  private isComing = false;

  constructor(
    private readonly context: ExtensionContext,
    readonly name: DockName,
  ) {}

  get isVisible(): boolean {
    return this.view?.visible ?? false;
  }

  /** As `isVisible`, but it counts a reveal that is still under way. */
  async isShown(): Promise<boolean> {
    await Promise.allSettled([this.revealed]);
    return this.isVisible || this.isComing;
  }

  /** Gives it to a game, or to none. */
  async setOccupant(next: DockedView | undefined): Promise<void> {
    const before = this.occupant;
    if (next === before) {
      return;
    }
    this.occupant = next;
    before?.events.emit('hidden');
    this.loadOccupant();
    this.context.workspaceState
      .update(dockMemoryKey(this.name), next?.game.id)
      .then(undefined, () => undefined);
    await commands.executeCommand('setContext', `recess.${this.name}HasGame`, next !== undefined);
  }

  reveal(occupant: DockedView, preserveFocus: boolean): void {
    this.isComing = !this.isVisible;
    this.revealed = this.setOccupant(occupant).then(() =>
      commands.executeCommand(`${viewIdOf(this.name)}.focus`, { preserveFocus }),
    );
  }

  async post(message: unknown): Promise<boolean> {
    return (await this.view?.webview.postMessage(message)) ?? false;
  }

  /** VS Code makes the view when it is first shown, and again whenever it has been moved. */
  adopt(view: WebviewView): void {
    this.view = view;
    this.isComing = false;
    // The view disposes of these listeners with itself.
    view.webview.onDidReceiveMessage((message) => this.occupant?.events.emit('message', message));
    view.onDidChangeVisibility(() => {
      this.isComing = false;
      this.occupant?.events.emit(view.visible ? 'loading' : 'hidden');
    });
    view.onDidDispose(() => {
      if (this.view === view) {
        this.view = undefined;
        this.occupant?.events.emit('hidden');
      }
    });
    this.loadOccupant();
  }

  private loadOccupant(): void {
    const { view, occupant } = this;
    if (view && occupant) {
      view.title = occupant.game.title();
      loadPage(this.context, view.webview, occupant.game);
      if (view.visible) {
        occupant.events.emit('loading');
      }
    }
  }
}

/** One game's use of a dock. */
export class DockedView implements Surface {
  readonly events = createNanoEvents<SurfaceEvents>();

  constructor(
    readonly dock: Dock,
    readonly game: GameEntry,
  ) {}

  get isOpen(): boolean {
    return this.dock.occupant === this;
  }

  get isVisible(): boolean {
    return this.isOpen && this.dock.isVisible;
  }

  get isActive(): boolean {
    return this.isVisible;
  }

  get dockedGame(): string {
    return this.game.id;
  }

  reveal(placement: Placement): void {
    this.dock.reveal(this, placement === 'aside');
  }

  async post(message: unknown): Promise<boolean> {
    return this.isOpen && this.dock.post(message);
  }

  close(): void {
    if (this.isOpen) {
      void this.dock.setOccupant(undefined);
    }
  }
}
