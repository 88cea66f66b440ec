import { DEFAULT_PACE, type Pace, PACES } from '../../../protocol/2048/panel';
import { restAfter } from '../../waiting/courtesy';

/** Ticks that come late are made up for, but only this far. */
const LONGEST_LAG_MS = 50;

/** Takes a step again and again, at a pace that the user sets, until a step gives false. */
export class Ticker {
  pace: Pace = DEFAULT_PACE;
  private current: { wake(): void } | undefined;

  constructor(private readonly isWorkRunning: () => boolean) {}

  get isRunning(): boolean {
    return this.current !== undefined;
  }

  /** Settles once it has stopped. A step is told whether it is still wanted. */
  async run(step: (isWanted: () => boolean) => Promise<boolean>): Promise<void> {
    const run = { wake: () => {} };
    const isWanted = (): boolean => this.current === run;
    this.stop();
    this.current = run;
    try {
      for (let dueAt = performance.now(); isWanted();) {
        const startedAt = performance.now();
        if (!(await step(isWanted))) {
          break;
        }
        const now = performance.now();
        const earliest =
          now + (this.isWorkRunning() ? restAfter(now - startedAt) : -LONGEST_LAG_MS);
        dueAt = Math.max(dueAt + 1000 / this.pace, earliest);
        await new Promise<void>((resolve) => {
          run.wake = resolve;
          setTimeout(resolve, dueAt - performance.now());
        });
        dueAt = Math.min(dueAt, performance.now());
      }
    } finally {
      this.current = isWanted() ? undefined : this.current;
    }
  }

  stop(): void {
    this.current?.wake();
    this.current = undefined;
  }

  shiftPace(notches: -1 | 1): void {
    this.pace = PACES[PACES.indexOf(this.pace) + notches] ?? this.pace;
  }
}
