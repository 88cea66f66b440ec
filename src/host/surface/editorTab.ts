import { createNanoEvents } from 'nanoevents';
import {
  type ExtensionContext,
  type Tab,
  TabInputWebview,
  Uri,
  ViewColumn,
  type WebviewPanel,
  window,
} from 'vscode';
import type { GameEntry } from '../app/game';
import { loadPage, webviewOptions } from './html';
import type { Placement, Surface, SurfaceEvents } from './surface';

/** A game's tab, through any number of openings and closings, or the tab of one pattern file. */
export class EditorTab implements Surface {
  readonly events = createNanoEvents<SurfaceEvents>();
  private panel: WebviewPanel | undefined;

  constructor(
    private readonly context: ExtensionContext,
    private readonly game: GameEntry,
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

  reveal(placement: Placement): void {
    const column = placement === 'usual' ? undefined : ViewColumn.Beside;
    if (this.panel) {
      this.panel.reveal(column, placement === 'aside');
    } else {
      this.create(column, placement === 'aside');
    }
  }

  async post(message: unknown): Promise<boolean> {
    return (await this.panel?.webview.postMessage(message)) ?? false;
  }

  close(): void {
    this.panel?.dispose();
  }

  /** Takes charge of a new panel, or of one that VS Code made: a restored tab, or a file's editor. */
  adopt(panel: WebviewPanel): void {
    if (this.panel) {
      panel.dispose();
      return;
    }
    const { context, game, events } = this;
    const icon = (theme: string): Uri =>
      Uri.joinPath(context.extensionUri, 'media', 'tabs', `${game.id}-${theme}.svg`);
    let { visible: wasVisible, active: wasActive } = panel;
    this.panel = panel;
    panel.iconPath = { light: icon('light'), dark: icon('dark') };
    loadPage(context, panel.webview, game);

    // The panel disposes of these listeners with itself.
    panel.webview.onDidReceiveMessage((message) => events.emit('message', message));
    panel.onDidChangeViewState(() => {
      if (panel.visible !== wasVisible) {
        events.emit(panel.visible ? 'loading' : 'hidden');
      } else if (wasActive && !panel.active) {
        events.emit('deactivated');
      }
      [wasVisible, wasActive] = [panel.visible, panel.active];
    });
    panel.onDidDispose(() => {
      this.panel = undefined;
      events.emit('hidden');
    });
    if (panel.visible) {
      events.emit('loading');
    }
  }

  private create(column: ViewColumn | undefined, preserveFocus: boolean): void {
    const { context, game } = this;
    // VS Code hands over a tab that a reload restored only when it is shown, so it cannot be revealed.
    const dormant = allTabs().find((tab) => gameOfTab(tab) === game.id);
    if (dormant) {
      void window.tabGroups.close(dormant, true);
    }
    const usual = game.opensBeside ? ViewColumn.Beside : ViewColumn.Active;
    const place = { viewColumn: column ?? dormant?.group.viewColumn ?? usual, preserveFocus };
    const options = webviewOptions(context);
    this.adopt(window.createWebviewPanel(`recess.${game.id}`, game.title(), place, options));
  }
}

export function allTabs(): Tab[] {
  return window.tabGroups.all.flatMap((group) => group.tabs);
}

/** VS Code puts a prefix of its own before the view type. */
export function gameOfTab({ input }: Tab): string | undefined {
  return input instanceof TabInputWebview
    ? /(?:^|-)recess\.(.+)/.exec(input.viewType)?.[1]
    : undefined;
}
