import { commands, type Task, tasks, window, workspace } from 'vscode';
import { t } from '../ui/l10n';
import { withoutIcons, withoutLinksOrIcons } from '../ui/plainText';
import { settledFocus } from '../focus/settledFocus';

/** Starts the task with this name, or else asks which. Gives whether one was started. */
export async function runTask(name: unknown): Promise<boolean> {
  const all = await tasks.fetchTasks();
  const task = typeof name === 'string' ? taskCalled(all, name) : await askForTask(all);
  if (!task) {
    return false;
  }
  await tasks.executeTask(task);
  // Its terminal, and the panel under the list, would otherwise take the focus from the game.
  await settledFocus();
  return true;
}

function taskCalled(all: Task[], name: string): Task {
  const task = all.find((other) => [other.name, `${other.source}: ${other.name}`].includes(name));
  if (!task) {
    throw new Error(t('There is no task called "{0}".', name));
  }
  return task;
}

async function askForTask(all: Task[]): Promise<Task | undefined> {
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
  await settledFocus();
  const picked = await window.showQuickPick(items, {
    title: t('Run Task and Play'),
    placeHolder: t('The game pauses when the task ends'),
    matchOnDescription: true,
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
