import {
  commands,
  Disposable,
  type Task,
  type TaskExecution,
  tasks,
  type Terminal,
  window,
} from 'vscode';
import type { Waits } from '../waits';
import { isOpenEnded, isOpenEndedName } from './openEnded';
import type { TerminalSource } from './terminals';

/** Reports VS Code's tasks, each with its execution as key. */
export class TaskSource implements Disposable {
  private readonly terminalOfTask = new WeakMap<TaskExecution, Terminal>();
  private readonly listeners: Disposable;

  constructor(
    private readonly waits: Waits,
    private readonly terminals: TerminalSource,
  ) {
    const end = (execution: TaskExecution, exitCode?: number): void =>
      terminals.end(execution, this.terminalOfTask.get(execution), exitCode);
    this.listeners = Disposable.from(
      tasks.onDidStartTask(({ execution }) => this.start(execution)),
      tasks.onDidStartTaskProcess(({ execution, processId }) =>
        this.findTerminal(execution, processId),
      ),
      tasks.onDidEndTaskProcess(({ execution, exitCode }) => end(execution, exitCode)),
      tasks.onDidEndTask(({ execution }) => end(execution)),
    );
    tasks.taskExecutions.forEach((execution) => this.start(execution));
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private start(execution: TaskExecution): void {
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
      this.waits.start(execution, { label: task.name, isBuildOrTest, showTerminal });
    }
  }

  /** A task does not name its terminal. */
  private findTerminal(execution: TaskExecution, processId: number): void {
    for (const terminal of window.terminals) {
      void terminal.processId.then((id) => {
        if (id === processId) {
          this.terminalOfTask.set(execution, terminal);
          this.terminals.leaveToTasks(terminal);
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
