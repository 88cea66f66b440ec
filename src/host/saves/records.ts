import type { Transferable } from './archive';
import { Autosave } from './autosave';
import { readHoldings, writeHoldings } from './holdings';
import { LiveSnapshots } from './liveSnapshots';
import type { SaveFormat, Snapshot } from './snapshot';
import type { Storage } from './storage';
import { Book, isSameBook, keyOf, merged, type Result, type Tally, tallyOf } from './tallies';

export interface RecordsFormat {
  /** The name of its saves, which no game may have. */
  game: string;
  /** Older results are kept only as sums. */
  resultsKept: number;
}

/** The results of a game. Every read merges all copies, so no window can undo another's. */
export class Records implements Transferable {
  private book: Book = { results: {}, totals: {} };
  private readonly saveFormat: SaveFormat<Book>;
  private readonly live: LiveSnapshots<Book>;
  private readonly autosave: Autosave;

  constructor(
    private readonly storage: Storage,
    private readonly format: RecordsFormat,
  ) {
    const { game } = format;
    this.saveFormat = { game, version: 2, schema: Book };
    this.live = new LiveSnapshots(storage, this.saveFormat);
    this.autosave = new Autosave(storage, game, () => this.write());
  }

  tally(table: string, isAssisted: boolean): Tally {
    return tallyOf(this.book, keyOf(table, isAssisted));
  }

  /** Whether it is among the recent results. */
  has(id: string): boolean {
    return id in this.book.results;
  }

  /** The installation that played it, if it is among the recent results. */
  originOf(id: string): string | undefined {
    return this.book.results[id]?.origin;
  }

  /** Oldest first. */
  recent(table: string, isAssisted: boolean): Result[] {
    return Object.values(this.book.results)
      .filter((result) => result.table === table && result.isAssisted === isAssisted)
      .sort((first, second) => first.startedAt - second.startedAt);
  }

  report(id: string, result: Omit<Result, 'origin'> & { origin?: string }): void {
    const before = JSON.stringify(this.book);
    // Playing on with help from a game that stands is another game.
    const key = result.isAssisted && this.book.results[id]?.stands ? `${id}-assisted` : id;
    const results = { [key]: { origin: this.storage.installationId, ...result } };
    this.merge({ results, totals: {} });
    if (JSON.stringify(this.book) !== before) {
      this.autosave.request();
    }
  }

  /**
   * Settings Sync overwrites the copy in `globalState`. What it brought must reach a file before
   * it does so again, and what it wiped must be put back for the other machines.
   */
  async refresh(): Promise<void> {
    const stored = await this.mergeStored();
    const isWhole = ({ state }: Snapshot<Book>): boolean => isSameBook(state, this.book);
    // The copy in `globalState` comes last.
    const last = stored.pop();
    if (last && !(isWhole(last) && stored.some(isWhole))) {
      this.autosave.request();
    }
  }

  async exportTo(archive: Storage): Promise<void> {
    await this.mergeStored();
    await writeHoldings(archive, this.saveFormat, { current: { state: this.book }, shelved: [] });
  }

  async readImport(archive: Storage): Promise<() => Promise<number>> {
    const { current } = await readHoldings(archive, this.saveFormat);
    return async () => {
      await this.mergeStored();
      if (current) {
        this.merge(current.state);
        this.autosave.request();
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

  private merge(book: Book): void {
    this.book = merged(this.book, book, this.format.resultsKept);
  }

  private async mergeStored(): Promise<Snapshot<Book>[]> {
    const snapshots = await this.live.readAll();
    snapshots.forEach(({ state }) => this.merge(state));
    return snapshots;
  }

  private async write(): Promise<void> {
    const stored = await this.mergeStored();
    await this.live.write({ state: this.book }, []);
    for (const snapshot of stored.filter(({ window }) => window !== this.storage.windowId)) {
      await this.live.folder.delete(snapshot);
    }
  }
}
