import type { Uri } from 'vscode';
import { startThread, type Thread, type ThreadListener } from '../../platform/thread';

/** Starts the worker of a folder of src/workers. */
export function startWorker(extension: Uri, name: string, listener: ThreadListener): Thread {
  const script = extension.with({ path: `${extension.path}/dist/workers/${name}.js` });
  return startThread(script.fsPath, listener);
}
