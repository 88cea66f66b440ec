import { type Answerer, type Assets, handedOverIn } from '../protocol/calls';

/** A web worker can read no file, so it begins by asking the host for its assets. */
export function answerMessages({ assets, start }: Answerer): void {
  self.onmessage = ({ data: handed }: MessageEvent<Assets>) => {
    const answer = start((asset) => handed[asset]!);
    self.onmessage = ({ data: message }: MessageEvent<unknown>) => {
      answer(message)
        .then((reply) => self.postMessage(reply, handedOverIn(reply)))
        // The host hears of an error, but not of a rejected promise.
        .catch(reportError);
    };
  };
  self.postMessage(assets);
}
