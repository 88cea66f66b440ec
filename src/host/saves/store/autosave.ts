import type { Storage } from './storage';

/** Leaves most of the 250 ms that may pass between an action and its write. */
const DELAY_MS = 100;
/** For what a game does by itself, which would otherwise keep the disk busy. */
const UNHURRIED_DELAY_MS = 800;
const RETRY_MS = 5000;

/** Turns many changes into few writes, and tries again after a write that was refused. */
export class Autosave {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;
  private writing: Promise<void> | undefined;
  private dueAt = 0;
  private isDirty = false;
  private isFailing = false;

  constructor(
    private readonly storage: Storage,
    private readonly game: string,
    private readonly save: () => Promise<void>,
  ) {}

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
      await this.save();
      if (this.isFailing) {
        this.isFailing = false;
        this.storage.report({ kind: 'writeRecovered', game: this.game });
      }
    } catch (cause) {
      this.isDirty = true;
      this.isFailing = true;
      this.storage.report({ kind: 'writeFailed', game: this.game, cause });
      this.retryTimer = setTimeout(() => void this.flush(), RETRY_MS);
    }
  }

  private cancelTimers(): void {
    clearTimeout(this.timer);
    clearTimeout(this.retryTimer);
    this.timer = undefined;
  }
}
