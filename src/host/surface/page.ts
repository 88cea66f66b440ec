import * as v from 'valibot';
import { commands, Uri, ViewColumn, type WebviewOptions, type WebviewPanel, window } from 'vscode';
import { CommonToHost, type CommonToPanel, type FocusPlace } from '../../protocol/common';
import type { FocusHolder } from '../focus/focusOwner';
import { showError } from '../ui/notifications';
import { type Game, viewTypeOf } from '../app/game';
import { panelAssets, panelPage } from './html';
import type { Services } from '../app/services';
import { settledFocus } from '../focus/settledFocus';
import { closeDormantTab } from '../focus/returnTarget';

export interface PanelListener<ToHost> {
  /** A page has begun to load, which leaves time to get things ready for it. */
  onLoading(): void;
  /** A fresh page is waiting to be told everything. */
  onReady(): void;
  onMessage(message: ToHost): void;
  onBoardBlur(): void;
  /** The panel was hidden or closed, and its page is gone. */
  onHidden(): void;
}

/** A game's one webview panel, through any number of openings and closings. */
export class GamePanel<ToHost, ToPanel> implements FocusHolder {
  private panel: WebviewPanel | undefined;
  private isPageReady = false;
  private hasFocus = false;
  private isAwaitingFocus = false;
  private readonly awaitingRelease: (() => void)[] = [];
  private readonly awaitingPage: ((isReady: boolean) => void)[] = [];

  constructor(
    private readonly services: Services,
    private readonly game: Game,
    private readonly messageSchema: v.GenericSchema<unknown, ToHost>,
    private readonly listener: PanelListener<ToHost>,
  ) {}

  get isOpen(): boolean {
    return this.panel !== undefined;
  }

  get isVisible(): boolean {
    return this.panel?.visible ?? false;
  }

  get isActive(): boolean {
    return this.panel?.active ?? false;
  }

  /** Whether there is a page to hear `post`. */
  get isReady(): boolean {
    return this.isPageReady;
  }

  /** Waits for the page of a panel that has been shown. Gives false if it is hidden first. */
  whenReady(): Promise<boolean> {
    return this.isPageReady || !this.panel
      ? Promise.resolve(this.isPageReady)
      : new Promise((resolve) => this.awaitingPage.push(resolve));
  }

  /** Shows the panel with the focus: in `column` if given, or else where it is or belongs. */
  show(column?: ViewColumn): void {
    if (!this.panel) {
      this.create(column, false);
    } else if (column !== undefined || !this.panel.active || !this.isPageReady) {
      this.panel.reveal(column);
    } else if (!this.hasFocus) {
      void this.revealUnlessFocused();
    }
    this.post({ type: 'focusBoard' });
    this.services.notePlaying(this.game.id);
    this.services.boardFocus.noteShown(this);
    // Keys work from now on, and not only once the page has loaded and reported its focus.
    this.services.boardFocus.claim(this);
  }

  /** Brings the panel into view beside the user's work, and leaves the focus there. */
  showAside(): void {
    if (!this.panel) {
      this.create(ViewColumn.Beside, true);
    } else if (!this.panel.visible) {
      this.panel.reveal(ViewColumn.Beside, true);
    }
  }

  takeFocusBack(): void {
    if (this.panel) {
      this.panel.reveal();
      this.services.boardFocus.claim(this);
    }
  }

  keysReleased(): Promise<void> {
    if (!this.isPageReady || !this.hasFocus) {
      return Promise.resolve();
    }
    this.post({ type: 'awaitKeysReleased' });
    return new Promise((resolve) => this.awaitingRelease.push(resolve));
  }

  /** Takes charge of a new panel, or of one that VS Code restored. */
  adopt(panel: WebviewPanel): void {
    if (this.panel) {
      panel.dispose();
      return;
    }
    const { context } = this.services;
    const icon = (theme: string): Uri =>
      Uri.joinPath(context.extensionUri, 'media', 'tabs', `${this.game.id}-${theme}.svg`);
    this.panel = panel;
    panel.iconPath = { light: icon('light'), dark: icon('dark') };
    panel.webview.options = this.options;
    panel.webview.html = panelPage(context, panel.webview, this.game.id);

    // The panel disposes of these listeners with itself.
    panel.webview.onDidReceiveMessage((message) => this.receive(message));
    panel.onDidChangeViewState(() => {
      if (!panel.visible) {
        this.losePage();
      } else if (!this.isPageReady) {
        this.listener.onLoading();
      }
    });
    panel.onDidDispose(() => {
      this.panel = undefined;
      this.losePage();
    });
    this.listener.onLoading();
  }

  post(message: ToPanel | CommonToPanel): void {
    if (this.isPageReady) {
      void this.panel?.webview.postMessage(message);
    }
  }

  /** A page that is loading may hear it too, which saves a round trip. It is told again when ready. */
  postEarly(message: ToPanel): void {
    if (this.isVisible) {
      void this.panel?.webview.postMessage(message);
    }
  }

  close(): void {
    this.panel?.dispose();
  }

  private get options(): WebviewOptions {
    return { enableScripts: true, localResourceRoots: [panelAssets(this.services.context)] };
  }

  private create(column: ViewColumn | undefined, preserveFocus: boolean): void {
    const viewType = viewTypeOf(this.game);
    const dormantColumn = closeDormantTab(viewType);
    const viewColumn = column ?? dormantColumn ?? this.game.column;
    const title = this.game.title();
    this.adopt(
      window.createWebviewPanel(viewType, title, { viewColumn, preserveFocus }, this.options),
    );
  }

  /**
   * Revealing passes the focus through an outer frame, and the keys of that moment are lost. A page
   * that is in front can mostly take the focus by itself, so it has the first try.
   */
  private async revealUnlessFocused(): Promise<void> {
    this.isAwaitingFocus = true;
    await settledFocus();
    if (this.isAwaitingFocus && this.panel?.active) {
      this.panel.reveal();
    }
  }

  private receive(message: unknown): void {
    const common = v.safeParse(CommonToHost, message);
    if (common.success) {
      this.receiveCommon(common.output);
      return;
    }
    const own = v.safeParse(this.messageSchema, message);
    if (own.success) {
      this.listener.onMessage(own.output);
    } else {
      console.warn(`Recess ignored a message from ${this.game.id}: ${v.summarize(own.issues)}`);
    }
  }

  private receiveCommon(message: CommonToHost): void {
    switch (message.type) {
      case 'ready':
        this.isPageReady = this.isVisible;
        this.services.playerClock.notePage(message.wallTime);
        this.notePageSettled();
        return this.listener.onReady();
      case 'refused':
        return showError(message.reason);
      case 'keysReleased':
        return this.noteRelease();
      case 'focus':
        this.noteFocus(message.place);
        if (message.place !== 'outside' && !message.isByPointer) {
          this.services.boardFocus.checkForLateFocus(this);
        }
        return;
      case 'command':
        void commands.executeCommand(`recess.${message.command}`, { game: this.game.id });
    }
  }

  private noteRelease(): void {
    this.awaitingRelease.splice(0).forEach((resolve) => resolve());
  }

  private notePageSettled(): void {
    this.awaitingPage.splice(0).forEach((resolve) => resolve(this.isPageReady));
  }

  /**
   * The context key stays set on the page's controls, which stop their own keys. Clearing it there
   * would lose the first key after a menu or dialog, because the key lags the focus.
   */
  private noteFocus(place: FocusPlace): void {
    this.hasFocus = place !== 'outside';
    if (place === 'outside') {
      this.noteRelease();
      this.services.boardFocus.release(this);
    } else {
      this.isAwaitingFocus = false;
      this.services.boardFocus.claim(this);
    }
    if (place !== 'board') {
      this.listener.onBoardBlur();
    }
  }

  private losePage(): void {
    this.isPageReady = false;
    this.notePageSettled();
    this.noteFocus('outside');
    this.listener.onHidden();
  }
}
