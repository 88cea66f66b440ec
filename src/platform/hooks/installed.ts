import { access } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';

/** Outside VS Code's storage, since editors and profiles share the agents' configuration too. */
export function hookFolder(): string {
  return path.join(homedir(), '.recess');
}

/** It is made when the first agent is connected. */
export function hasHookFolder(): Promise<boolean> {
  return access(path.join(hookFolder(), 'report.cjs')).then(
    () => true,
    () => false,
  );
}
