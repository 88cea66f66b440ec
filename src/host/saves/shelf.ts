import { randomId } from '../ids';
import { checksumOfBulk, type Saved, type SaveFormat, type Snapshot } from './snapshot';
import { SnapshotFolder } from './snapshotFolder';
import type { Storage } from './storage';

export const UNNAMED_KEPT = 20;

export interface Label {
  name?: string;
  /** Two windows that shelve the same thing give the same id, and it is kept once. */
  id?: string;
  savedAt?: number;
}

export interface Shelved<State> {
  saved: Saved<State>;
  label: Label;
}

/** What Load Saved Game lists for one game: named saves, and the work that something replaced. */
export class Shelf<State> {
  readonly folder: SnapshotFolder<State>;

  constructor(
    private readonly storage: Storage,
    format: SaveFormat<State>,
  ) {
    this.folder = new SnapshotFolder(storage, format, 'shelf');
  }

  /** Newest first. */
  async list(): Promise<Snapshot<State>[]> {
    const entries = await this.folder.readAll();
    return entries.sort((first, second) => second.savedAt - first.savedAt);
  }

  /** With their bulk. */
  async loadAll(): Promise<Shelved<State>[]> {
    const shelved: Shelved<State>[] = [];
    for (const entry of await this.list()) {
      const saved = await this.folder.load(entry);
      const label = { id: entry.window, name: entry.name, savedAt: entry.savedAt };
      shelved.push(...(saved ? [{ saved, label }] : []));
    }
    return shelved;
  }

  async put({ state, bulk }: Saved<State>, label: Label = {}): Promise<void> {
    const { name, id = randomId(), savedAt = this.storage.now() } = label;
    const earlier = await this.list();
    if (earlier.some((entry) => entry.window === id)) {
      return;
    }
    const entry: Snapshot<State> = {
      window: id,
      revision: 0,
      lineage: [],
      savedAt,
      name,
      bulkChecksum: checksumOfBulk(bulk),
      state,
    };
    await this.folder.writeBulk(entry, bulk);
    await this.folder.write(entry);

    const unnamed = [entry, ...earlier].filter((other) => other.name === undefined);
    for (const oldest of unnamed.slice(UNNAMED_KEPT)) {
      // One that cannot be deleted must not make the save that was written count as failed.
      await this.folder.delete(oldest).catch(() => undefined);
    }
  }
}
