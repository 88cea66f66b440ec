// One thing that the user may be waiting for. Its label stays in memory: it may be a command line with secrets.
import type { Outcome } from '../../protocol/common';
import { type Clock, Timer } from '../base/clock';

const LONGEST_LABEL = 200;
/** Output counts as work for as long again as it had been going on, within these bounds. */
const SHORTEST_PRINTING_MS = 3000;
const LONGEST_PRINTING_MS = 20_000;
/** What has been silent for so long is taken for a server, unless more is known of it. */
const QUIET_AFTER_MS = 120_000;
/** An agent that is interrupted may send no signal. */
const AGENT_QUIET_AFTER_MS = 20 * 60_000;

export type WaitKind = 'task' | 'command' | 'agent' | 'debug' | 'cell' | 'reported';

export interface Destination {
  isTerminal: boolean;
  /** Gives false if there is nowhere to go. */
  show(): boolean | Promise<boolean>;
}

export interface WaitDetails {
  kind: WaitKind;
  label: string;
  destination: Destination;
  /** Waits that have the same one are expected to take the same time. */
  identity?: string;
  isBuildOrTest?: boolean;
  /** A server or a watcher, as far as is known. */
  isEndless?: boolean;
}

export interface Result {
  outcome: Outcome;
  /** Only where it is the program's own. */
  exitCode?: number;
  /** How sure it is that the user stopped the work themselves. Absent when they did not. */
  byHand?: 'possibly' | 'likely' | 'surely';
}

export class Wait {
  readonly kind: WaitKind;
  label = '';
  readonly destination: Destination;
  identity: string | undefined;
  readonly isBuildOrTest: boolean;
  readonly startedAt: number;
  isEndless: boolean;
  usualMs: number | undefined;
  /** Since when it has needed the user. */
  askedAt: number | undefined;
  /** It shows a prompt, or has taken over its terminal. */
  awaitsKeys = false;
  private isQuiet = false;
  private readonly quietTimer: Timer;
  private printing = { since: 0, until: 0 };

  constructor(
    private readonly clock: Clock,
    details: WaitDetails,
    private readonly onChange: () => void,
  ) {
    this.kind = details.kind;
    this.rename(details);
    this.destination = details.destination;
    this.isBuildOrTest = details.isBuildOrTest ?? false;
    this.isEndless = details.isEndless ?? false;
    this.startedAt = clock.now();
    this.quietTimer = new Timer(clock);
    this.noteActivity();
  }

  get needsYou(): boolean {
    return this.askedAt !== undefined;
  }

  /** Nobody waits for it now, though its end would still be news. */
  get isIdle(): boolean {
    const isKnownToEnd = this.isBuildOrTest || this.usualMs !== undefined;
    return !this.needsYou && (this.isEndless || this.awaitsKeys || (this.isQuiet && !isKnownToEnd));
  }

  /** It may be using the processor, whether or not it prints anything. */
  get mayCompute(): boolean {
    return !this.needsYou && !this.awaitsKeys;
  }

  /** It is surely at work on this machine. An agent prints a spinner while it waits for its model. */
  get isBuilding(): boolean {
    const isPrinting = this.clock.now() < this.printing.until;
    const isInTerminal = this.kind === 'task' || this.kind === 'command';
    return isInTerminal && !this.isIdle && (this.isBuildOrTest || isPrinting);
  }

  rename({ label, identity }: Pick<WaitDetails, 'label' | 'identity'>): void {
    this.label = label.trim().replace(/\s+/g, ' ').slice(0, LONGEST_LABEL);
    this.identity = identity;
  }

  noteActivity(): void {
    const now = this.clock.now();
    const since = now <= this.printing.until ? this.printing.since : now;
    const lastsMs = Math.min(LONGEST_PRINTING_MS, Math.max(SHORTEST_PRINTING_MS, now - since));
    this.printing = { since, until: now + lastsMs };
    this.setQuiet(false);
    const quietAfterMs = this.kind === 'agent' ? AGENT_QUIET_AFTER_MS : QUIET_AFTER_MS;
    this.quietTimer.start(quietAfterMs, () => this.setQuiet(true));
  }

  /** An agent takes keys all the while that it works, so that says nothing of one. */
  noteOutput(awaitsKeys: boolean): void {
    this.noteActivity();
    if (this.kind !== 'agent' && awaitsKeys !== this.awaitsKeys) {
      this.awaitsKeys = awaitsKeys;
      this.onChange();
    }
  }

  /** Says what earlier runs did: how long they took, or that only the user ever ended them. */
  expect(usual: number | 'endless'): void {
    if (usual !== 'endless') {
      this.usualMs = usual;
    } else if (!this.isBuildOrTest) {
      this.isEndless = true;
    }
    this.onChange();
  }

  dispose(): void {
    this.quietTimer.cancel();
  }

  private setQuiet(isQuiet: boolean): void {
    if (isQuiet !== this.isQuiet) {
      this.isQuiet = isQuiet;
      this.onChange();
    }
  }
}
