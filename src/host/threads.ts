import type { Uri } from 'vscode';

export { startThread } from '../platform/thread';

/** A worker's script, as `startThread` takes it. */
export function threadFile(script: Uri): string {
  return script.fsPath;
}
