import { Disposable, type Terminal, type TerminalShellExecution, window } from 'vscode';
import type { Clock } from '../../base/clock';
import type { Waits } from '../waits';
import { isOpenEnded } from './openEnded';

/** A program that turns to the alternate screen has taken over the terminal. */
const FULL_SCREEN = '\x1b[?1049h';
/** A program may take this long to tidy up after Ctrl+C. */
const INTERRUPTION_LASTS_MS = 15_000;

/**
 * Reports the commands of each terminal, with the terminal as key. It listens from activation on,
 * since no API lists the commands that are already running.
 */
export class TerminalSource implements Disposable {
  /** Newer versions report a task as a terminal command too. */
  private readonly taskTerminals = new WeakSet<Terminal>();
  /** Ctrl+C shows only in the output: a task that it ends has the exit code 0. */
  private readonly interruptedAt = new WeakMap<Terminal, number>();
  private readonly listeners: Disposable;

  constructor(
    private readonly clock: Clock,
    private readonly waits: Waits,
  ) {
    this.listeners = Disposable.from(
      window.onDidStartTerminalShellExecution(({ terminal, execution }) =>
        this.start(terminal, execution),
      ),
      window.onDidEndTerminalShellExecution(({ terminal, exitCode }) =>
        this.end(terminal, terminal, exitCode),
      ),
      window.onDidCloseTerminal((terminal) => waits.forget(terminal)),
    );
  }

  /** What runs in it is the task source's to report. */
  leaveToTasks(terminal: Terminal): void {
    this.taskTerminals.add(terminal);
    this.waits.forget(terminal);
  }

  /** Ends a wait that ran in a terminal, with no banner if the user interrupted it. */
  end(key: object, terminal: Terminal | undefined, exitCode: number | undefined): void {
    const interruptedAt = (terminal && this.interruptedAt.get(terminal)) ?? -Infinity;
    if (this.clock.now() - interruptedAt < INTERRUPTION_LASTS_MS) {
      this.waits.forget(key);
    } else {
      this.waits.end(key, exitCode);
    }
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private start(terminal: Terminal, execution: TerminalShellExecution): void {
    const label = execution.commandLine.value;
    this.interruptedAt.delete(terminal);
    this.waits.forget(terminal);
    const isTask = this.taskTerminals.has(terminal);
    const isAwaited = label.trim() !== '' && !isOpenEnded(label);
    if (isAwaited && !isTask) {
      const showTerminal = (): void => terminal.show();
      this.waits.start(terminal, { label, isBuildOrTest: false, showTerminal });
    }
    if (isAwaited || isTask) {
      this.watchOutput(terminal, execution).catch(() => undefined);
    }
  }

  private async watchOutput(terminal: Terminal, execution: TerminalShellExecution): Promise<void> {
    for await (const output of execution.read()) {
      if (output.includes(FULL_SCREEN)) {
        this.waits.forget(terminal);
      }
      if (output.startsWith('^C') || output.trimEnd().endsWith('^C')) {
        this.interruptedAt.set(terminal, this.clock.now());
      }
    }
  }
}
