/** Leaves most of the 250 ms that may pass between an action and its write. */
const DELAY_MS = 100;
/** For what a game does by itself, which would otherwise keep the disk busy. */
const UNHURRIED_DELAY_MS = 800;
const RETRY_MS = 5000;

export interface AutosaveTarget {
  write(): Promise<void>;
  onFailure(cause: unknown): void;
  onRecovery(): void;
}

/** Turns many changes into few writes, and tries again after a write that was refused. */
export class Autosave {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;
  private writing: Promise<void> | undefined;
  private dueAt = 0;
  private isDirty = false;
  private isFailing = false;

  constructor(private readonly target: AutosaveTarget) {}

  request(haste?: 'unhurried'): void {
    const delayMs = haste ? UNHURRIED_DELAY_MS : DELAY_MS;
    this.isDirty = true;
    clearTimeout(this.retryTimer);
    if (!this.timer || performance.now() + delayMs < this.dueAt) {
      clearTimeout(this.timer);
      this.dueAt = performance.now() + delayMs;
      this.timer = setTimeout(() => void this.flush(), delayMs);
    }
  }

  /** Never rejects. Gives false when something is still unwritten because storage refused it. */
  async flush(): Promise<boolean> {
    while (this.writing) {
      await this.writing;
    }
    this.cancelTimers();
    if (this.isDirty) {
      this.writing = this.write().finally(() => (this.writing = undefined));
      await this.writing;
    }
    return !this.isFailing;
  }

  dispose(): void {
    this.cancelTimers();
  }

  private async write(): Promise<void> {
    this.isDirty = false;
    try {
      await this.target.write();
      if (this.isFailing) {
        this.isFailing = false;
        this.target.onRecovery();
      }
    } catch (cause) {
      this.isDirty = true;
      this.isFailing = true;
      this.target.onFailure(cause);
      this.retryTimer = setTimeout(() => void this.flush(), RETRY_MS);
    }
  }

  private cancelTimers(): void {
    clearTimeout(this.timer);
    clearTimeout(this.retryTimer);
    this.timer = undefined;
  }
}
