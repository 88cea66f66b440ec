import { type Clock, Timer } from '../base/clock';

/** The keys have rested once twice the player's last gap has passed, within these bounds. */
const SHORTEST_REST_MS = 400;
const LONGEST_REST_MS = 700;
const REST_STEP_MS = 200;
/** A game that never appears must not keep the keys from the user. */
const LONGEST_HOLD_MS = 3000;

/** As the context key's value, it guards the keys of every game. */
export const ANY_GAME = 'any';

/**
 * Keeps game keys out of the user's work when the focus is not yet, or no longer, in the game. While
 * `recess.keyGuard` names a game, keybindings swallow its keys everywhere. It is set all the while
 * that keys are being pressed, since setting it once the focus has gone would be too late.
 */
export class KeyGuard {
  private readonly timer: Timer;
  /** It outlasts a rest, so that a key that was swallowed just then puts the guard up again. */
  private game: string | undefined;
  private published = '';
  private lastKeyAt = -Infinity;
  /** What is left of the rest after the last key. */
  private rest: { leftMs: number } | undefined;
  private readonly holds = new Set<object>();

  /** `setContext` settles once the window has taken the value. */
  constructor(
    private readonly clock: Clock,
    private readonly setContext: (key: string, value: string) => PromiseLike<unknown>,
  ) {
    this.timer = new Timer(clock);
  }

  /** A key was played in this game, or with no game named, was swallowed. */
  noteKey(game = this.game): void {
    const now = this.clock.elapsed();
    const gapMs = now - this.lastKeyAt;
    const restMs = gapMs > LONGEST_REST_MS ? 0 : Math.min(LONGEST_REST_MS, 2 * gapMs);
    this.lastKeyAt = now;
    this.game = game;
    this.rest = { leftMs: Math.max(SHORTEST_REST_MS, restMs) };
    this.countDown(this.rest);
  }

  /** A game has been asked for. The guard is up until the job is done, and any keys have rested. */
  holdDuring(job: Promise<unknown>): void {
    this.holds.add(job);
    this.game = ANY_GAME;
    this.publish();
    const release = (): void => {
      cancelLimit();
      this.holds.delete(job);
      this.publish();
    };
    const cancelLimit = this.clock.after(LONGEST_HOLD_MS, release);
    job.then(release, release);
  }

  /** The user has turned to something else, and means whatever they type next. */
  end(): void {
    this.game = undefined;
    this.rest = undefined;
    this.holds.clear();
    this.publish();
  }

  /** The window keeps a context key after the extension that set it has ended. */
  dispose(): void {
    this.timer.cancel();
    this.end();
  }

  /**
   * A window that stalls, as it does at a breakpoint, delivers no keys, and that is no rest. So each
   * step counts only once the window has answered.
   */
  private countDown(rest: { leftMs: number }): void {
    const stepMs = Math.min(REST_STEP_MS, rest.leftMs);
    const next = (): void => {
      if (this.rest === rest) {
        rest.leftMs -= stepMs;
        this.countDown(rest);
      }
    };
    if (stepMs > 0) {
      this.timer.start(stepMs, () => void this.send().then(next, next));
    } else {
      this.rest = undefined;
    }
    this.publish();
  }

  private publish(): void {
    const value = this.rest || this.holds.size > 0 ? (this.game ?? '') : '';
    if (value !== this.published) {
      this.published = value;
      void this.send();
    }
  }

  private send(): PromiseLike<unknown> {
    return this.setContext('recess.keyGuard', this.published);
  }
}
