import { Disposable, TextEditorSelectionChangeKind, window } from 'vscode';
import type { Clock } from '../base/clock';
import type { LastTerminal } from '../focus/lastTerminal';
import type { TerminalSource } from './sources/terminals';
import type { Wait } from './wait';
import type { Waits } from './waits';

/** The user has stopped typing once no key has been seen for this long. */
const REST_MS = 3000;

/** Tells whether the user may be typing. Keys show in an editor, and as an echo in a running command. */
export class Typing implements Disposable {
  private lastKeyAt = -Infinity;
  private readonly listeners: Disposable;

  constructor(
    private readonly clock: Clock,
    private readonly waits: Waits,
    private readonly terminals: TerminalSource,
    private readonly lastTerminal: LastTerminal,
  ) {
    const noteKey = (): void => void (this.lastKeyAt = clock.elapsed());
    this.listeners = Disposable.from(
      window.onDidChangeTextEditorSelection(
        ({ kind }) => kind === TextEditorSelectionChangeKind.Keyboard && noteKey(),
      ),
      { dispose: terminals.events.on('typed', noteKey) },
    );
  }

  /** Where keys would not show, only VS Code's own slow notion of an idle user rules them out. */
  isPossible(wait: Wait, wouldCoverTerminal: boolean): boolean {
    const { terminal } = this.lastTerminal;
    const isWatchingWait = terminal && this.waits.get(this.terminals.keyOf(terminal)) === wait;
    const wouldNotShow = terminal !== undefined && (wouldCoverTerminal || !isWatchingWait);
    return this.clock.elapsed() - this.lastKeyAt < REST_MS || (wouldNotShow && window.state.active);
  }

  dispose(): void {
    this.listeners.dispose();
  }
}
