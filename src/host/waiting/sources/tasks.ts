import {
  Disposable,
  env,
  ProcessExecution,
  ShellExecution,
  type TaskExecution,
  tasks,
  type Terminal,
  window,
} from 'vscode';
import { IS_WINDOWS } from '../../../platform/system';
import type { Waits } from '../waits';
import { showTerminal, type TerminalSource } from './terminals';

/**
 * The types of the tasks that only name others. A missing `execution` does not tell: a task that an
 * extension runs by itself has none in any other extension host.
 */
const WITHOUT_WORK = ['$composite', '$empty'];

/** Reports VS Code's tasks, each with its execution as key. */
export class TaskSource implements Disposable {
  private readonly terminalOfTask = new WeakMap<TaskExecution, Terminal>();
  private readonly listeners: Disposable;

  constructor(
    private readonly waits: Waits,
    private readonly terminals: TerminalSource,
  ) {
    this.listeners = Disposable.from(
      tasks.onDidStartTask(({ execution }) => this.start(execution)),
      tasks.onDidStartTaskProcess(({ execution, processId }) =>
        this.findTerminal(execution, processId),
      ),
      tasks.onDidEndTaskProcess(({ execution, exitCode }) => this.end(execution, exitCode)),
      tasks.onDidEndTask(({ execution }) => this.end(execution, undefined)),
    );
    tasks.taskExecutions.forEach((execution) => this.start(execution));
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private start(execution: TaskExecution): void {
    const { definition, name, source, scope, group, isBackground } = execution.task;
    if (!WITHOUT_WORK.includes(definition.type)) {
      this.waits.start(execution, {
        kind: 'task',
        label: name,
        identity: [source, name, typeof scope === 'object' ? scope.name : ''].join('\n'),
        isBuildOrTest: !isBackground && ['build', 'test'].includes(group?.id ?? ''),
        isEndless: isBackground,
        destination: { isTerminal: true, show: () => showTerminal(this.terminalOf(execution)) },
      });
    }
  }

  private end(execution: TaskExecution, code: number | undefined): void {
    const runner = execution.task.execution;
    const isProcess = runner instanceof ShellExecution || runner instanceof ProcessExecution;
    const isOnWindows = IS_WINDOWS && !env.remoteName;
    this.terminals.end(execution, this.terminalOf(execution), {
      code,
      mayHideSignal: isProcess && !isOnWindows,
      mayBePowerShell: runner instanceof ShellExecution && /pwsh|powershell/i.test(env.shell),
    });
  }

  /** A task does not name its terminal. One that an extension runs by itself has no process either. */
  private findTerminal(execution: TaskExecution, processId: number): void {
    for (const terminal of processId > 0 ? window.terminals : []) {
      void terminal.processId.then((id) => {
        if (id === processId) {
          this.terminalOfTask.set(execution, terminal);
          this.terminals.leaveToTask(terminal, execution);
        }
      });
    }
  }

  private terminalOf(execution: TaskExecution): Terminal | undefined {
    const isNamedSo = ({ name }: Terminal): boolean => name.includes(execution.task.name);
    return this.terminalOfTask.get(execution) ?? window.terminals.findLast(isNamedSo);
  }
}
