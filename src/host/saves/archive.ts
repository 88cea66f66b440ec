// The file of Export All: a zip whose entries are laid out, and checked, as in the storage folder.
import { unzipSync, zipSync } from 'fflate';
import * as v from 'valibot';
import { message, Refusal } from '../../games/messages';
import { fromBytes, toBytes } from './json';
import { checksumOfBulk } from './snapshot';
import type { Files, Storage } from './storage';

const INDEX = 'recess.json';
const OWN_PATH = /^\w+\/[\w-]+\.\w+$/;
const VERSION = 1;
const LARGEST_MEGABYTES = 1024;

/** Every entry with its CRC-32, so that one that is missing or changed is noticed. */
const Index = v.object({
  version: v.number(),
  files: v.record(v.pipe(v.string(), v.regex(OWN_PATH)), v.number()),
});

/** What can be exported and imported: a game's saves, or its records. */
export interface Transferable {
  exportTo(archive: Storage): Promise<void>;
  /** Reads without changing anything. The function that it gives imports, and counts the saves. */
  readImport(archive: Storage): Promise<() => Promise<number>>;
}

export async function exportArchive(parts: readonly Transferable[]): Promise<Uint8Array> {
  const entries = new Map<string, Uint8Array>();
  for (const part of parts) {
    await part.exportTo(storageOver(entries, () => undefined));
  }
  // A system or a user may have left files of their own among the saves.
  const own = [...entries].filter(([path]) => OWN_PATH.test(path));
  const checksums = own.map(([path, bytes]) => [path, checksumOfBulk(bytes)] as const);
  const index = toBytes({ version: VERSION, files: Object.fromEntries(checksums) });
  // What is large is compressed already, and this runs on the extension host's thread.
  return zipSync({ [INDEX]: index, ...Object.fromEntries(own) }, { level: 0 });
}

/** Gives the number of saves that were new. A refusal comes before anything has changed. */
export async function importArchive(
  bytes: Uint8Array,
  parts: readonly Transferable[],
): Promise<number> {
  const troubles = new Set<string>();
  const archive = storageOver(entriesOf(bytes), ({ kind }) => troubles.add(kind));
  const imports = await Promise.all(parts.map((part) => part.readImport(archive)));
  if (troubles.has('newer')) {
    throw newerVersion();
  }
  if (troubles.size > 0) {
    throw new Refusal(message('A save in it is damaged.'));
  }
  let count = 0;
  for (const runImport of imports) {
    count += await runImport();
  }
  return count;
}

function entriesOf(bytes: Uint8Array): Map<string, Uint8Array> {
  const unzipped = unzip(bytes);
  // Unpacking it and zipping it again puts everything into a folder.
  const indexPath = Object.keys(unzipped).find((path) => `/${path}`.endsWith(`/${INDEX}`));
  const index = indexPath === undefined ? undefined : fromBytes(unzipped[indexPath]!);
  if (v.is(v.object({ version: v.number() }), index) && index.version > VERSION) {
    throw newerVersion();
  }
  if (indexPath === undefined || !v.is(Index, index)) {
    throw new Refusal(message('It was not written by Export All Saves.'));
  }
  const entries = Object.entries(index.files).map(([path, checksum]) => {
    const content = unzipped[indexPath.slice(0, -INDEX.length) + path];
    if (!content || checksumOfBulk(content) !== checksum) {
      throw new Refusal(message('Its entry {0} is missing or damaged.', path));
    }
    return [path, content] as const;
  });
  return new Map(entries);
}

function unzip(bytes: Uint8Array): Record<string, Uint8Array> {
  let size = 0;
  const fits = ({ originalSize }: { originalSize: number }): boolean => {
    size += originalSize;
    if (size > LARGEST_MEGABYTES * 2 ** 20) {
      throw new Refusal(message('It holds more than {0} MB.', LARGEST_MEGABYTES));
    }
    return true;
  };
  try {
    return unzipSync(bytes, { filter: fits });
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal(message('It is not a zip file, or it is cut short.'));
  }
}

function newerVersion(): Refusal {
  return new Refusal(message('It is from a newer version of Recess. Update Recess to import it.'));
}

function storageOver(entries: Map<string, Uint8Array>, report: Storage['report']): Storage {
  const files: Files = {
    list: (folder) => {
      const paths = [...entries.keys()].filter((path) => path.startsWith(`${folder}/`));
      return Promise.resolve(paths.map((path) => path.slice(folder.length + 1)));
    },
    read: (path) => Promise.resolve(entries.get(path)),
    modifiedAt: () => Promise.resolve(0),
    write: (path, bytes) => Promise.resolve(void entries.set(path, bytes)),
    delete: (path) => Promise.resolve(void entries.delete(path)),
  };
  const state = { get: () => undefined, update: () => Promise.resolve() };
  return { files, state, report, windowId: 'export', installationId: '', now: Date.now, log() {} };
}
