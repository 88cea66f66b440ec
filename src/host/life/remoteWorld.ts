import type {
  LifeWorker,
  Method,
  Replaced,
  Source,
  Summary,
  WorkerEdit,
} from '../../protocol/life/worker';
import { Serial } from '../serial';
import { type Answer as AnswerOf, WorkerClient, WorkerDied } from '../workerClient';

type Client = WorkerClient<LifeWorker>;
type Answer<Name extends Method> = AnswerOf<LifeWorker, Name>;

/** A world as gzipped macrocell. */
export interface PackedWorld {
  bytes: Uint8Array;
  summary: Summary;
}

/** The methods that leave the world as it is. */
type Query = Extract<
  Method,
  'bounds' | 'preview' | 'copy' | 'write' | 'rewrite' | 'beginInquiry' | 'inquire' | 'endInquiry'
>;

/** A worker that nothing has called for this long is ended, even while its world is shown. */
const IDLE_MS = 60_000;

/** A world that lives in a worker while it is used, and as its last packed copy otherwise. */
export class RemoteWorld {
  /** Its generation is always current. Its population is that of the last look. */
  summary: Summary | undefined;
  isDisposed = false;
  private readonly calls = new Serial();
  private worker: Client | undefined;
  private isOpenInWorker = false;
  private packed: PackedWorld | undefined;
  private isPackedStale = false;
  private idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly workerFile: string,
    private readonly memoryLimit: () => number,
  ) {}

  /** Takes a packed world. The worker hears of it when it is next needed. */
  restore(packed: PackedWorld): Promise<void> {
    return this.calls.run(() => this.fallBackTo(packed));
  }

  /** Starts the worker ahead of need. If that fails, so will the next call, which reports it. */
  warmUp(): void {
    const warm = (): Promise<void> => Promise.resolve();
    (this.packed ? this.withWorld(warm) : this.withWorker(warm)).catch(() => undefined);
  }

  open(source: Source): Promise<Replaced> {
    return this.withWorker(async (worker) => {
      const replaced = await worker.call('open', source, this.memoryLimit());
      this.isOpenInWorker = true;
      this.noteChange(replaced.summary);
      return replaced;
    });
  }

  remake<Name extends 'changeRule' | 'scatter'>(
    method: Name,
    ...args: Parameters<LifeWorker[Name]>
  ): Promise<Replaced> {
    return this.withWorld(async (worker) => {
      const replaced = await worker.call(method, ...args);
      this.noteChange(replaced.summary);
      return replaced;
    });
  }

  edit(edit: WorkerEdit): Promise<boolean> {
    return this.withWorld(async (worker) => {
      const hasChanged = await worker.call('edit', edit);
      this.isPackedStale ||= hasChanged;
      return hasChanged;
    });
  }

  /** `targetFrom` is asked when the call's turn comes, so that it sees the world it will move. */
  advance(targetFrom: (generation: bigint) => bigint): Promise<Answer<'advance'>> {
    return this.withWorld(async (worker, summary) => {
      this.isPackedStale = true;
      const advanced = await worker.call('advance', targetFrom(summary.generation));
      this.summary = { ...summary, generation: advanced.generation };
      return advanced;
    });
  }

  /** Goes back to the target or to before it. `origin` is for when the worker knows no way. */
  rewind(target: bigint, origin: PackedWorld): Promise<void> {
    return this.calls.run(async () => {
      const { worker, summary, isOpenInWorker } = this;
      const generation = isOpenInWorker
        ? await this.guarded(async () => worker?.call('rewind', target))
        : undefined;
      if (summary && generation !== undefined) {
        this.noteChange({ ...summary, generation });
      } else {
        this.fallBackTo(origin);
      }
    });
  }

  ask<Name extends Query>(
    method: Name,
    ...args: Parameters<LifeWorker[Name]>
  ): Promise<Answer<Name>> {
    return this.withWorld((worker) => worker.call(method, ...args));
  }

  look(...args: Parameters<LifeWorker['look']>): Promise<Answer<'look'>> {
    return this.withWorld(async (worker) => {
      const seen = await worker.call('look', ...args);
      this.summary = seen.summary;
      return seen;
    });
  }

  /** Waits for the calls under way, after which the summary is up to date. */
  settle(): Promise<void> {
    return this.calls.run(() => undefined);
  }

  pack(): Promise<PackedWorld | undefined> {
    return this.calls.run(() => this.guarded(() => this.packIfStale()));
  }

  /** Packs the world and ends its worker. */
  release(): Promise<void> {
    return this.calls.run(async () => {
      await this.guarded(() => this.packIfStale());
      this.stopWorker();
    });
  }

  /** The calls under way, and any later ones, fail as if the worker had died. */
  dispose(): void {
    this.isDisposed = true;
    this.stopWorker();
  }

  private stopWorker(): void {
    clearTimeout(this.idleTimer);
    this.worker?.stop();
    this.worker = undefined;
    this.isOpenInWorker = false;
  }

  private async packIfStale(): Promise<PackedWorld | undefined> {
    if (this.isPackedStale && this.worker) {
      this.packed = await this.worker.call('write', 'macrocell', true);
      this.summary = this.packed.summary;
      this.isPackedStale = false;
    }
    return this.packed;
  }

  private noteChange(summary: Summary): void {
    this.summary = summary;
    this.isPackedStale = true;
  }

  private fallBackTo(packed: PackedWorld | undefined): void {
    this.packed = packed;
    this.summary = packed?.summary;
    this.isPackedStale = false;
    this.isOpenInWorker = false;
  }

  private withWorld<Result>(
    use: (worker: Client, summary: Summary) => Promise<Result>,
  ): Promise<Result> {
    return this.withWorker(async (worker) => {
      if (!this.isOpenInWorker && this.packed) {
        await worker.call('open', { kind: 'packed', bytes: this.packed.bytes }, this.memoryLimit());
        this.isOpenInWorker = true;
      }
      if (!this.summary) {
        throw new Error('No world is open.');
      }
      return use(worker, this.summary);
    });
  }

  private withWorker<Result>(use: (worker: Client) => Promise<Result>): Promise<Result> {
    return this.calls.run(() => {
      if (this.isDisposed) {
        throw new WorkerDied('closed');
      }
      clearTimeout(this.idleTimer);
      // If it cannot be packed the worker stays, and the next save reports why.
      this.idleTimer = setTimeout(() => void this.release().catch(() => undefined), IDLE_MS);
      return this.guarded(() => use((this.worker ??= new WorkerClient(this.workerFile))));
    });
  }

  private async guarded<Result>(job: () => Promise<Result>): Promise<Result> {
    try {
      return await job();
    } catch (error) {
      if (error instanceof WorkerDied) {
        this.stopWorker();
        this.fallBackTo(this.packed);
      }
      throw error;
    }
  }
}
