import type { Uri } from 'vscode';

export { startThread } from '../../platform/thread';

/** A game's worker script, as `startThread` takes it. */
export function workerFileOf(extension: Uri, game: string): string {
  return extension.with({ path: `${extension.path}/dist/workers/${game}.js` }).fsPath;
}
