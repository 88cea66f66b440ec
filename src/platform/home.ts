import { homedir } from 'node:os';

/** Of the user that the extension host runs as. */
export function homeFolder(): string | undefined {
  return homedir();
}
