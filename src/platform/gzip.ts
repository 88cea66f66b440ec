import { message, Refusal } from '../games/messages';

/** A stream unpacks all that it is given at once, so a bomb is fed to it in small pieces. */
const PIECE_BYTES = 16_384;

export function isGzipped(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export function gzip(bytes: Uint8Array): Promise<Uint8Array> {
  return collect(streamOf(bytes).pipeThrough(new CompressionStream('gzip')));
}

export async function gunzip(bytes: Uint8Array, mostBytes = Infinity): Promise<Uint8Array> {
  try {
    return await collect(streamOf(bytes).pipeThrough(new DecompressionStream('gzip')), mostBytes);
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal(message('The gzip file is damaged or cut short.'));
  }
}

function streamOf(bytes: Uint8Array): ReadableStream<BufferSource> {
  let at = 0;
  return new ReadableStream({
    pull(controller) {
      controller.enqueue(bytes.slice(at, (at += PIECE_BYTES)));
      if (at >= bytes.length) {
        controller.close();
      }
    },
  });
}

async function collect(
  stream: ReadableStream<Uint8Array>,
  mostBytes = Infinity,
): Promise<Uint8Array> {
  const reader = stream.getReader();
  const chunks: Uint8Array[] = [];
  let length = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    length += read.value.length;
    if (length > mostBytes) {
      await reader.cancel();
      const limit = mostBytes / 2 ** 20;
      throw new Refusal(
        message('The file is too large when unpacked: the limit is {0} MB.', limit),
      );
    }
  }
  const whole = new Uint8Array(length);
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}
