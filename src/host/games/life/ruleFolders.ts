// Where rule files are looked for: beside the pattern, and then in the folder that a setting names.
import { Disposable, RelativePattern, Uri, workspace } from 'vscode';
import { checkRuleFileSize } from '../../../games/life/limits';
import { HAS_LOCAL_FILES, homeFolder } from '../../../platform/localFiles';
import type { RuleFinder } from './ruleFinder';

const SETTING = 'recess.life.rulesFolder';
const EXTENSIONS = ['rule', 'table', 'tree'];

export function ruleFinderFor(pattern?: Uri): RuleFinder {
  return async (name) => {
    for (const folder of foldersFor(pattern)) {
      const file = await fileOfRule(name, folder);
      if (file) {
        checkRuleFileSize(name, (await workspace.fs.stat(file)).size);
        return workspace.fs.readFile(file);
      }
    }
    return undefined;
  };
}

/** Calls the listener when a pattern's rule may have become another. */
export function watchRuleFiles(pattern: Uri, listener: () => void): Disposable {
  const watchers = foldersFor(pattern).map((folder) =>
    workspace.createFileSystemWatcher(new RelativePattern(folder, `*.{${EXTENSIONS.join()}}`)),
  );
  return Disposable.from(
    ...watchers.flatMap((watcher) => [
      watcher.onDidCreate(listener),
      watcher.onDidChange(listener),
      watcher,
    ]),
    workspace.onDidChangeConfiguration(
      (event) => event.affectsConfiguration(SETTING) && listener(),
    ),
  );
}

function foldersFor(pattern: Uri | undefined): Uri[] {
  const beside = pattern && pattern.scheme !== 'untitled' ? [Uri.joinPath(pattern, '..')] : [];
  const path = workspace.getConfiguration().get<unknown>(SETTING);
  const named = typeof path === 'string' && path.trim() !== '' ? folderAt(path.trim()) : undefined;
  return named ? [...beside, named] : beside;
}

function folderAt(path: string): Uri | undefined {
  if (/^~([\\/]|$)/.test(path) && HAS_LOCAL_FILES) {
    return Uri.file(homeFolder() + path.slice(1));
  }
  if (/^([\\/]|[a-z]:)/i.test(path)) {
    return Uri.file(path);
  }
  const root = workspace.workspaceFolders?.[0]?.uri;
  return root && Uri.joinPath(root, ...path.split(/[\\/]/));
}

/** A name in another case will do, as it does for Golly on Windows and macOS. */
async function fileOfRule(name: string, folder: Uri): Promise<Uri | undefined> {
  const entries = await workspace.fs.readDirectory(folder).then(undefined, () => []);
  const files = entries.map(([file]) => file);
  const [found] = EXTENSIONS.map((extension) => `${name}.${extension}`).flatMap((wanted) =>
    files.includes(wanted)
      ? wanted
      : files.filter((file) => file.toLowerCase() === wanted.toLowerCase()),
  );
  return found === undefined ? undefined : Uri.joinPath(folder, found);
}
