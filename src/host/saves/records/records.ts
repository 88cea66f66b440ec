import type { Transferable } from '../transfer/archive';
import { Autosave } from '../store/autosave';
import { readCurrent, writeCurrent } from '../transfer/exportedSaves';
import { isSameJson } from '../../../protocol/json';
import { LiveSnapshots } from '../store/liveSnapshots';
import type { SaveFormat, Snapshot } from '../store/snapshot';
import type { Storage } from '../store/storage';
import {
  RecordBook,
  countedResults,
  keyOf,
  merged,
  type Result,
  type Tally,
  tallyOf,
} from './tallies';

export interface RecordsFormat {
  /** The name of its saves, which no game may have. */
  game: string;
  /** Older results are kept only as sums. */
  resultsKept: number;
}

/** The results of a game. Every read merges all copies, so no window can undo another's. */
export class Records implements Transferable {
  private book: RecordBook = { results: {}, totals: {} };
  private readonly saveFormat: SaveFormat<RecordBook>;
  private readonly live: LiveSnapshots<RecordBook>;
  private readonly autosave: Autosave;

  constructor(
    private readonly storage: Storage,
    private readonly format: RecordsFormat,
  ) {
    const { game } = format;
    this.saveFormat = { game, version: 3, schema: RecordBook };
    this.live = new LiveSnapshots(storage, this.saveFormat);
    this.autosave = new Autosave(storage, game, () => this.write());
  }

  tally(table: string, isAssisted: boolean): Tally {
    return tallyOf(this.book, keyOf(table, isAssisted));
  }

  /** The part of a game that was played without help, if it is among the recent results. */
  unaidedResultOf(id: string): Result | undefined {
    return this.book.results[id];
  }

  /** The first ending of a run, if it is among the recent results. */
  endingOf(id: string): Result | undefined {
    const key = Object.keys(this.book.results).find((other) => other.startsWith(`${id}@`));
    return key === undefined ? undefined : this.book.results[key];
  }

  /** Oldest first. */
  recent(table: string, isAssisted: boolean): Result[] {
    return countedResults(this.book).filter(
      (result) => result.table === table && result.isAssisted === isAssisted,
    );
  }

  report(id: string, result: Omit<Result, 'origin'> & { origin?: string }): void {
    const before = this.book;
    const results = { [id]: { origin: this.storage.installationId, ...result } };
    this.merge({ results, totals: {} });
    if (!isSameJson(this.book, before)) {
      this.autosave.request();
    }
  }

  /**
   * Settings Sync overwrites the copy in `globalState`. What it brought must reach a file before
   * it does so again, and what it wiped must be put back for the other machines.
   */
  async refresh(): Promise<void> {
    const stored = await this.mergeStored();
    const isWhole = ({ state }: Snapshot<RecordBook>): boolean => isSameJson(state, this.book);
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

  private merge(book: RecordBook): void {
    this.book = merged(this.book, book, this.format.resultsKept);
  }

  private async mergeStored(): Promise<Snapshot<RecordBook>[]> {
    const snapshots = await this.live.readAll();
    snapshots.forEach(({ state }) => this.merge(state));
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
