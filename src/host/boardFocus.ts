import { commands } from 'vscode';

export interface FocusHolder {
  /** Settles once no key is held down in its page. */
  keysReleased(): Promise<void>;
}

/** Owns the context keys that every game keybinding depends on. */
export class BoardFocus {
  private holder: FocusHolder | undefined;
  private hasBanner = false;
  private readonly bannerPanels = new WeakSet<FocusHolder>();

  get isHeld(): boolean {
    return this.holder !== undefined;
  }

  /** An editor of a file shows no banner, and keeps its keys. */
  noteShowsBanner(panel: FocusHolder): void {
    this.bannerPanels.add(panel);
  }

  claim(panel: FocusHolder): void {
    this.holder = panel;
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
    void commands.executeCommand('setContext', 'recess.boardFocus', !!holder && !isOnBanner);
    void commands.executeCommand('setContext', 'recess.bannerFocus', isOnBanner);
  }
}
