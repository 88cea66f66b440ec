import { type Clock, Timer } from './clock';

/** The rest that a long step has earned is spread: none is longer than a usual one by more than this. */
const LONGEST_REST = 1.25;
const MOST_REST_OWED_MS = 5000;
const STEPS_REMEMBERED = 9;
/** A step that is late keeps the beat, but only this far: lost time is not made up. */
const LONGEST_LAG_MS = 50;

export interface PacedJob {
  /** The time from one step to the next. 0 goes flat out, and nothing means that no step is wanted. */
  intervalMs(): number | undefined;
  /** It must not reject. */
  step(): Promise<void>;
}

/** Takes a job's steps one at a time, on a beat, and rests between them while the user's work runs. */
export class Pacer {
  private readonly timer: Timer;
  private isStepping = false;
  private lastBeatAt = -Infinity;
  private restsUntil = 0;
  private restOwedMs = 0;
  private recentStepsMs: number[] = [];

  constructor(
    private readonly clock: Clock,
    private readonly courtesy: { readonly shareOfACore: number },
    private readonly job: PacedJob,
  ) {
    this.timer = new Timer(clock);
  }

  /** As `update`, with the next step due at once. */
  restart(): void {
    this.lastBeatAt = -Infinity;
    this.update();
  }

  /** Call it whenever the job's interval may have changed. */
  update(): void {
    this.timer.cancel();
    const intervalMs = this.job.intervalMs();
    if (intervalMs === undefined || this.isStepping) {
      return;
    }
    const beatAt = intervalMs > 0 ? this.lastBeatAt + intervalMs : undefined;
    const waitMs = Math.max(beatAt ?? 0, this.restsUntil) - this.clock.elapsed();
    if (waitMs < 1) {
      void this.step(beatAt);
    } else {
      this.timer.start(waitMs, () => void this.step(beatAt));
    }
  }

  private async step(beatAt: number | undefined): Promise<void> {
    const startedAt = this.clock.elapsed();
    if (beatAt !== undefined) {
      this.lastBeatAt = startedAt - beatAt < LONGEST_LAG_MS ? beatAt : startedAt;
    }
    this.isStepping = true;
    await this.job.step();
    this.isStepping = false;
    this.restsUntil = this.clock.elapsed() + this.restAfter(this.clock.elapsed() - startedAt);
    this.update();
  }

  private restAfter(stepMs: number): number {
    const restPerWork = 1 / this.courtesy.shareOfACore - 1;
    this.recentStepsMs = [stepMs, ...this.recentStepsMs].slice(0, STEPS_REMEMBERED);
    const inOrder = this.recentStepsMs.toSorted((one, other) => one - other);
    const usualMs = inOrder[(inOrder.length - 1) >> 1]!;
    const owedMs = Math.min(MOST_REST_OWED_MS, this.restOwedMs + stepMs * restPerWork);
    const restMs = Math.min(owedMs, LONGEST_REST * usualMs * restPerWork);
    this.restOwedMs = restPerWork > 0 ? owedMs - restMs : 0;
    return restMs;
  }
}
