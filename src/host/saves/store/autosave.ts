import { Timer } from '../../base/clock';
import type { Storage } from './storage';

/** Leaves most of the 250 ms that may pass between an action and its write. */
const DELAY_MS = 100;
/** For what a game does by itself, which would otherwise keep the disk busy. */
const UNHURRIED_DELAY_MS = 800;
const RETRY_MS = 5000;

/** Turns many changes into few writes, and tries again after a write that was refused. */
export class Autosave {
  private readonly timer: Timer;
  private writing: Promise<void> | undefined;
  private dueAt = 0;
  private isDirty = false;
  private isFailing = false;

  constructor(
    private readonly storage: Storage,
    private readonly game: string,
    private readonly save: () => Promise<void>,
  ) {
    this.timer = new Timer(storage.clock);
  }

  request(haste?: 'unhurried'): void {
    this.isDirty = true;
    this.flushWithin(haste ? UNHURRIED_DELAY_MS : DELAY_MS);
  }

  /** Never rejects. Gives false when something is still unwritten because storage refused it. */
  async flush(): Promise<boolean> {
    while (this.writing) {
      await this.writing;
    }
    this.timer.cancel();
    if (this.isDirty) {
      this.writing = this.write().finally(() => (this.writing = undefined));
      await this.writing;
    }
    return !this.isFailing;
  }

  dispose(): void {
    this.timer.cancel();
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
      this.flushWithin(RETRY_MS);
    }
  }

  private flushWithin(delayMs: number): void {
    const dueAt = this.storage.clock.elapsed() + delayMs;
    if (!this.timer.isPending || dueAt < this.dueAt) {
      this.dueAt = dueAt;
      this.timer.start(delayMs, () => void this.flush());
    }
  }
}
