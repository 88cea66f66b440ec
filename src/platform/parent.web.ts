import type { Answerer, Assets, ReadAsset } from '../protocol/calls';

/** A web worker can read no file, so it begins by asking the host for its assets. */
export function answerMessages({ assets, start }: Answerer): void {
  self.onmessage = ({ data: handed }: MessageEvent<Assets>) => {
    const started = readerOf(handed).then(start);
    self.onmessage = ({ data: message }: MessageEvent<unknown>) => {
      started
        .then(async (answer) => self.postMessage(await answer(message)))
        // The host hears of an error, but not of a rejected promise.
        .catch(reportError);
    };
  };
  self.postMessage(assets);
}

async function readerOf(handed: Assets): Promise<ReadAsset> {
  const unpacked: Assets = {};
  for (const [asset, bytes] of Object.entries(handed)) {
    unpacked[asset] = asset.endsWith('.gz') ? await gunzip(bytes) : bytes;
  }
  return (asset) => unpacked[asset]!;
}

async function gunzip(bytes: BlobPart): Promise<Uint8Array<ArrayBuffer>> {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
