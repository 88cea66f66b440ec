import { isSameJson } from '../../../protocol/json';
import { Autosave } from '../store/autosave';
import { LiveSnapshots } from '../store/liveSnapshots';
import type { SaveFormat, Snapshot } from '../store/snapshot';
import type { Storage } from '../store/storage';
import type { Transferable } from '../transfer/archive';
import { readCurrent, writeCurrent } from '../transfer/exportedSaves';

/** What is stored beside a game's saves, as those who look after it see it. */
export type KeptBook = Pick<MergedBook<unknown>, keyof MergedBook<unknown>>;

/** Something that all windows and machines add to. Every read merges all copies, so none can undo another's. */
export class MergedBook<Book> implements Transferable {
  private readonly live: LiveSnapshots<Book>;
  private readonly autosave: Autosave;

  /** `merged` must give the same book in any order, however often. */
  constructor(
    protected readonly storage: Storage,
    private readonly saveFormat: SaveFormat<Book>,
    protected book: Book,
    private readonly merged: (first: Book, second: Book) => Book,
  ) {
    this.live = new LiveSnapshots(storage, saveFormat);
    this.autosave = new Autosave(storage, saveFormat.game, () => this.write());
  }

  /**
   * Settings Sync overwrites the copy in `globalState`. What it brought must reach a file before
   * it does so again, and what it wiped must be put back for the other machines.
   */
  async refresh(): Promise<void> {
    const stored = await this.mergeStored();
    const isWhole = ({ state }: Snapshot<Book>): boolean => isSameJson(state, this.book);
    // The copy in `globalState` comes last.
    const last = stored.pop();
    if (last && !(isWhole(last) && stored.some(isWhole))) {
      this.autosave.request();
    }
  }

  async exportTo(archive: Storage): Promise<void> {
    await this.mergeStored();
    await writeCurrent(archive, this.saveFormat, { state: this.book });
  }

  async readImport(archive: Storage): Promise<() => Promise<number>> {
    const current = await readCurrent(archive, this.saveFormat);
    return async () => {
      await this.mergeStored();
      if (current) {
        this.add(current.state);
      }
      return 0;
    };
  }

  flush(): Promise<boolean> {
    return this.autosave.flush();
  }

  dispose(): void {
    this.autosave.dispose();
  }

  protected add(part: Book): void {
    const before = this.book;
    this.book = this.merged(before, part);
    if (!isSameJson(this.book, before)) {
      this.autosave.request();
    }
  }

  private async mergeStored(): Promise<Snapshot<Book>[]> {
    const snapshots = await this.live.readAll();
    snapshots.forEach(({ state }) => (this.book = this.merged(this.book, state)));
    return snapshots;
  }

  private async write(): Promise<void> {
    const stored = await this.mergeStored();
    await this.live.write({ state: this.book }, []);
    for (const snapshot of stored.filter(({ window }) => window !== this.storage.windowId)) {
      await this.live.delete(snapshot);
    }
  }
}
