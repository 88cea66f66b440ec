import { DEFAULT_PACE, type Pace, PACES } from '../../../protocol/2048/panel';
import type { SessionContext } from '../../app/game';
import { Pacer } from '../../base/pacer';
import type { PauseReasons } from '../../waiting/pauseReasons';

/** Gives whether there is more to do. After a wait, it asks whether it is still wanted. */
type Step = (isWanted: () => boolean) => Promise<boolean> | boolean;

interface Run {
  step: Step;
  resolve(): void;
  reject(error: unknown): void;
}

/** Takes the steps of autoplay, or of a replay, at the player's pace while the game is not paused. */
export class Playback {
  pace: Pace = DEFAULT_PACE;
  private run: Run | undefined;
  private readonly pacer: Pacer;

  constructor(
    { clock, courtesy }: SessionContext,
    private readonly pause: PauseReasons,
  ) {
    this.pacer = new Pacer(clock, courtesy, {
      intervalMs: () => (this.run && !pause.isPaused ? 1000 / this.pace : undefined),
      step: () => this.step(this.run!),
    });
    pause.events.on('changed', () => this.pacer.update());
    pause.events.on('stayPaused', () => this.stop());
  }

  get isMoving(): boolean {
    return this.run !== undefined && !this.pause.isInterrupted;
  }

  /** Settles once it has stopped. */
  start(step: Step): Promise<void> {
    this.stop();
    this.pause.overrule();
    return new Promise((resolve, reject) => {
      this.run = { step, resolve, reject };
      this.pacer.restart();
    });
  }

  stop(): void {
    this.run?.resolve();
    this.run = undefined;
    this.pacer.update();
  }

  setPace(pace: Pace): void {
    this.pace = pace;
    this.pacer.update();
  }

  shiftPace(notches: -1 | 1): void {
    this.setPace(PACES[PACES.indexOf(this.pace) + notches] ?? this.pace);
  }

  private async step(run: Run): Promise<void> {
    let goesOn = false;
    try {
      goesOn = await run.step(() => this.run === run && this.isMoving);
    } catch (error) {
      run.reject(error);
    }
    if (!goesOn && this.run === run) {
      this.stop();
    }
  }
}
