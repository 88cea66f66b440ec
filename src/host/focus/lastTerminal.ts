import { Disposable, type Terminal, TextEditorSelectionChangeKind, window } from 'vscode';
import type { KeyGuard } from './keyGuard';

/**
 * Tells whether the user was last at work in a terminal. No API says where the focus is, so it goes by
 * what they last did. The toggle key knows for certain, and corrects it.
 */
export class LastTerminal implements Disposable {
  /** Nothing while they work in an editor. */
  terminal: Terminal | undefined;
  /** What happens in a terminal while the user plays is not their doing. */
  isPlaying = (): boolean => false;
  private readonly listeners: Disposable;

  constructor(guard: KeyGuard) {
    const noteUse = (terminal: Terminal | undefined): void => {
      // Tasks and agents name the terminals that they open.
      if (terminal && !terminal.creationOptions.name && !this.isPlaying()) {
        this.terminal = terminal;
      }
    };
    this.listeners = Disposable.from(
      window.onDidChangeActiveTerminal(noteUse),
      window.onDidStartTerminalShellExecution(({ terminal }) => noteUse(terminal)),
      window.onDidChangeActiveTextEditor((editor) => editor && !this.isPlaying() && this.forget()),
      window.onDidChangeTextEditorSelection(({ kind }) => {
        if (
          kind === TextEditorSelectionChangeKind.Keyboard ||
          kind === TextEditorSelectionChangeKind.Mouse
        ) {
          this.forget();
        }
        if (kind === TextEditorSelectionChangeKind.Mouse) {
          guard.end();
        }
      }),
    );
  }

  forget(): void {
    this.terminal = undefined;
  }

  dispose(): void {
    this.listeners.dispose();
  }
}
