import { Timer } from '../../base/clock';
import type { Storage } from './storage';

/** Long enough for the action to be drawn first, and short enough to be done before the next key. */
const DELAY_MS = 30;
/** From one write to the next, while actions come faster than that. */
const SPACING_MS = 100;
/** For what a game does by itself, which would otherwise keep the disk busy. */
const UNHURRIED_DELAY_MS = 800;
const RETRY_MS = 5000;

/** Turns many changes into few writes, and tries again after a write that was refused. */
export class Autosave {
  private readonly timer: Timer;
  private writing: Promise<void> | undefined;
  private dueAt = 0;
  private wroteAt = -Infinity;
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
    const spacedMs = this.wroteAt + SPACING_MS - this.storage.clock.elapsed();
    this.flushWithin(haste ? UNHURRIED_DELAY_MS : Math.max(DELAY_MS, spacedMs));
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
    this.wroteAt = this.storage.clock.elapsed();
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
