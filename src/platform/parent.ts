import path from 'node:path';
import { parentPort } from 'node:worker_threads';
import { type Answerer, handedOverIn } from '../protocol/calls';
import { assetsUnder } from './disk';

/** Within a worker: answers each message from the host. */
export function answerMessages({ start }: Answerer): void {
  // This is bundled into dist/workers/.
  const answer = start(assetsUnder(path.join(__dirname, '..', '..')));
  parentPort?.on('message', (message) => {
    void answer(message).then((reply) => parentPort?.postMessage(reply, handedOverIn(reply)));
  });
}
