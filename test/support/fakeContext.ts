// What a session is handed, for tests: a fake clock, a store in memory, and the built workers.
import { createClock } from '@sinonjs/fake-timers';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { inProject } from '../../scripts/project';
import { filled, inEnglish, type Translate } from '../../src/games/messages';
import type { SessionContext } from '../../src/host/app/game';
import type { Clock } from '../../src/host/base/clock';
import { Courtesy } from '../../src/host/waiting/courtesy';
import { Waits } from '../../src/host/waiting/waits';
import { startThread, type Thread, type ThreadListener } from '../../src/platform/thread';
import { MemoryDisk } from './memoryStorage';

export class FakeClock implements Clock {
  private readonly timers = createClock(Date.UTC(2026, 11, 30, 12));

  now() {
    return this.timers.now;
  }

  elapsed() {
    return this.timers.now;
  }

  after(milliseconds: number, job: () => void) {
    const timer = this.timers.setTimeout(job, Math.ceil(milliseconds));
    return () => this.timers.clearTimeout(timer);
  }

  tick(milliseconds: number) {
    this.timers.tick(milliseconds);
  }

  /** Goes to the next job that is due, and runs it. */
  next() {
    this.timers.next();
  }
}

export const A_BUILD = {
  kind: 'task',
  label: 'make',
  isBuildOrTest: true,
  destination: { isTerminal: true, show: () => true },
} as const;

/** One window. Time stands still while a worker computes. */
export class FakeContext implements SessionContext {
  readonly t: Translate = (text, ...values) =>
    typeof text === 'string' ? filled(text, values) : inEnglish(text);
  readonly language = 'en';
  readonly storage;
  readonly waits;
  readonly courtesy;
  /** What other processes use of a machine with four. */
  busyCores = 0;
  readonly settings = new Map<string, unknown>();
  /** The workers that are running, each with the listener that would hear of its death. */
  readonly threads = new Map<Thread, ThreadListener>();
  private readonly busy = new Set<Thread>();

  constructor(
    readonly disk = new MemoryDisk(),
    readonly clock = new FakeClock(),
  ) {
    this.storage = disk.openWindow(clock);
    this.waits = new Waits(clock);
    const read = { at: clock.elapsed(), othersMs: 0 };
    this.courtesy = new Courtesy(clock, this.waits, () => {
      read.othersMs += this.busyCores * (clock.elapsed() - read.at);
      read.at = clock.elapsed();
      return { cores: 4, othersMs: read.othersMs };
    });
  }

  setting(name: string) {
    return this.settings.get(name);
  }

  startThread(name: string, listener: ThreadListener) {
    const real = startThread(inProject(`dist/workers/${name}.js`), {
      onMessage: (message) => (this.busy.delete(thread), listener.onMessage(message)),
      onDeath: (cause) => (this.busy.delete(thread), listener.onDeath(cause)),
    });
    const thread: Thread = {
      post: (message) => (this.busy.add(thread), real.post(message)),
      stop: () => (this.busy.delete(thread), this.threads.delete(thread), real.stop()),
    };
    this.threads.set(thread, listener);
    return thread;
  }

  /** Waits for all that happens with no time passing. */
  async settle() {
    do {
      await nextTurn();
    } while (this.busy.size > 0);
  }

  async wait(milliseconds: number) {
    let isOver = false;
    await this.settle();
    this.clock.after(milliseconds, () => (isOver = true));
    while (!isOver) {
      this.clock.next();
      await this.settle();
    }
  }

  killWorkers() {
    for (const [thread, listener] of [...this.threads]) {
      thread.stop();
      listener.onDeath(new Error('out of memory'));
    }
  }

  /** Another window on the same computer, or this one after a reload. */
  anotherWindow() {
    return new FakeContext(this.disk, this.clock);
  }

  close() {
    [...this.threads.keys()].forEach((thread) => thread.stop());
  }
}

/** A page that draws nothing, and keeps what it is sent. */
export class FakePage {
  readonly sent = [];

  post(message) {
    this.sent.push(message);
  }

  postEarly(message) {
    this.post(message);
  }

  last(type: string) {
    return this.sent.findLast((message) => message.type === type);
  }
}
