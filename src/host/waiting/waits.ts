import { createNanoEvents } from 'nanoevents';
import type { Clock } from '../base/clock';
import { type Result, Wait, type WaitDetails } from './wait';

/** A wait has ended, or has begun to need the user. */
export interface Notice extends Result {
  key: unknown;
  wait: Wait;
  /** How long it had been working. */
  durationMs: number;
}

interface WaitEvents {
  changed(): void;
  started(wait: Wait): void;
  stopped(notice: Notice): void;
  /** What was last said under this key no longer holds. */
  outdated(key: unknown): void;
}

/** The waits under way, each under a key of its source's. Sources know nothing of games. */
export class Waits {
  readonly events = createNanoEvents<WaitEvents>();
  private readonly byKey = new Map<unknown, Wait>();
  private readonly workingSince = new WeakMap<Wait, number>();

  constructor(private readonly clock: Clock) {}

  /** Oldest first. */
  get all(): Wait[] {
    return [...this.byKey.values()];
  }

  /** Those worth showing: whatever needs the user, longest first, and then the rest, newest first. */
  get listed(): Wait[] {
    const asking = this.all.filter(({ needsYou }) => needsYou);
    const working = this.all.filter(({ needsYou, isIdle }) => !needsYou && !isIdle);
    return [...asking.sort((one, other) => one.askedAt! - other.askedAt!), ...working.reverse()];
  }

  get(key: unknown): Wait | undefined {
    return this.byKey.get(key);
  }

  start(key: unknown, details: WaitDetails): void {
    const wait = new Wait(this.clock, details, () => this.events.emit('changed'));
    this.forget(key);
    this.byKey.set(key, wait);
    this.workingSince.set(wait, wait.startedAt);
    this.events.emit('outdated', key);
    this.events.emit('started', wait);
    this.events.emit('changed');
  }

  /** The work stands still until the user answers it. */
  ask(key: unknown, byHand?: Result['byHand']): void {
    const wait = this.byKey.get(key);
    if (wait && !wait.needsYou) {
      wait.askedAt = this.clock.now();
      this.announce(key, wait, { outcome: 'needsYou', byHand });
      this.events.emit('changed');
    }
  }

  /** It works again, or still. */
  resume(key: unknown): void {
    const wait = this.byKey.get(key);
    wait?.noteActivity();
    if (wait?.needsYou) {
      wait.askedAt = undefined;
      this.workingSince.set(wait, this.clock.now());
      this.events.emit('outdated', key);
      this.events.emit('changed');
    }
  }

  /** A second call for the same wait does nothing. */
  end(key: unknown, result: Result): void {
    const wait = this.byKey.get(key);
    if (wait) {
      this.forget(key);
      this.announce(key, wait, result);
    }
  }

  /** Forgets the wait without showing a banner. */
  forget(key: unknown): void {
    const wait = this.byKey.get(key);
    if (wait) {
      wait.dispose();
      this.byKey.delete(key);
      if (wait.needsYou) {
        this.events.emit('outdated', key);
      }
      this.events.emit('changed');
    }
  }

  dispose(): void {
    this.all.forEach((wait) => wait.dispose());
  }

  private announce(key: unknown, wait: Wait, result: Result): void {
    const since = result.outcome === 'needsYou' ? this.workingSince.get(wait)! : wait.startedAt;
    this.events.emit('stopped', { ...result, key, wait, durationMs: this.clock.now() - since });
  }
}
