// VS Code's file dialogs, opened in the workspace's folder once the focus has settled.
import { type OpenDialogOptions, type SaveDialogOptions, Uri, window, workspace } from 'vscode';
import { settledFocus } from '../focus/settledFocus';

export async function askWhatToOpen(options: OpenDialogOptions): Promise<Uri | undefined> {
  await settledFocus();
  const defaultUri = options.defaultUri ?? workspaceFolder();
  return (await window.showOpenDialog({ ...options, defaultUri }))?.[0];
}

export async function askWhereToSave(
  fileName: string,
  options: SaveDialogOptions,
): Promise<Uri | undefined> {
  await settledFocus();
  const folder = workspaceFolder();
  return window.showSaveDialog({
    ...options,
    defaultUri: folder && Uri.joinPath(folder, fileName),
  });
}

function workspaceFolder(): Uri | undefined {
  return workspace.workspaceFolders?.[0]?.uri;
}
