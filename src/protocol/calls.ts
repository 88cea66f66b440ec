// Between the extension host and its own workers. Both ends are this code, and the values pass by
// structured clone, so these are types and not schemas.
import type { Message } from '../games/messages';
import type { ArchiveFiles } from './archive';

export interface Call {
  method: PropertyKey;
  args: unknown[];
}

/** A refusal leaves the worker sound. After a crash it must be replaced. */
export type Reply =
  { result: unknown } | { refusal: Message; line: number | undefined } | { crash: string };

/** Gives one of the extension's own files by its path from the root. */
export type ReadAsset = (asset: string) => Uint8Array<ArrayBuffer>;

/** By path, as they are packaged. */
export type Assets = Record<string, Uint8Array<ArrayBuffer>>;

/** A worker's side of the channel. */
export interface Answerer {
  /** All that it may read. */
  assets: string[];
  start: (read: ReadAsset) => (message: unknown) => Promise<Reply>;
}

/** A result's `bytes` and `files` are handed over, not copied, so the worker must not use them again. */
export function handedOverIn(reply: Reply): ArrayBuffer[] {
  const result = 'result' in reply ? reply.result : undefined;
  const { bytes, files } = Object(result) as { bytes?: Uint8Array; files?: ArchiveFiles };
  const buffers = [bytes, ...(files?.values() ?? [])].map((array) => array?.buffer);
  return [...new Set(buffers)].filter((buffer) => buffer instanceof ArrayBuffer);
}
