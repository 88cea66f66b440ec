import { commands } from 'vscode';

export interface FocusHolder {
  /** Settles once no key is held down in its page. */
  keysReleased(): Promise<void>;
  takeFocusBack(): void;
}

/** VS Code's refocusing of a panel can be this late on a busy machine. */
const CONTESTED_MS = 1500;

/** Owns the context keys that every game keybinding depends on. */
export class BoardFocus {
  private holder: FocusHolder | undefined;
  private lastHolder: FocusHolder | undefined;
  private contest: { shown: FocusHolder; rival?: FocusHolder; until: number } | undefined;
  private hasBanner = false;
  private readonly bannerPanels = new WeakSet<FocusHolder>();
  private readonly restored = new WeakSet<FocusHolder>();
  private readonly published = new Map<string, boolean>();

  /** Call it before the panel claims the focus. */
  noteShown(panel: FocusHolder): void {
    this.contest = {
      shown: panel,
      rival: this.lastHolder,
      until: performance.now() + CONTESTED_MS,
    };
  }

  /** It may have had the focus before the restart, so VS Code may yet give it back. */
  noteRestored(panel: FocusHolder): void {
    this.restored.add(panel);
  }

  /** When the palette closes over one game, VS Code may refocus it after another has been shown. */
  checkForLateFocus(panel: FocusHolder): void {
    const { contest } = this;
    const isRival = this.restored.delete(panel) || contest?.rival === panel;
    if (contest && isRival && contest.shown !== panel && performance.now() < contest.until) {
      this.contest = undefined;
      contest.shown.takeFocusBack();
    }
  }

  /** An editor of a file shows no banner, and keeps its keys. */
  noteShowsBanner(panel: FocusHolder): void {
    this.bannerPanels.add(panel);
  }

  claim(panel: FocusHolder): void {
    this.holder = panel;
    this.lastHolder = panel;
    this.publish();
  }

  /** One panel's blur can arrive after another's focus, so only the holder may clear the key. */
  release(panel: FocusHolder): void {
    if (this.holder === panel) {
      this.holder = undefined;
      this.publish();
    }
  }

  /** While a banner is up, its keys take the place of the game's. */
  setBanner(hasBanner: boolean): void {
    if (hasBanner !== this.hasBanner) {
      this.hasBanner = hasBanner;
      this.publish();
    }
  }

  /** Wait for this before moving the focus, or a held key goes on typing wherever it lands. */
  async keysReleased(): Promise<void> {
    await this.holder?.keysReleased();
  }

  private publish(): void {
    const { holder } = this;
    const isOnBanner = holder !== undefined && this.hasBanner && this.bannerPanels.has(holder);
    this.setContext('recess.boardFocus', holder !== undefined && !isOnBanner);
    this.setContext('recess.bannerFocus', isOnBanner);
  }

  private setContext(key: string, value: boolean): void {
    if (this.published.get(key) !== value) {
      this.published.set(key, value);
      void commands.executeCommand('setContext', key, value);
    }
  }
}
