// The file of Export All: a zip whose entries are laid out, and checked, as in the storage folder.
import { unzipSync, zipSync } from 'fflate';
import * as v from 'valibot';
import { message, Refusal } from '../../../games/messages';
import { nextTurn } from '../../../protocol/turns';
import { fromBytes, toBytes } from '../../../protocol/json';
import { checksumOfBulk } from '../store/snapshot';
import type { Files, Storage } from '../store/storage';

const INDEX = 'recess.json';
const OWN_PATH = /^\w+\/[\w-]+\.\w+$/;
const VERSION = 1;
const MEGABYTE = 2 ** 20;
const LARGEST_MEGABYTES = 1024;
/** Room for the names of some 300,000 entries. */
const LONGEST_DIRECTORY = 32 * MEGABYTE;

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
  // Not compressed, since this runs on the extension host's thread.
  return zipSync({ [INDEX]: index, ...Object.fromEntries(own) }, { level: 0 });
}

/** Gives the number of saves that were new. A refusal comes before anything has changed. */
export async function importArchive(file: Blob, parts: readonly Transferable[]): Promise<number> {
  await checkNamesIndex(file);
  const bytes = new Uint8Array(await file.arrayBuffer());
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

export function checkArchiveSize(bytes: number): void {
  if (bytes > LARGEST_MEGABYTES * MEGABYTE) {
    throw new Refusal(message('It holds more than {0} MB.', LARGEST_MEGABYTES));
  }
}

/** A zip lists its entries at its end, so a foreign one is refused without being read. */
async function checkNamesIndex(file: Blob): Promise<void> {
  if ((await file.slice(0, 2).text()) !== 'PK') {
    throw notAZip();
  }
  for (let end = file.size; end > Math.max(0, file.size - LONGEST_DIRECTORY); end -= MEGABYTE) {
    const piece = file.slice(Math.max(0, end - MEGABYTE), end + INDEX.length);
    if ((await piece.text()).includes(INDEX)) {
      return;
    }
    await nextTurn();
  }
  throw notAnExport();
}

function entriesOf(bytes: Uint8Array): Map<string, Uint8Array> {
  // Unpacking it and zipping it again puts everything into a folder.
  const [found] = Object.entries(unzip(bytes, (path) => `/${path}`.endsWith(`/${INDEX}`)));
  const index = found && fromBytes(found[1]);
  if (v.is(v.object({ version: v.number() }), index) && index.version > VERSION) {
    throw newerVersion();
  }
  if (!found || !v.is(Index, index)) {
    throw notAnExport();
  }
  const folder = found[0].slice(0, -INDEX.length);
  const unzipped = unzip(bytes, (path) => path.slice(folder.length) in index.files);
  const entries = Object.entries(index.files).map(([path, checksum]) => {
    const content = unzipped[folder + path];
    if (!content || checksumOfBulk(content) !== checksum) {
      throw new Refusal(message('Its entry {0} is missing or damaged.', path));
    }
    return [path, content] as const;
  });
  return new Map(entries);
}

function unzip(bytes: Uint8Array, isWanted: (path: string) => boolean): Record<string, Uint8Array> {
  let size = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    size += isWanted(name) ? originalSize : 0;
    checkArchiveSize(size);
    return isWanted(name);
  };
  try {
    return unzipSync(bytes, { filter });
  } catch (error) {
    throw error instanceof Refusal ? error : notAZip();
  }
}

function notAZip(): Refusal {
  return new Refusal(message('It is not a zip file, or it is cut short.'));
}

function notAnExport(): Refusal {
  return new Refusal(message('It was not written by Export All Saves.'));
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
    modifiedAt: (path) => Promise.resolve(entries.has(path) ? 0 : undefined),
    write: (path, bytes) => Promise.resolve(void entries.set(path, bytes)),
    delete: (path) => Promise.resolve(void entries.delete(path)),
  };
  const state = { get: () => undefined, update: () => Promise.resolve() };
  return { files, state, report, windowId: 'export', installationId: '', now: Date.now, log() {} };
}
