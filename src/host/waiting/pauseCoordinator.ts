import { createNanoEvents } from 'nanoevents';
import { BANNER_LOCKOUT_MS, type WorkView } from '../../protocol/common';
import type { Clock } from '../base/clock';
import type { PauseReasons } from './pauseReasons';
import type { Ending, Waits } from './waits';

const ENDINGS_SHOWN = 3;

/** Owns the banner, and gives the games their reasons to pause when the user's work needs them back. */
export class PauseCoordinator {
  readonly events = createNanoEvents<{ changed(view: WorkView): void }>();
  private readonly games = new Set<PauseReasons>();
  /** The ids of the games that would show a banner. */
  private readonly inView = new Set<string>();
  /** While there are any, the games show a banner. */
  private endings: Ending[] = [];
  private lastEndingAt = 0;

  constructor(
    private readonly clock: Clock,
    private readonly waits: Waits,
  ) {
    waits.events.on('changed', () => this.events.emit('changed', this.view));
    waits.events.on('ended', (ending) => this.announce(ending));
  }

  get isAnyInView(): boolean {
    return this.inView.size > 0;
  }

  get view(): WorkView {
    return {
      running: this.waits.running.map(({ label, startedAt }) => ({
        label,
        elapsedMs: this.clock.now() - startedAt,
      })),
      endings: this.endings.map(({ wait: { label }, ...rest }) => ({ label, ...rest })),
    };
  }

  /** Whether there is a banner to answer. A key that comes too soon was meant for the game. */
  get acceptsAnswer(): boolean {
    return this.endings.length > 0 && this.clock.elapsed() - this.lastEndingAt >= BANNER_LOCKOUT_MS;
  }

  /** Of several endings, a failure is the one to look at. */
  get mostUrgent(): Ending | undefined {
    return this.endings.findLast(({ exitCode }) => exitCode) ?? this.endings.at(-1);
  }

  add(reasons: PauseReasons): void {
    this.games.add(reasons);
  }

  remove(reasons: PauseReasons): void {
    this.games.delete(reasons);
  }

  setInView(game: string, isInView: boolean): void {
    this.inView[isInView ? 'add' : 'delete'](game);
    // A banner that nobody can see would be stale by the time that they could.
    if (!this.isAnyInView) {
      this.dismiss();
    }
  }

  setWindowAway(isAway: boolean): void {
    this.games.forEach((reasons) => reasons.set('window', isAway));
  }

  /** Takes the banner away, and lets what was moving go on. */
  resume(): void {
    this.setEndings([]);
    this.games.forEach((reasons) => reasons.set('banner', false));
  }

  /** Takes the banner away, and leaves the games stopped. */
  dismiss(): void {
    if (this.endings.length > 0) {
      this.setEndings([]);
      this.games.forEach((reasons) => reasons.dismissBanner());
    }
  }

  private announce(ending: Ending): void {
    if (this.isAnyInView) {
      this.games.forEach((reasons) => reasons.set('banner', true));
      this.lastEndingAt = this.clock.elapsed();
      this.setEndings(fewEnough([...this.endings, ending]));
    }
  }

  private setEndings(endings: Ending[]): void {
    this.endings = endings;
    this.events.emit('changed', this.view);
  }
}

/** The oldest that did not fail makes room, or else the oldest of all. */
function fewEnough(endings: Ending[]): Ending[] {
  const spare = endings.find(({ exitCode }) => !exitCode) ?? endings[0];
  return endings.length > ENDINGS_SHOWN ? endings.filter((ending) => ending !== spare) : endings;
}
