import type { Clock } from './clock';

/** A longer gap between moves means that the player has turned to something else. */
const LONGEST_THOUGHT_MS = 30_000;

/** Playing time. It needs no timer: it is worked out when asked for. */
export class PlayTime {
  private lastMoveAt: number | undefined;

  constructor(
    private readonly clock: Clock,
    private bankedMs: number,
  ) {}

  get elapsedMs(): number {
    return this.bankedMs + this.sinceLastMove();
  }

  /** How much longer it runs if no move follows. */
  get runsForMs(): number {
    return this.lastMoveAt === undefined ? 0 : LONGEST_THOUGHT_MS - this.sinceLastMove();
  }

  noteMove(): void {
    this.stop();
    this.lastMoveAt = this.clock.elapsed();
  }

  /** Gives whether it had been started. */
  stop(): boolean {
    const wasStarted = this.lastMoveAt !== undefined;
    this.bankedMs = this.elapsedMs;
    this.lastMoveAt = undefined;
    return wasStarted;
  }

  private sinceLastMove(): number {
    const since = this.lastMoveAt === undefined ? 0 : this.clock.elapsed() - this.lastMoveAt;
    return Math.min(LONGEST_THOUGHT_MS, Math.round(since));
  }
}
