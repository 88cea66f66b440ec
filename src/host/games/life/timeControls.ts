import { type Speed, SPEEDS } from '../../../protocol/life/speeds';
import { askForGeneration } from './dialogs';
import type { Editing } from './editing';
import type { History } from './history';
import type { Home } from './worldStore';
import type { WorldController } from './presenter';

/** What the user can ask of time: to run, to step either way, and to go to any generation. */
export class TimeControls {
  constructor(
    private readonly home: Home,
    private readonly shown: WorldController,
    private readonly history: History,
    private readonly editing: Editing,
  ) {}

  get canGoBack(): boolean {
    return this.present > this.earliest;
  }

  /** It is past its start, or on its way. */
  get hasLeftStart(): boolean {
    const { isRunning, jump } = this.shown.runner;
    return this.canGoBack || isRunning || (jump !== undefined && jump.target > this.earliest);
  }

  /** `decide` is asked in turn, here and below, so that quick key presses add up. */
  setRunning(decide: (isGoing: boolean) => boolean): Promise<void> {
    const { runner } = this.shown;
    return this.control(async () => {
      if (!decide(runner.isGoing)) {
        runner.stop();
      } else if (!runner.isRunning) {
        await this.editing.markMoment();
        runner.start();
      }
    });
  }

  setSpeed(choose: (current: Speed) => Speed | undefined): Promise<void> {
    const { runner } = this.shown;
    return this.control(() => runner.setSpeed(choose(runner.speed) ?? runner.speed));
  }

  shiftSpeed(notches: -1 | 1): Promise<void> {
    return this.setSpeed((current) => SPEEDS[SPEEDS.indexOf(current) + notches]);
  }

  step(): Promise<void> {
    return this.control(() => this.shown.runner.jumpBy(1n));
  }

  stepBack(): Promise<void> {
    return this.control(async () => {
      const { jump } = this.shown.runner;
      // A jump that is catching up after an earlier step back counts as done.
      const from = jump?.isReplay ? jump.target : this.present;
      await this.goTo(from > this.earliest ? from - 1n : from);
    });
  }

  rewind(): Promise<void> {
    return this.control(() => this.leapTo(this.earliest));
  }

  /** As `rewind`, for a caller whose turn it is. */
  async rewindNow(): Promise<void> {
    await this.leapTo(this.earliest);
    this.shown.showMotion();
  }

  async askWhereToGo(): Promise<void> {
    await this.setRunning(() => false);
    await this.home.perform(() => this.shown.world.settle());
    const target = await askForGeneration(this.present, this.earliest);
    if (target !== undefined) {
      await this.control(() => this.leapTo(target));
    }
  }

  private get present(): bigint {
    return this.shown.world.summary?.generation ?? 0n;
  }

  private get earliest(): bigint {
    return this.history.origins[0]?.summary.generation ?? this.present;
  }

  /** As `goTo`, but Undo comes back from it. */
  private async leapTo(target: bigint): Promise<void> {
    await this.editing.markMoment();
    const isBackToStart = target === this.earliest && this.canGoBack;
    await this.goTo(target);
    if (isBackToStart) {
      await this.shown.returnToViewOfStart();
    }
  }

  private async goTo(target: bigint): Promise<void> {
    const { runner, world } = this.shown;
    runner.stop();
    await this.editing.finish();
    await world.settle();
    const origin = this.history.originFor(target);
    const isBack = target < this.present;
    if (origin && isBack) {
      await world.rewind(target, origin);
      runner.noteChange();
    }
    runner.jumpTo(target, isBack);
  }

  private control(step: () => void | Promise<void>): Promise<void> {
    return this.home.perform(async () => {
      if (!this.hasLeftStart) {
        this.shown.noteViewOfStart();
      }
      await step();
      this.shown.showMotion();
      this.home.noteAction();
    });
  }
}
