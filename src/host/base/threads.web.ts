import { Uri, workspace } from 'vscode';
import type { Thread, ThreadListener } from '../../platform/thread';
import type { Assets } from '../../protocol/calls';

/** Starts the worker of a folder of src/workers. */
export function startWorker(extension: Uri, name: string, listener: ThreadListener): Thread {
  return new WebThread(Uri.joinPath(extension, 'dist', 'workers', `${name}.web.js`), listener);
}

class WebThread implements Thread {
  private readonly started: Promise<Worker | void>;
  private worker: Worker | undefined;
  private isOver = false;

  constructor(
    script: Uri,
    private readonly listener: ThreadListener,
  ) {
    this.started = this.start(script).catch((error: Error) => this.die(error));
  }

  post(message: unknown): void {
    this.started
      .then((worker) => worker?.postMessage(message))
      .catch((error: Error) => this.die(error));
  }

  stop(): void {
    this.isOver = true;
    this.worker?.terminate();
  }

  private async start(script: Uri): Promise<Worker | void> {
    const code = await read(script);
    if (this.isOver) {
      return;
    }
    // A browser starts no worker from another origin, which is where the extension's files are.
    const url = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
    const worker = (this.worker = new Worker(url, { name: script.path.split('/').pop() }));
    worker.onerror = (event) => {
      // Otherwise it would go on to be an error of the extension host.
      event.preventDefault();
      this.die(new Error(event.message));
    };
    const wanted = await new Promise<MessageEvent<string[]>>((resolve) => {
      worker.onmessage = resolve;
    });
    URL.revokeObjectURL(url);
    worker.onmessage = ({ data }) => this.listener.onMessage(data);
    // The script is in dist/workers/.
    worker.postMessage(await readAssets(Uri.joinPath(script, '../../..'), wanted.data));
    return worker;
  }

  private die(cause: Error): void {
    if (!this.isOver) {
      this.stop();
      this.listener.onDeath(cause);
    }
  }
}

async function readAssets(root: Uri, assets: string[]): Promise<Assets> {
  const entries = assets.map(
    async (asset) => [asset, await read(Uri.joinPath(root, asset))] as const,
  );
  return Object.fromEntries(await Promise.all(entries));
}

/** A copy, since VS Code may give a view of a larger buffer, all of which would be sent on. */
async function read(file: Uri): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await workspace.fs.readFile(file));
}
