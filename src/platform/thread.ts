import { Worker } from 'node:worker_threads';

export interface Thread {
  post(message: unknown): void;
  stop(): void;
}

export interface ThreadListener {
  onMessage(message: unknown): void;
  /** Not called after `stop`. */
  onDeath(cause: Error): void;
}

export function startThread(file: string, listener: ThreadListener): Thread {
  const worker = new Worker(file);
  let isOver = false;
  const die = (cause: Error): void => {
    if (!isOver) {
      isOver = true;
      listener.onDeath(cause);
    }
  };
  worker.on('message', (message) => listener.onMessage(message));
  worker.on('error', die);
  worker.on('exit', (code) => die(new Error(`exit code ${code}`)));
  return {
    post: (message) => worker.postMessage(message),
    stop: () => {
      isOver = true;
      void worker.terminate();
    },
  };
}
