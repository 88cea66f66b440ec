// What the user is waiting for. Labels stay in memory: they may be command lines with secrets.
import { createNanoEvents } from 'nanoevents';
import type { Clock } from '../base/clock';

/** Nobody waited for anything shorter, so it gets no banner. */
export const SHORTEST_REPORTED_MS = 5000;
const LONGEST_LABEL = 200;
/** What a shell or Windows reports for Ctrl+C, and a shell for Ctrl+Z. */
const INTERRUPTIONS = [130, 146, 148, 0xc000013a, 0xc000013a | 0];

export interface Wait {
  label: string;
  startedAt: number;
  isBuildOrTest: boolean;
  showTerminal(): unknown;
}

export interface Ending {
  wait: Wait;
  durationMs: number;
  /** Absent when VS Code does not know it. */
  exitCode: number | undefined;
}

interface WaitEvents {
  changed(): void;
  started(wait: Wait): void;
  ended(ending: Ending): void;
}

/** The waits under way, each under a key of its source's. Sources know nothing of games. */
export class Waits {
  readonly events = createNanoEvents<WaitEvents>();
  private readonly byKey = new Map<object, Wait>();

  constructor(private readonly clock: Clock) {}

  /** Oldest first. */
  get running(): Wait[] {
    return [...this.byKey.values()];
  }

  /** While any is, whatever runs by itself leaves the processor to the work. */
  get isAnyRunning(): boolean {
    return this.byKey.size > 0;
  }

  start(key: object, details: Omit<Wait, 'startedAt'>): void {
    const label = details.label.trim().replace(/\s+/g, ' ').slice(0, LONGEST_LABEL);
    const wait = { ...details, label, startedAt: this.clock.now() };
    this.byKey.delete(key);
    this.byKey.set(key, wait);
    this.events.emit('started', wait);
    this.events.emit('changed');
  }

  /** A second call for the same wait does nothing. */
  end(key: object, exitCode: number | undefined): void {
    const wait = this.byKey.get(key);
    this.forget(key);
    const durationMs = wait ? this.clock.now() - wait.startedAt : 0;
    if (wait && durationMs >= SHORTEST_REPORTED_MS && !INTERRUPTIONS.includes(exitCode ?? 0)) {
      this.events.emit('ended', { wait, durationMs, exitCode });
    }
  }

  /** Forgets the wait without showing a banner. */
  forget(key: object): void {
    if (this.byKey.delete(key)) {
      this.events.emit('changed');
    }
  }
}
