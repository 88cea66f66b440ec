import { ConfigurationTarget, workspace } from 'vscode';

/** Changes it where it counts: in the workspace, if that has a value. `name` follows `recess.`. */
export async function changeSetting(name: string, value: unknown): Promise<void> {
  const settings = workspace.getConfiguration('recess');
  const isSetHere = settings.inspect(name)?.workspaceValue !== undefined;
  await settings.update(
    name,
    value,
    isSetHere ? ConfigurationTarget.Workspace : ConfigurationTarget.Global,
  );
}
