// The extension host's side of the hook folder.
import { watch } from 'node:fs';
import { mkdir, readdir, readFile, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import { IS_WINDOWS } from '../system';
import {
  IN_TERMINAL,
  type ListeningWindow,
  SIGNAL_SUFFIX,
  WINDOW_FILE,
  WINDOW_VARIABLE,
  windowsFolderIn,
  windowsIn,
} from './folder';
import { hookFolder } from './installed';

const LAUNCHER = IS_WINDOWS ? 'report.cmd' : 'report.sh';

export interface Inbox {
  /** What the window's terminals must have in their environment. */
  terminalVariable: [name: string, value: string];
  /** Tells hooks of the window's folders, and when it last had the focus. */
  describe(folders: string[], focusedAt: number): Promise<void>;
  /** Takes the signals that have come, oldest first. */
  take(): Promise<string[]>;
  close(): Promise<void>;
}

export async function openInbox(id: string, onSignal: () => void): Promise<Inbox> {
  const windows = windowsFolderIn(hookFolder());
  const folder = path.join(windows, id);
  await mkdir(windows, { recursive: true, mode: 0o700 });
  for (const window of windowsIn(hookFolder()).filter((each) => !each.isAlive || each.id === id)) {
    await remove(path.join(windows, window.id));
  }
  await mkdir(folder, { recursive: true });
  const watcher = watch(folder, onSignal).on('error', () => watcher.close());
  // An agent that another extension starts in this process inherits it.
  process.env[WINDOW_VARIABLE] = id;
  return {
    terminalVariable: [WINDOW_VARIABLE, id + IN_TERMINAL],
    async describe(folders, focusedAt) {
      const real = await Promise.all(folders.map((each) => realpath(each).catch(() => each)));
      const window: ListeningWindow = { id, pid: process.pid, folders: real, focusedAt };
      await replace(path.join(folder, WINDOW_FILE), JSON.stringify(window));
    },
    async take() {
      const names = (await readdir(folder)).filter((name) => name.endsWith(SIGNAL_SUFFIX));
      const files = names.sort().map((name) => path.join(folder, name));
      const texts = await Promise.all(files.map((file) => readFile(file, 'utf8')));
      await Promise.all(files.map(remove));
      return texts;
    },
    close() {
      watcher.close();
      return remove(folder);
    },
  };
}

/** The script is run by VS Code's own Node, since an agent's machine may have no other. */
export async function installHookScript(script: Uint8Array): Promise<void> {
  const folder = hookFolder();
  const launcher = IS_WINDOWS
    ? `@chcp 65001 >nul\r\n@set ELECTRON_RUN_AS_NODE=1\r\n@"${process.execPath.replaceAll('%', '%%')}" "%~dp0report.cjs" %*\r\n`
    : `ELECTRON_RUN_AS_NODE=1 exec ${quoted(process.execPath)} ${quoted(path.join(folder, 'report.cjs'))} "$@"\n`;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await replace(path.join(folder, LAUNCHER), launcher);
  await replace(path.join(folder, 'report.cjs'), script);
}

export function removeHookFolder(): Promise<void> {
  return remove(hookFolder());
}

/**
 * A command line that reads its input, prints `answer` and exits with 0, even once the launcher is gone.
 * On Windows agents use bash, cmd or PowerShell, and it must mean the same to each.
 */
export function hookCommand(agent: string, event: string, answer: object): string {
  const launcher = path.join(hookFolder(), LAUNCHER);
  const printed = JSON.stringify(answer);
  if (!IS_WINDOWS) {
    return `sh ${quoted(launcher)} ${agent} ${event} >/dev/null 2>&1 || cat >/dev/null; echo '${printed}'`;
  }
  const run = `& '${launcher.replaceAll('\\', '/').replaceAll("'", "''")}' ${agent} ${event}`;
  const print = `'${printed.replaceAll('"', '~')}'.Replace([char]126, [char]34)`;
  return `powershell -NoProfile -Command "try { ${run} 2>&1 | Out-Null } catch {}; ${print}; exit 0"`;
}

/** `file` lies in the folder that `variable` names, or else in `usualFolder` of the home folder. */
export function configFileOf(variable: string, usualFolder: string, file: string): string {
  return path.join(process.env[variable] || path.join(homedir(), usualFolder), file);
}

function quoted(word: string): string {
  return `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

/** A hook may read it at any moment. */
async function replace(file: string, content: string | Uint8Array): Promise<void> {
  const temporary = `${file}.${process.pid}`;
  await writeFile(temporary, content);
  await rename(temporary, file);
}

function remove(file: string): Promise<void> {
  return rm(file, { recursive: true, force: true });
}
