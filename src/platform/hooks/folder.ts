// Agents' hooks reach Recess through a folder, so that no port is opened:
//
//   ~/.recess/report.cjs, report.sh or report.cmd   what a hook runs
//   ~/.recess/windows/ID/window.json                a window that listens
//   ~/.recess/windows/ID/*.signal                   what hooks have left for it
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

export const WINDOW_FILE = 'window.json';
export const SIGNAL_SUFFIX = '.signal';
/** Whatever a window starts inherits its id in this, with `IN_TERMINAL` after it in a terminal. */
export const WINDOW_VARIABLE = 'RECESS_WINDOW';
export const IN_TERMINAL = ':terminal';

export interface ListeningWindow {
  id: string;
  pid: number;
  /** Its workspace's, with links resolved. */
  folders: string[];
  focusedAt: number;
}

export function windowsFolderIn(hookFolder: string): string {
  return path.join(hookFolder, 'windows');
}

/** Each with whether its extension host is still running. */
export function windowsIn(hookFolder: string): (ListeningWindow & { isAlive: boolean })[] {
  const folder = windowsFolderIn(hookFolder);
  return readdirSync(folder).flatMap((id) => {
    try {
      const text = readFileSync(path.join(folder, id, WINDOW_FILE), 'utf8');
      const window = JSON.parse(text) as ListeningWindow;
      return { ...window, id, isAlive: isRunning(window.pid) };
    } catch {
      // It is opening or closing.
      return [];
    }
  });
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
