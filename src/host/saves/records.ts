import * as v from 'valibot';
import { Autosave } from './autosave';
import { LiveSnapshots } from './liveSnapshots';
import type { SaveFormat, Snapshot } from './snapshot';
import type { Storage } from './storage';

const RecordsState = v.object({ bests: v.record(v.string(), v.number()) });
type RecordsState = v.InferOutput<typeof RecordsState>;

const FORMAT: SaveFormat<RecordsState> = { game: 'records', version: 1, schema: RecordsState };

/** Personal bests. Every read merges all copies by maximum, so no window can lower one. */
export class Records {
  private readonly bests = new Map<string, number>();
  private readonly live: LiveSnapshots<RecordsState>;
  private readonly autosave: Autosave;

  constructor(private readonly storage: Storage) {
    const { game } = FORMAT;
    this.live = new LiveSnapshots(storage, FORMAT);
    this.autosave = new Autosave({
      write: () => this.write(),
      onFailure: (cause) => storage.report({ kind: 'writeFailed', game, cause }),
      onRecovery: () => storage.report({ kind: 'writeRecovered', game }),
    });
  }

  best(key: string): number {
    return this.bests.get(key) ?? 0;
  }

  offer(key: string, value: number): void {
    if (value > this.best(key)) {
      this.bests.set(key, value);
      this.autosave.request();
    }
  }

  async refresh(): Promise<void> {
    await this.mergeStored();
  }

  flush(): Promise<boolean> {
    return this.autosave.flush();
  }

  dispose(): void {
    this.autosave.dispose();
  }

  private async mergeStored(): Promise<Snapshot<RecordsState>[]> {
    const snapshots = await this.live.readAll();
    for (const [key, value] of snapshots.flatMap(({ state }) => Object.entries(state.bests))) {
      this.bests.set(key, Math.max(value, this.best(key)));
    }
    return snapshots;
  }

  private async write(): Promise<void> {
    const merged = await this.mergeStored();
    await this.live.write({ state: { bests: Object.fromEntries(this.bests) } }, []);
    for (const snapshot of merged.filter(({ window }) => window !== this.storage.windowId)) {
      await this.live.folder.delete(snapshot);
    }
  }
}
