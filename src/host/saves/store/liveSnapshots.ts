import { toBytes } from '../../../protocol/json';
import { keepDamaged } from './leftovers';
import type { Lineage } from './lineage';
import {
  checksumOfBulk,
  type Saved,
  type SaveFormat,
  seal,
  type Snapshot,
  unseal,
} from './snapshot';
import { SnapshotFolder } from './snapshotFolder';
import { stateKeyOf, type Storage } from './storage';

const FILES_KEPT = 2;
/** Bulk of this many bytes is shared between snapshots. Of a smaller one each has a copy, in case of damage. */
export const LARGE_BULK = 2 ** 20;

/** A game's current snapshot: in `globalState`, and in files that repair it when a write is lost. */
export class LiveSnapshots<State> {
  private readonly folder: SnapshotFolder<State>;
  private readonly key: string;
  private readonly ownFiles: Snapshot<State>[] = [];
  /** Bulk that is on disk already is pointed to, and not written again. */
  private readonly bulkFiles = new WeakMap<Uint8Array, string>();
  private revision = 0;
  private bulkRevision = 0;
  private lastSeenChecksum: unknown;

  constructor(
    private readonly storage: Storage,
    private readonly format: SaveFormat<State>,
  ) {
    this.folder = new SnapshotFolder(storage, format, 'current');
    this.key = stateKeyOf(format.game);
  }

  /** Every whole snapshot, of every window. One may appear twice. */
  async readAll(): Promise<Snapshot<State>[]> {
    const inState = await this.readState();
    const inFiles = await this.folder.readAll(inState);
    return inState ? [...inFiles, inState] : inFiles;
  }

  /** Cheap enough for every key press: it reads no file. */
  isChangedElsewhere(): boolean {
    const stored = this.storage.state.get(this.key);
    return (
      field(stored, 'checksum') !== this.lastSeenChecksum &&
      field(field(stored, 'snapshot'), 'window') !== this.storage.windowId
    );
  }

  /** Gives nothing when its bulk is missing or damaged. */
  async load(snapshot: Snapshot<State>): Promise<Saved<State> | undefined> {
    const saved = await this.folder.load(snapshot);
    if (saved?.bulk) {
      this.bulkFiles.set(saved.bulk, this.folder.bulkFileOf(snapshot));
    }
    return saved;
  }

  async delete(snapshot: Snapshot<State>): Promise<void> {
    const hasBulk = snapshot.bulkChecksum !== undefined;
    await this.folder.delete(snapshot, hasBulk ? await this.othersInUse() : []);
  }

  /** Gives the file that has it. Other writes may go on meanwhile. */
  async writeBulk(bulk: Uint8Array): Promise<string> {
    const known = this.bulkFiles.get(bulk);
    if (known !== undefined && bulk.length >= LARGE_BULK && (await this.folder.hasBulk(known))) {
      return known;
    }
    const identity = { window: this.storage.windowId, revision: ++this.bulkRevision };
    await this.folder.writeBulk(identity, bulk);
    const file = this.folder.bulkFileOf(identity);
    this.bulkFiles.set(bulk, file);
    return file;
  }

  async write({ state, bulk }: Saved<State>, lineage: Lineage): Promise<Snapshot<State>> {
    const snapshot: Snapshot<State> = {
      window: this.storage.windowId,
      revision: ++this.revision,
      lineage,
      savedAt: this.storage.clock.now(),
      bulkChecksum: checksumOfBulk(bulk),
      bulkFile: bulk && (await this.writeBulk(bulk)),
      state,
    };
    // Each copy is tried even when the other is refused.
    const results = await Promise.allSettled([this.writeState(snapshot), this.writeFile(snapshot)]);
    const failure = results.find((result) => result.status === 'rejected');
    if (failure) {
      throw failure.reason;
    }
    return snapshot;
  }

  /** Makes `globalState` hold this snapshot, unless it holds a save of a newer version. */
  async writeState(snapshot: Snapshot<State>): Promise<void> {
    const stored = this.storage.state.get(this.key);
    const sealed = seal(this.format, snapshot);
    const isNewer = Number(field(stored, 'version')) > this.format.version;
    if (!isNewer && field(stored, 'checksum') !== sealed.checksum) {
      this.lastSeenChecksum = sealed.checksum;
      await this.storage.state.update(this.key, sealed);
    }
  }

  /** Unlike `readAll`, it leaves a change from another window to be noticed. */
  private async othersInUse(): Promise<Snapshot<State>[]> {
    const inState = unseal(this.format, this.storage.state.get(this.key));
    const shown = typeof inState === 'object' ? inState : undefined;
    return [...(await this.folder.readAll(shown)), ...(shown ? [shown] : [])];
  }

  private async writeFile(snapshot: Snapshot<State>): Promise<void> {
    await this.folder.write(snapshot);
    this.ownFiles.push(snapshot);
    for (const old of this.ownFiles.splice(0, this.ownFiles.length - FILES_KEPT)) {
      await this.delete(old);
    }
  }

  private async readState(): Promise<Snapshot<State> | undefined> {
    const { storage, format, key } = this;
    const stored = storage.state.get(key);
    this.lastSeenChecksum = field(stored, 'checksum');
    const snapshot = stored === undefined ? undefined : unseal(format, stored);
    if (snapshot === 'newer') {
      storage.report({ kind: 'newer', game: format.game });
    } else if (snapshot === 'damaged') {
      const name = `${format.game}-state-${storage.clock.now()}.json`;
      await keepDamaged(storage, format.game, name, toBytes(stored), () =>
        storage.state.update(key, undefined),
      );
    }
    return typeof snapshot === 'object' ? snapshot : undefined;
  }
}

function field(value: unknown, name: string): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;
}
