import {
  commands,
  type Disposable,
  type Task,
  type TaskExecution,
  tasks,
  type Terminal,
  type TerminalShellExecution,
  window,
} from 'vscode';
import type { Jobs } from '../waits';
import { isOpenEnded, isOpenEndedName } from './openEnded';

/** A program that turns to the alternate screen has taken over the terminal. */
const FULL_SCREEN = '\x1b[?1049h';
/** A program may take this long to tidy up after Ctrl+C. */
const INTERRUPTION_LASTS_MS = 15_000;

/**
 * Turns VS Code's events into jobs. It listens from activation on, since no API lists the commands
 * that are already running. A task's job has its execution as key, and a command's its terminal.
 */
export class JobWatcher implements Disposable {
  private readonly terminalOfTask = new WeakMap<TaskExecution, Terminal>();
  /** Newer versions report a task as a terminal command too. */
  private readonly taskTerminals = new WeakSet<Terminal>();
  /** Ctrl+C shows only in the output: a task that it ends has the exit code 0. */
  private readonly interruptedAt = new WeakMap<Terminal, number>();
  private readonly listeners: Disposable[];

  constructor(private readonly jobs: Jobs) {
    this.listeners = [
      tasks.onDidStartTask(({ execution }) => this.startTask(execution)),
      tasks.onDidStartTaskProcess(({ execution, processId }) =>
        this.findTerminal(execution, processId),
      ),
      tasks.onDidEndTaskProcess(({ execution, exitCode }) => this.endTask(execution, exitCode)),
      tasks.onDidEndTask(({ execution }) => this.endTask(execution, undefined)),
      window.onDidStartTerminalShellExecution(({ terminal, execution }) =>
        this.startCommand(terminal, execution),
      ),
      window.onDidEndTerminalShellExecution(({ terminal, exitCode }) =>
        this.end(terminal, terminal, exitCode),
      ),
      window.onDidCloseTerminal((terminal) => jobs.forget(terminal)),
    ];
    tasks.taskExecutions.forEach((execution) => this.startTask(execution));
  }

  dispose(): void {
    this.listeners.forEach((listener) => void listener.dispose());
  }

  private startTask(execution: TaskExecution): void {
    const { task } = execution;
    const isBuildOrTest = ['build', 'test'].includes(task.group?.id ?? '');
    // A task that only names others has no work of its own.
    const isAwaited =
      task.execution !== undefined &&
      !task.isBackground &&
      !isOpenEnded(commandLineOf(task)) &&
      !isOpenEndedName(task.name);
    if (isAwaited) {
      const showTerminal = (): unknown => this.showTerminalOf(execution);
      this.jobs.start(execution, { label: task.name, isBuildOrTest, showTerminal });
    }
  }

  private findTerminal(execution: TaskExecution, processId: number): void {
    for (const terminal of window.terminals) {
      void terminal.processId.then((id) => {
        if (id === processId) {
          this.terminalOfTask.set(execution, terminal);
          this.taskTerminals.add(terminal);
          this.jobs.forget(terminal);
        }
      });
    }
  }

  private showTerminalOf(execution: TaskExecution): unknown {
    const own = this.terminalOfTask.get(execution);
    const terminal = window.terminals.find((other) =>
      own ? other === own : other.name === execution.task.name,
    );
    return terminal ? terminal.show() : commands.executeCommand('workbench.action.terminal.focus');
  }

  private endTask(execution: TaskExecution, exitCode: number | undefined): void {
    this.end(execution, this.terminalOfTask.get(execution), exitCode);
  }

  private startCommand(terminal: Terminal, execution: TerminalShellExecution): void {
    const label = execution.commandLine.value;
    this.interruptedAt.delete(terminal);
    this.jobs.forget(terminal);
    const isTask = this.taskTerminals.has(terminal);
    const isAwaited = label.trim() !== '' && !isOpenEnded(label);
    if (isAwaited && !isTask) {
      const showTerminal = (): void => terminal.show();
      this.jobs.start(terminal, { label, isBuildOrTest: false, showTerminal });
    }
    if (isAwaited || isTask) {
      this.watchOutput(terminal, execution).catch(() => undefined);
    }
  }

  private async watchOutput(terminal: Terminal, execution: TerminalShellExecution): Promise<void> {
    for await (const output of execution.read()) {
      if (output.includes(FULL_SCREEN)) {
        this.jobs.forget(terminal);
      }
      if (output.startsWith('^C') || output.trimEnd().endsWith('^C')) {
        this.interruptedAt.set(terminal, Date.now());
      }
    }
  }

  private end(key: object, terminal: Terminal | undefined, exitCode: number | undefined): void {
    const interruptedAt = (terminal && this.interruptedAt.get(terminal)) ?? -Infinity;
    if (Date.now() - interruptedAt < INTERRUPTION_LASTS_MS) {
      this.jobs.forget(key);
    } else {
      this.jobs.end(key, exitCode);
    }
  }
}

function commandLineOf({ execution }: Task): string {
  const { commandLine, command, process, args } = (execution ?? {}) as {
    commandLine?: string;
    command?: string | { value: string };
    process?: string;
    args?: (string | { value: string })[];
  };
  const parts = [commandLine ?? command ?? process ?? '', ...(args ?? [])];
  return parts.map((part) => (typeof part === 'string' ? part : part.value)).join(' ');
}
