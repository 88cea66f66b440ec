// The disk of the machine that the extension host runs on.
import { openAsBlob } from 'node:fs';
import { homedir } from 'node:os';

export const HAS_LOCAL_FILES: boolean = true;

export function homeFolder(): string {
  return homedir();
}

/** Only the parts that are asked for are read. */
export function localFileAsBlob(path: string): Promise<Blob> {
  return openAsBlob(path);
}
