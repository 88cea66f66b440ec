import type { Storage } from '../store/storage';
import { MergedBook } from './mergedBook';
import {
  countedResults,
  keyOf,
  merged,
  RecordBook,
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

/** The results of a game. */
export class Records extends MergedBook<RecordBook> {
  constructor(storage: Storage, { game, resultsKept }: RecordsFormat) {
    super(
      storage,
      { game, version: 3, schema: RecordBook },
      { results: {}, totals: {} },
      (first, second) => merged(first, second, resultsKept),
    );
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
    const results = { [id]: { origin: this.storage.installationId, ...result } };
    this.add({ results, totals: {} });
  }
}
