import { fromBytes, toBytes } from '../../../protocol/json';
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
  async readAll(elsewhere?: Snapshot<State>): Promise<Snapshot<State>[]> {
    const names = (await this.unlessUnreadable(this.storage.files.list(this.folder))) ?? [];
    const own = names.filter((name) => name.startsWith(`${this.format.game}-`));
    const stems = stemsOf(own, SNAPSHOT);
    const read = await Promise.all(stems.map((stem) => this.unlessUnreadable(this.read(stem))));
    const snapshots = read.filter((snapshot) => snapshot !== undefined);
    // A snapshot that could not be read may point to any bulk.
    if (snapshots.length === stems.length) {
      const users = elsewhere ? [...snapshots, elsewhere] : snapshots;
      const needed = users.map((snapshot) => this.bulkFileOf(snapshot));
      for (const orphan of stemsOf(own, BULK).filter((stem) => !needed.includes(stem))) {
        await deleteOrphanIfOld(this.storage, this.path(orphan, BULK)).catch(() => undefined);
      }
    }
    return snapshots;
  }

  /** Gives nothing, and sets the snapshot aside, when its bulk is missing or damaged. */
  async load(snapshot: Snapshot<State>): Promise<Saved<State> | undefined> {
    if (snapshot.bulkChecksum === undefined) {
      return { state: snapshot.state };
    }
    const bulkFile = this.bulkFileOf(snapshot);
    const bulk = await this.storage.files.read(this.path(bulkFile, BULK));
    if (checksumOfBulk(bulk) === snapshot.bulkChecksum) {
      return { state: snapshot.state, bulk };
    }
    // With neither file left, its window has only moved on to a later revision.
    await this.setAside(this.stemOf(snapshot), SNAPSHOT);
    await this.setAside(bulkFile, BULK);
    return undefined;
  }

  bulkFileOf(snapshot: Identity & { bulkFile?: string }): string {
    return snapshot.bulkFile ?? this.stemOf(snapshot);
  }

  async has(snapshot: Identity): Promise<boolean> {
    return (
      (await this.storage.files.modifiedAt(this.path(this.stemOf(snapshot), SNAPSHOT))) !==
      undefined
    );
  }

  async hasBulk(bulkFile: string): Promise<boolean> {
    return (await this.storage.files.modifiedAt(this.path(bulkFile, BULK))) !== undefined;
  }

  /** Comes before anything that points to the bulk. */
  async writeBulk(snapshot: Identity, bulk: Uint8Array): Promise<void> {
    await this.storage.files.write(this.path(this.stemOf(snapshot), BULK), bulk);
  }

  async write(snapshot: Snapshot<State>): Promise<void> {
    const path = this.path(this.stemOf(snapshot), SNAPSHOT);
    await this.storage.files.write(path, toBytes(seal(this.format, snapshot)));
    this.storage.log(`${this.format.game}: saved ${path}`);
  }

  /** Its bulk goes with it, unless one of `others` shares that. */
  async delete(snapshot: Snapshot<State>, others: Snapshot<State>[] = []): Promise<void> {
    const stem = this.stemOf(snapshot);
    const bulkFile = this.bulkFileOf(snapshot);
    const isShared = others.some(
      (other) => this.stemOf(other) !== stem && this.bulkFileOf(other) === bulkFile,
    );
    await this.storage.files.delete(this.path(stem, SNAPSHOT));
    if (snapshot.bulkChecksum !== undefined && !isShared) {
      await this.storage.files.delete(this.path(bulkFile, BULK));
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
      await this.setAside(stem, SNAPSHOT);
      // Its bulk may be whole, and the copy in `globalState` needs it.
      await this.setAside(stem, BULK, 'asCopy');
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

  private async setAside(stem: string, ending: string, how?: 'asCopy'): Promise<void> {
    const { files } = this.storage;
    const path = this.path(stem, ending);
    const bytes = await files.read(path);
    if (bytes) {
      await keepDamaged(this.storage, this.format.game, stem + ending, bytes, () =>
        how ? Promise.resolve() : files.delete(path),
      );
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
