import { openAsBlob } from 'node:fs';

/** A file on this machine, of which only the parts that are asked for are read. */
export function localFileAsBlob(path: string): Promise<Blob | undefined> {
  return openAsBlob(path);
}
