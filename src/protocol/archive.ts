// Between the host and the worker that zips and unzips the file of Export All Saves.
import { message, Refusal } from '../games/messages';

const LARGEST_MEGABYTES = 1024;

/** By their paths in the storage folder. */
export type ArchiveFiles = Map<string, Uint8Array>;

export interface Unpacked {
  files: ArchiveFiles;
  /** The CRC-32 of each file, which has been checked. */
  checksums: Record<string, number>;
}

export interface ArchiveWorker {
  pack(files: ArchiveFiles): { bytes: Uint8Array };
  /** `source` is the zip, or its path on this machine. */
  unpack(source: Uint8Array | string): Promise<Unpacked>;
}

export function checkArchiveSize(bytes: number): void {
  if (bytes > LARGEST_MEGABYTES * 2 ** 20) {
    throw new Refusal(message('It holds more than {0} MB.', LARGEST_MEGABYTES));
  }
}

export function newerVersion(): Refusal {
  return new Refusal(message('It is from a newer version of Recess. Update Recess to import it.'));
}
