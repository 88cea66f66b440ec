/** All that the host knows of time. A test hands in a fake one. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Milliseconds that never go back, for measuring. */
  elapsed(): number;
  /** Gives the function that cancels the job. */
  after(milliseconds: number, job: () => void): () => void;
}

export const SYSTEM_CLOCK: Clock = {
  now: () => Date.now(),
  elapsed: () => performance.now(),
  after(milliseconds, job) {
    const timer = setTimeout(job, milliseconds);
    return () => clearTimeout(timer);
  },
};

/** Runs at most one job later. Starting it again replaces the job that was waiting. */
export class Timer {
  private cancelJob: (() => void) | undefined;

  constructor(private readonly clock: Clock) {}

  get isPending(): boolean {
    return this.cancelJob !== undefined;
  }

  start(milliseconds: number, job: () => void): void {
    this.cancel();
    this.cancelJob = this.clock.after(milliseconds, () => {
      this.cancelJob = undefined;
      job();
    });
  }

  cancel(): void {
    this.cancelJob?.();
    this.cancelJob = undefined;
  }
}
