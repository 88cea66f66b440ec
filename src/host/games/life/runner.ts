import { createNanoEvents } from 'nanoevents';
import { DEFAULT_SPEED, type Speed, stepOf, ticksASecond } from '../../../protocol/life/speeds';
import type { SessionContext } from '../../app/game';
import { Pacer } from '../../base/pacer';
import type { PauseReasons } from '../../waiting/pauseReasons';
import type { RemoteWorld } from './remoteWorld';

export interface Jump {
  start: bigint;
  target: bigint;
  /** It works out again a generation that the world has already passed. */
  isReplay: boolean;
}

/** Moves a world through time: at a steady speed, or flat out to one generation. */
export class Runner {
  readonly events = createNanoEvents<{ advanced(): void; failed(error: unknown): void }>();
  speed: Speed = DEFAULT_SPEED;
  isStill = false;
  jump: Jump | undefined;
  /** What the user asked for. It holds while the world is paused or still, and nothing runs. */
  private isStarted = false;
  private readonly pacer: Pacer;
  private holds = 0;
  /** Counts the changes made from outside, so that a slice can tell that it is out of date. */
  private changes = 0;
  /** A tick that is too long for one slice of the worker's takes several. */
  private tickTarget: bigint | undefined;
  /** Since it was started, or its speed set. */
  private ticks = 0;

  constructor(
    { clock, courtesy }: SessionContext,
    private readonly world: RemoteWorld,
    private readonly pause: PauseReasons,
  ) {
    this.pacer = new Pacer(clock, courtesy, {
      intervalMs: () => this.intervalMs,
      step: () => this.step(),
    });
    pause.events.on('changed', () => this.pacer.update());
    pause.events.on('stayPaused', () => (this.isStarted = false));
  }

  /** As the user sees it. */
  get isRunning(): boolean {
    return this.isStarted && !this.pause.isInterrupted;
  }

  /** Running or jumping, as the user sees it. */
  get isGoing(): boolean {
    return this.isRunning || this.jump !== undefined;
  }

  /** It would move, if it were not paused. */
  get wantsToMove(): boolean {
    return this.jump !== undefined || (this.isStarted && !this.isStill);
  }

  /** A jump is a question that the user waits to have answered, so no pause holds it up. */
  get isBusy(): boolean {
    return this.jump !== undefined || (this.wantsToMove && !this.pause.isPaused);
  }

  start(): void {
    this.isStarted = true;
    this.ticks = 0;
    this.pause.overrule();
    this.pacer.update();
  }

  stop(): void {
    this.setJump(undefined);
  }

  /** Goes on from the end of a jump under way, so that quick steps add up. */
  jumpBy(generations: bigint): void {
    const start = this.jump?.start ?? this.world.summary?.generation ?? 0n;
    this.setJump({ start, target: (this.jump?.target ?? start) + generations, isReplay: false });
  }

  jumpTo(target: bigint, isReplay = false): void {
    this.setJump({ start: this.world.summary?.generation ?? 0n, target, isReplay });
  }

  setSpeed(speed: Speed): void {
    this.speed = speed;
    this.ticks = 0;
    this.tickTarget = undefined;
    this.pacer.update();
  }

  /** Takes no step until the job is done, so that a stroke's many edits do not each wait for one. */
  async holdDuring(job: () => Promise<void>): Promise<void> {
    this.holds++;
    this.pacer.update();
    try {
      await job();
    } finally {
      this.holds--;
      this.pacer.update();
    }
  }

  /** The cells or the rule were changed, so the world may move again. */
  noteChange(): void {
    this.changes++;
    this.isStill = false;
    this.tickTarget = undefined;
    this.pacer.update();
  }

  private get intervalMs(): number | undefined {
    if (!this.isBusy || this.holds > 0 || !this.world.summary) {
      return undefined;
    }
    return this.jump || this.tickTarget !== undefined ? 0 : 1000 / ticksASecond(this.speed);
  }

  private setJump(jump: Jump | undefined): void {
    this.isStarted = false;
    this.tickTarget = undefined;
    this.jump = jump;
    this.pacer.update();
  }

  private async step(): Promise<void> {
    const changesBefore = this.changes;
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
      this.events.emit('failed', error);
    }
    this.events.emit('advanced');
  }

  private targetFrom(generation: bigint): bigint {
    if (this.jump || !this.isBusy) {
      return this.jump?.target ?? generation;
    }
    return (this.tickTarget ??= generation + stepOf(this.speed, this.ticks++));
  }
}
