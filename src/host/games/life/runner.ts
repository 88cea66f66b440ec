import { DEFAULT_SPEED, type Speed, stepOf, ticksASecond } from '../../../protocol/life/speeds';
import { restAfter } from '../../waiting/courtesy';
import type { RemoteWorld } from './remoteWorld';

export interface Jump {
  start: bigint;
  target: bigint;
  /** It works out again a generation that the world has already passed. */
  isReplay: boolean;
}

export interface RunnerListener {
  /** The generation has moved, or the runner has come to rest by itself. */
  onAdvance(): void;
  onError(error: unknown): void;
  isWorkRunning(): boolean;
}

/** Moves a world through time: at a steady speed, or flat out to one generation. */
export class Runner {
  speed: Speed = DEFAULT_SPEED;
  /** What the user asked for. It holds while the world is hidden or still, and nothing runs. */
  isRunning = false;
  isStill = false;
  jump: Jump | undefined;
  /** It was running when something other than the user paused it. */
  isSuspended = false;
  private isWatched = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isStepping = false;
  private holds = 0;
  /** Counts the changes made from outside, so that a slice can tell that it is out of date. */
  private changes = 0;
  private tickTarget: bigint | undefined;
  private nextTickAt = 0;
  private restsUntil = 0;
  /** Since it was started, or its speed set. */
  private ticks = 0;

  constructor(
    private readonly world: RemoteWorld,
    private readonly listener: RunnerListener,
  ) {}

  /** A jump goes on unwatched. A run does not. */
  get isBusy(): boolean {
    return this.jump !== undefined || (this.isRunning && this.isWatched && !this.isStill);
  }

  /** Running or jumping, as far as the user is concerned. */
  get isGoing(): boolean {
    return this.isRunning || this.jump !== undefined;
  }

  start(): void {
    this.isRunning = true;
    this.isSuspended = false;
    this.ticks = 0;
    this.schedule();
  }

  stop(): void {
    this.isRunning = false;
    this.isSuspended = false;
    this.jump = undefined;
    this.tickTarget = undefined;
    this.schedule();
  }

  /** A jump is a question that the user waits to have answered, so it goes on. */
  suspend(): void {
    if (this.isRunning) {
      this.stop();
      this.isSuspended = true;
    }
  }

  endSuspension(resumes: boolean): void {
    if (this.isSuspended && resumes) {
      this.start();
    }
    this.isSuspended = false;
  }

  /** Goes on from the end of a jump under way, so that quick steps add up. */
  jumpBy(generations: bigint): void {
    const start = this.jump?.start ?? this.world.summary?.generation ?? 0n;
    this.begin({ start, target: (this.jump?.target ?? start) + generations, isReplay: false });
  }

  jumpTo(target: bigint, isReplay = false): void {
    this.begin({ start: this.world.summary?.generation ?? 0n, target, isReplay });
  }

  setSpeed(speed: Speed): void {
    this.speed = speed;
    this.ticks = 0;
    this.tickTarget = undefined;
    this.nextTickAt = Math.min(this.nextTickAt, performance.now() + this.tickMs);
    this.schedule();
  }

  setWatched(isWatched: boolean): void {
    this.isWatched = isWatched;
    this.schedule();
  }

  /** Takes no step until the job is done, so that a stroke's many edits do not each wait for one. */
  async holdDuring(job: () => Promise<void>): Promise<void> {
    this.holds++;
    clearTimeout(this.timer);
    try {
      await job();
    } finally {
      this.holds--;
      this.schedule();
    }
  }

  /** The cells or the rule were changed, so the world may move again. */
  noteChange(): void {
    this.changes++;
    this.isStill = false;
    this.tickTarget = undefined;
    this.schedule();
  }

  private get tickMs(): number {
    return 1000 / ticksASecond(this.speed);
  }

  private begin(jump: Jump): void {
    this.isRunning = false;
    this.isSuspended = false;
    this.tickTarget = undefined;
    this.jump = jump;
    this.schedule();
  }

  private schedule(): void {
    clearTimeout(this.timer);
    if (!this.isBusy || this.isStepping || this.holds > 0) {
      return;
    }
    const dueAt = this.jump || this.tickTarget ? 0 : this.nextTickAt;
    const waitMs = Math.max(dueAt, this.restsUntil) - performance.now();
    if (waitMs < 1) {
      void this.step();
    } else {
      this.timer = setTimeout(() => void this.step(), waitMs);
    }
  }

  private async step(): Promise<void> {
    const changesBefore = this.changes;
    const startedAt = performance.now();
    this.isStepping = true;
    try {
      const { generation, isStill } = await this.world.advance((from) => this.targetFrom(from));
      this.isStill = isStill && this.changes === changesBefore;
      if (this.jump && generation >= this.jump.target) {
        this.jump = undefined;
      }
      if (this.tickTarget !== undefined && generation >= this.tickTarget) {
        this.tickTarget = undefined;
      }
    } catch (error) {
      this.stop();
      this.listener.onError(error);
    }
    const now = performance.now();
    this.restsUntil = this.listener.isWorkRunning() ? now + restAfter(now - startedAt) : 0;
    this.isStepping = false;
    this.listener.onAdvance();
    this.schedule();
  }

  private targetFrom(generation: bigint): bigint {
    if (this.jump || !this.isBusy) {
      return this.jump?.target ?? generation;
    }
    if (this.tickTarget === undefined) {
      // Ticks keep their beat when one is a little late, but lost time is never made up.
      const now = performance.now();
      this.nextTickAt = (now - this.nextTickAt < this.tickMs ? this.nextTickAt : now) + this.tickMs;
      this.tickTarget = generation + stepOf(this.speed, this.ticks++);
    }
    return this.tickTarget;
  }
}
