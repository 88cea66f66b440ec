import { commands } from 'vscode';

const CONTEXT_KEY = 'recess.boardFocus';

/** Owns the context key that every game keybinding depends on. */
export class BoardFocus {
  private holder: object | undefined;

  claim(panel: object): void {
    this.passTo(panel);
  }

  /** One panel's blur can arrive after another's focus, so only the holder may clear the key. */
  release(panel: object): void {
    if (this.holder === panel) {
      this.passTo(undefined);
    }
  }

  private passTo(holder: object | undefined): void {
    this.holder = holder;
    void commands.executeCommand('setContext', CONTEXT_KEY, holder !== undefined);
  }
}
