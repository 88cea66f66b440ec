// What the user is waiting for. Labels stay in memory: they may be command lines with secrets.

/** A shorter job was not waited for. */
export const SHORTEST_REPORTED_MS = 5000;
const LONGEST_LABEL = 200;
/** What a shell or Windows reports for Ctrl+C, and a shell for Ctrl+Z. */
const INTERRUPTIONS = [130, 146, 148, 0xc000013a, 0xc000013a | 0];

export interface Job {
  label: string;
  startedAt: number;
  isBuildOrTest: boolean;
  showTerminal(): unknown;
}

export interface Ending {
  job: Job;
  durationMs: number;
  /** Absent when VS Code does not know it. */
  exitCode: number | undefined;
}

export interface JobListener {
  onChange?(): void;
  onStart?(job: Job): void;
  onEnding?(ending: Ending): void;
}

/** The running jobs, each under a key of the caller's. */
export class Jobs {
  private readonly byKey = new Map<object, Job>();
  private readonly listeners = new Set<JobListener>();

  constructor(private readonly now: () => number = Date.now) {}

  /** Oldest first. */
  get running(): Job[] {
    return [...this.byKey.values()];
  }

  listen(listener: JobListener): { dispose(): void } {
    this.listeners.add(listener);
    return { dispose: () => this.listeners.delete(listener) };
  }

  start(key: object, details: Omit<Job, 'startedAt'>): void {
    const label = details.label.trim().replace(/\s+/g, ' ').slice(0, LONGEST_LABEL);
    const job = { ...details, label, startedAt: this.now() };
    this.byKey.delete(key);
    this.byKey.set(key, job);
    this.listeners.forEach((listener) => listener.onStart?.(job));
    this.listeners.forEach((listener) => listener.onChange?.());
  }

  /** A second call for the same job does nothing. */
  end(key: object, exitCode: number | undefined): void {
    const job = this.byKey.get(key);
    this.forget(key);
    const durationMs = job ? this.now() - job.startedAt : 0;
    if (job && durationMs >= SHORTEST_REPORTED_MS && !INTERRUPTIONS.includes(exitCode ?? 0)) {
      this.listeners.forEach((listener) => listener.onEnding?.({ job, durationMs, exitCode }));
    }
  }

  /** It ends without a word. */
  forget(key: object): void {
    if (this.byKey.delete(key)) {
      this.listeners.forEach((listener) => listener.onChange?.());
    }
  }
}
