// What becomes of a file that is of no use to any game: a damaged one, or one that no save names.
import type { Storage } from './storage';

export const DAMAGED_FOLDER = 'damaged';
const ORPHAN_LIFETIME_MS = 24 * 60 * 60 * 1000;

/** Copies a damaged save out of the way. If that fails it stays put, and reading goes on. */
export async function keepDamaged(
  storage: Storage,
  game: string,
  name: string,
  bytes: Uint8Array,
  removeOriginal: () => PromiseLike<void>,
): Promise<void> {
  storage.report({ kind: 'damaged', game });
  try {
    await storage.files.write(`${DAMAGED_FOLDER}/${name}`, bytes);
    await removeOriginal();
  } catch (cause) {
    storage.report({ kind: 'writeFailed', game, cause });
  }
}

/** A young one stays: another window may be about to write the save that names it. */
export async function deleteOrphanIfOld(storage: Storage, path: string): Promise<void> {
  if ((await ageOf(storage, path)) > ORPHAN_LIFETIME_MS) {
    await storage.files.delete(path);
  }
}

export async function ageOf(storage: Storage, path: string): Promise<number> {
  const now = storage.clock.now();
  return Math.abs(now - ((await storage.files.modifiedAt(path)) ?? now));
}
