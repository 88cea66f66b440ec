import { fromBytes, toBytes } from './json';
import { ageOf, deleteOrphanIfOld, keepDamaged } from './leftovers';
import {
  checksumOfBulk,
  type Saved,
  type SaveFormat,
  seal,
  type Snapshot,
  unseal,
} from './snapshot';
import type { Storage } from './storage';

const SNAPSHOT = '.json';
const BULK = '.bulk';
/** A file this young that does not parse may be one that another window is still writing. */
const WRITE_IN_PROGRESS_MS = 3000;

type Identity = Pick<Snapshot<unknown>, 'window' | 'revision'>;

/** One game's snapshot files in one folder. A file is written once, and never changed. */
export class SnapshotFolder<State> {
  constructor(
    private readonly storage: Storage,
    private readonly format: SaveFormat<State>,
    private readonly folder: string,
  ) {}

  /**
   * Gives the whole snapshots. Damaged files are set aside, and newer ones left alone.
   * `elsewhere` is a snapshot that has no file here, and whose bulk is therefore no orphan.
   */
  async readAll(elsewhere?: Identity): Promise<Snapshot<State>[]> {
    const names = (await this.unlessUnreadable(this.storage.files.list(this.folder))) ?? [];
    const own = names.filter((name) => name.startsWith(`${this.format.game}-`));
    const stems = stemsOf(own, SNAPSHOT);
    const needed = elsewhere ? [...stems, this.stemOf(elsewhere)] : stems;
    for (const orphan of stemsOf(own, BULK).filter((stem) => !needed.includes(stem))) {
      await deleteOrphanIfOld(this.storage, this.path(orphan, BULK)).catch(() => undefined);
    }
    const snapshots = await Promise.all(
      stems.map((stem) => this.unlessUnreadable(this.read(stem))),
    );
    return snapshots.filter((snapshot) => snapshot !== undefined);
  }

  /** Gives nothing, and sets the snapshot aside, when its bulk is missing or damaged. */
  async load(snapshot: Snapshot<State>): Promise<Saved<State> | undefined> {
    if (snapshot.bulkChecksum === undefined) {
      return { state: snapshot.state };
    }
    const stem = this.stemOf(snapshot);
    const bulk = await this.storage.files.read(this.path(stem, BULK));
    if (checksumOfBulk(bulk) === snapshot.bulkChecksum) {
      return { state: snapshot.state, bulk };
    }
    await this.setAside(stem, [SNAPSHOT, BULK]);
    return undefined;
  }

  /** Comes before anything that points to the bulk. */
  async writeBulk(snapshot: Identity, bulk: Uint8Array | undefined): Promise<void> {
    if (bulk) {
      await this.storage.files.write(this.path(this.stemOf(snapshot), BULK), bulk);
    }
  }

  async write(snapshot: Snapshot<State>): Promise<void> {
    const path = this.path(this.stemOf(snapshot), SNAPSHOT);
    await this.storage.files.write(path, toBytes(seal(this.format, snapshot)));
    this.storage.log(`${this.format.game}: saved ${path}`);
  }

  async delete(snapshot: Snapshot<State>): Promise<void> {
    const stem = this.stemOf(snapshot);
    await this.storage.files.delete(this.path(stem, SNAPSHOT));
    if (snapshot.bulkChecksum !== undefined) {
      await this.storage.files.delete(this.path(stem, BULK));
    }
  }

  private async read(stem: string): Promise<Snapshot<State> | undefined> {
    const path = this.path(stem, SNAPSHOT);
    const bytes = await this.storage.files.read(path);
    if (!bytes) {
      return undefined;
    }
    const snapshot = unseal(this.format, fromBytes(bytes));
    if (typeof snapshot === 'object') {
      return snapshot;
    }
    if (snapshot === 'newer') {
      this.storage.report({ kind: 'newer', game: this.format.game });
    } else if ((await ageOf(this.storage, path)) > WRITE_IN_PROGRESS_MS) {
      // Its bulk may be whole, and the copy in `globalState` needs it.
      await this.setAside(stem, [SNAPSHOT]);
    }
    return undefined;
  }

  /** What cannot be read stays where it is, and keeps nothing else from being read or saved. */
  private unlessUnreadable<Result>(reading: Promise<Result>): Promise<Result | undefined> {
    return reading.catch((cause: unknown) => {
      this.storage.report({ kind: 'unreadable', game: this.format.game, cause });
      return undefined;
    });
  }

  /** Copies both files, and removes those with these endings. */
  private async setAside(stem: string, removed: string[]): Promise<void> {
    const { files } = this.storage;
    // With neither file left, its window has only moved on to a later revision.
    for (const ending of [SNAPSHOT, BULK]) {
      const bytes = await files.read(this.path(stem, ending));
      if (bytes) {
        await keepDamaged(this.storage, this.format.game, stem + ending, bytes, () =>
          removed.includes(ending) ? files.delete(this.path(stem, ending)) : Promise.resolve(),
        );
      }
    }
  }

  private stemOf({ window, revision }: Identity): string {
    return `${this.format.game}-${window}-${revision}`;
  }

  private path(stem: string, ending: string): string {
    return `${this.folder}/${stem}${ending}`;
  }
}

function stemsOf(names: readonly string[], ending: string): string[] {
  return names.filter((name) => name.endsWith(ending)).map((name) => name.slice(0, -ending.length));
}
