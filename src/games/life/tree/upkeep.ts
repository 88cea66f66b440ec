import type { Machine, TreeKernel } from '../kernels';

/** Each is about a millisecond of work. */
const TABLE_BYTES_A_PIECE = 2 ** 19;
const SQUARES_A_PIECE = 8192;

interface Square {
  root: number;
  level: number;
}

/**
 * Growing a store's table and collecting its garbage, which take too long to do at once. Meanwhile
 * the squares that are kept can be read, but none can be made.
 */
export class Upkeep {
  /** The records that the last collection left. */
  liveRecords = 0;
  private job: Generator<void> | undefined;

  constructor(
    private readonly kernel: TreeKernel,
    private readonly machine: Machine,
  ) {}

  get isUnderWay(): boolean {
    return this.job !== undefined;
  }

  startGrowth(): void {
    this.finish();
    this.kernel.startGrowth();
    this.job = this.workOnTable();
  }

  /** Grows the table now if so many more records would make it grow all at once. */
  expect(records: number): void {
    if (!this.job && this.kernel.recordsUntilGrowth() < records) {
      this.startGrowth();
    }
  }

  /** Every square but these and their parts is void from now on. */
  startCollection(kept: Square[], keepsResults: boolean): void {
    this.finish();
    this.kernel.forgetEverything();
    this.job = this.collect(kept, keepsResults);
  }

  /** It always does some of the work, if there is any. */
  workUntil(deadline: number): void {
    while (this.job) {
      this.job = this.job.next().done ? undefined : this.job;
      if (this.job && this.machine.now() > deadline) {
        return;
      }
    }
  }

  finish(): void {
    this.workUntil(Infinity);
  }

  private *workOnTable(): Generator<void> {
    while (!this.kernel.workOnTable(TABLE_BYTES_A_PIECE)) {
      yield;
    }
  }

  private *collect(kept: Square[], keepsResults: boolean): Generator<void> {
    const { kernel } = this;
    yield* this.workOnTable();
    for (const { root, level } of kept) {
      kernel.keep(root, level);
      do {
        yield;
      } while (!kernel.keepSome(SQUARES_A_PIECE, keepsResults));
    }
    this.liveRecords = kernel.recordCount();
  }
}
