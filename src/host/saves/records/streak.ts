import { STREAK_RECORDS, type Storage } from '../store/storage';
import { Records } from './records';

const TABLE = 'daily';
const DAY_MS = 86_400_000;
/** Each day holds the length of its streak, so older ones are not needed. */
const DAYS_KEPT = 30;

/** The days in a row on which a daily game, of any kind, was played. */
export class Streak {
  readonly records: Records;

  constructor(storage: Storage) {
    this.records = new Records(storage, { game: STREAK_RECORDS, resultsKept: DAYS_KEPT });
  }

  /** `date` is as 2026-12-25. */
  async noteDay(date: string): Promise<void> {
    if (!this.records.unaidedResultOf(date)) {
      await this.records.refresh();
      const startedAt = Date.parse(date);
      const score = this.lengthUpTo(startedAt - DAY_MS) + 1;
      this.records.report(date, {
        table: TABLE,
        isAssisted: false,
        stands: true,
        startedAt,
        score,
        peak: 0,
      });
    }
  }

  /** A streak stands until a whole day has passed without play. */
  async lengthOn(today: string): Promise<number> {
    await this.records.refresh();
    return this.lengthUpTo(Date.parse(today)) || this.lengthUpTo(Date.parse(today) - DAY_MS);
  }

  /** A day that came later from another machine may have joined two streaks, so it counts back. */
  private lengthUpTo(day: number): number {
    const result = this.records.recent(TABLE, false).find(({ startedAt }) => startedAt === day);
    return result ? Math.max(result.score, this.lengthUpTo(day - DAY_MS) + 1) : 0;
  }
}
