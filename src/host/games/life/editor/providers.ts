import {
  commands,
  type Disposable,
  type Tab,
  TabInputCustom,
  type Uri,
  window,
  workspace,
} from 'vscode';

/** One editor under two names, since it is the default for some extensions and not for others. */
export const EDITOR_TYPES = ['recess.life.editor', 'recess.life.optionalEditor'];
/** The same page over a file's bytes. */
export const VIEWER_TYPE = 'recess.life.viewer';

const LARGEST_TEXT = 50 * 2 ** 20;

/**
 * VS Code fails to open a text editor of a very large or a binary file without telling the
 * extension. So each such tab that comes into view is checked, and swapped for the viewer.
 */
export function viewWhatIsNotText(report: (job: Promise<unknown>) => void): Disposable {
  const checking = new Set<string>();
  const check = (): void => {
    for (const { activeTab: tab } of window.tabGroups.all) {
      const uri = fileOf(tab);
      const key = String(uri);
      const isText = workspace.textDocuments.some((document) => String(document.uri) === key);
      if (tab && uri && !isText && !checking.has(key)) {
        checking.add(key);
        report(swapUnlessText(tab, uri).finally(() => checking.delete(key)));
      }
    }
  };
  check();
  return window.tabGroups.onDidChangeTabs(check);
}

async function swapUnlessText({ group }: Tab, uri: Uri): Promise<void> {
  if (await isTextOrMissing(uri)) {
    return;
  }
  const options = {
    viewColumn: group.viewColumn,
    preview: false,
    preserveFocus: !group.isActive,
  };
  await commands.executeCommand('vscode.openWith', uri, VIEWER_TYPE, options);
  const tabs = window.tabGroups.all.flatMap((other) => other.tabs);
  await window.tabGroups.close(
    tabs.filter((tab) => String(fileOf(tab)) === String(uri)),
    true,
  );
}

async function isTextOrMissing(uri: Uri): Promise<boolean> {
  const stat = await workspace.fs.stat(uri).then(undefined, () => undefined);
  return (
    !stat ||
    (stat.size <= LARGEST_TEXT &&
      workspace.openTextDocument(uri).then(
        () => true,
        () => false,
      ))
  );
}

function fileOf(tab: Tab | undefined): Uri | undefined {
  const input = tab?.input;
  return input instanceof TabInputCustom && EDITOR_TYPES.includes(input.viewType)
    ? input.uri
    : undefined;
}
