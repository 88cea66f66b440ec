import { commands, Disposable, type Task, tasks, window, workspace } from 'vscode';
import type { Pickers } from '../ui/pickers';
import { t } from '../ui/l10n';
import { withoutIcons, withoutLinksOrIcons } from '../ui/plainText';

/** Starts the task with this name, or else asks which. Gives whether one was started. */
export async function runTask(
  pickers: Pickers,
  name: unknown,
  isGameInPanel: boolean,
): Promise<boolean> {
  const all = await tasks.fetchTasks();
  const task = typeof name === 'string' ? taskCalled(all, name) : await askForTask(pickers, all);
  if (!task) {
    return false;
  }
  // A terminal that takes the focus, or the panel, must do so before the game does.
  const isRunning = tasks.taskExecutions.some((execution) => execution.task.name === task.name);
  const mustWait = (task.presentationOptions.focus || isGameInPanel) && !isRunning;
  const hasShown = mustWait ? nextProcess() : undefined;
  await tasks.executeTask(task);
  await hasShown;
  return true;
}

/** Settles when a task's process has started, which may be one that it depends on, or a task has ended. */
function nextProcess(): Promise<void> {
  return new Promise((resolve) => {
    const settle = (): void => {
      listeners.dispose();
      resolve();
    };
    const listeners = Disposable.from(
      tasks.onDidStartTaskProcess(settle),
      tasks.onDidEndTask(settle),
    );
  });
}

function taskCalled(all: Task[], name: string): Task {
  const task = all.find((other) => [other.name, `${other.source}: ${other.name}`].includes(name));
  if (!task) {
    throw new Error(t('There is no task called "{0}".', name));
  }
  return task;
}

async function askForTask(pickers: Pickers, all: Task[]): Promise<Task | undefined> {
  if (all.length === 0) {
    void offerToConfigure();
    return undefined;
  }
  const rankOf = ({ group }: Task): number => (group?.isDefault ? 0 : group ? 1 : 2);
  const items = all
    .toSorted((first, second) => rankOf(first) - rankOf(second))
    .map((task) => ({
      task,
      label: withoutIcons(task.name),
      description: withoutLinksOrIcons(sourceOf(task)),
      detail: task.detail && withoutLinksOrIcons(task.detail),
    }));
  const picked = await pickers.pick({
    items,
    title: t('Run Task and Play'),
    placeholder: t('The game pauses when the task ends'),
  });
  return picked?.task;
}

function sourceOf({ source, scope }: Task): string {
  const hasManyFolders = (workspace.workspaceFolders?.length ?? 0) > 1;
  return hasManyFolders && typeof scope === 'object' ? `${source} · ${scope.name}` : source;
}

async function offerToConfigure(): Promise<void> {
  const configure = t('Configure Tasks');
  if (await window.showInformationMessage(t('This workspace has no tasks.'), configure)) {
    await commands.executeCommand('workbench.action.tasks.configureTaskRunner');
  }
}
