// What an agent's hook runs, as `report.cjs AGENT EVENT` with the payload on its input. It passes on
// which session did what, and never a prompt, an answer or a tool's arguments.
import { randomUUID } from 'node:crypto';
import { existsSync, realpathSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import type { HookSignal } from '../../protocol/hooks';
import {
  IN_TERMINAL,
  type ListeningWindow,
  SIGNAL_SUFFIX,
  WINDOW_VARIABLE,
  windowsFolderIn,
  windowsIn,
} from './folder';

/** An agent that never closes the input is not kept waiting. */
const LONGEST_RUN_MS = 2000;

type Payload = Record<string, unknown>;

export function report(
  hookFolder: string,
  agent: string,
  event: string,
  payload: Payload,
  at = Date.now(),
): void {
  const text = (...names: string[]): string | undefined =>
    names.map((name) => payload[name]).find((value) => typeof value === 'string');
  // Cursor runs Claude's hooks as well as its own.
  if (agent === 'claude' && 'conversation_id' in payload) {
    return;
  }
  const roots = Array.isArray(payload.workspace_roots) ? payload.workspace_roots : [];
  // On Windows, Cursor puts a slash before the drive.
  const folder = String(roots[0] ?? text('cwd') ?? process.cwd()).replace(/^\/(?=\w:)/, '');
  const inherited = process.env[WINDOW_VARIABLE];
  const windows = windowsIn(hookFolder).filter(({ isAlive }) => isAlive);
  const window =
    windows.find(({ id }) => id === inherited?.replace(IN_TERMINAL, '')) ??
    windowHolding(folder, windows);
  if (!window) {
    return;
  }
  const signal: HookSignal = {
    ...{ agent, event, at },
    session: text('session_id', 'sessionId', 'conversation_id') ?? agent,
    folder: path.basename(folder),
    isInTerminal: inherited?.endsWith(IN_TERMINAL) ?? process.env.TERM_PROGRAM === 'vscode',
    detail: text('notification_type', 'status'),
    tool: text('tool_name', 'toolName'),
  };
  const file = path.join(windowsFolderIn(hookFolder), window.id, `${at}-${randomUUID()}`);
  writeFileSync(file, JSON.stringify(signal));
  renameSync(file, file + SIGNAL_SUFFIX);
}

/** The one whose folder is the nearest above, and of several the one that had the focus last. */
function windowHolding(folder: string, windows: ListeningWindow[]): ListeningWindow | undefined {
  const real = existsSync(folder) ? realpathSync.native(folder) : folder;
  const holds = (root: string): boolean => {
    const below = path.relative(root, real);
    return below.split(path.sep)[0] !== '..' && !path.isAbsolute(below);
  };
  return windows
    .flatMap((window) => window.folders.filter(holds).map((root) => ({ window, root })))
    .sort(
      (one, other) =>
        other.root.length - one.root.length || other.window.focusedAt - one.window.focusedAt,
    )[0]?.window;
}

if (require.main === module) {
  const [agent = '', event = ''] = process.argv.slice(2);
  setTimeout(() => process.exit(), LONGEST_RUN_MS).unref();
  json(process.stdin)
    .then((payload) =>
      report(__dirname, agent, event, payload as Payload, Math.round(performance.timeOrigin)),
    )
    // A hook never fails its agent.
    .catch(() => undefined);
}
