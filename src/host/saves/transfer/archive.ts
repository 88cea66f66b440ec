// An export's files are laid out, and checked, as in the storage folder. A worker zips them.
import { message, Refusal } from '../../../games/messages';
import { type ArchiveFiles, newerVersion, type Unpacked } from '../../../protocol/archive';
import { SYSTEM_CLOCK } from '../../base/clock';
import { noteChecksum } from '../store/snapshot';
import type { Files, Storage } from '../store/storage';

/** What can be exported and imported: a game's saves, or its records. */
export interface Transferable {
  exportTo(archive: Storage): Promise<void>;
  /** Reads without changing anything. The function that it gives imports, and counts the saves. */
  readImport(archive: Storage): Promise<() => Promise<number>>;
}

export async function exportFiles(parts: readonly Transferable[]): Promise<ArchiveFiles> {
  const files: ArchiveFiles = new Map();
  for (const part of parts) {
    await part.exportTo(storageOver(files, () => undefined));
  }
  return files;
}

/** Gives the number of saves that were new. A refusal comes before anything has changed. */
export async function importFiles(
  { files, checksums }: Unpacked,
  parts: readonly Transferable[],
): Promise<number> {
  files.forEach((bytes, path) => noteChecksum(bytes, checksums[path]!));
  const troubles = new Set<string>();
  const archive = storageOver(files, ({ kind }) => troubles.add(kind));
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

function storageOver(entries: ArchiveFiles, report: Storage['report']): Storage {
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
  return {
    files,
    state,
    report,
    windowId: 'export',
    installationId: '',
    clock: SYSTEM_CLOCK,
    log() {},
  };
}
