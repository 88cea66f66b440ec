import { type Disposable, window, workspace } from 'vscode';
import { BANNER_LOCKOUT_MS, type WorkView } from '../../protocol/common';
import type { BoardFocus } from '../focus/focusOwner';
import type { Ending, Jobs } from './waits';

const ENDINGS_SHOWN = 3;

/** What a game does when work calls. */
export interface Player {
  readonly isInView: boolean;
  showWork(view: WorkView): void;
  /** Stops motion and clocks, and remembers what was moving. */
  suspend(): void;
  /** Starts what was moving, or else forgets it. */
  endSuspension?(resumes: boolean): void;
}

/** Tells the games about the user's work, and pauses them when it needs the user back. */
export class PauseCoordinator implements Disposable {
  private readonly players = new Set<Player>();
  /** While there are any, the games show a banner. */
  private endings: Ending[] = [];
  private lastEndingAt = 0;
  private isAway = false;
  private readonly listeners: Disposable[];

  constructor(
    private readonly jobs: Jobs,
    private readonly boardFocus: BoardFocus,
  ) {
    this.listeners = [
      jobs.listen({ onChange: () => this.show(), onEnding: (ending) => this.announce(ending) }),
      window.onDidChangeWindowState(({ focused }) => this.noteWindowFocus(focused)),
    ];
  }

  /** While it is, whatever runs by itself leaves the processor to the work. */
  get isBusy(): boolean {
    return this.jobs.running.length > 0;
  }

  get isAnyInView(): boolean {
    return [...this.players].some(({ isInView }) => isInView);
  }

  get view(): WorkView {
    return {
      running: this.jobs.running.map(({ label, startedAt }) => ({
        label,
        elapsedMs: Date.now() - startedAt,
      })),
      endings: this.endings.map(({ job: { label }, ...rest }) => ({ label, ...rest })),
    };
  }

  /** A key that comes sooner was meant for the game. */
  get acceptsAnswer(): boolean {
    return this.endings.length > 0 && performance.now() - this.lastEndingAt >= BANNER_LOCKOUT_MS;
  }

  join(player: Player): Disposable {
    this.players.add(player);
    return { dispose: () => this.players.delete(player) };
  }

  resume(): void {
    this.endPause(true);
  }

  /** Of several endings, a failure is the one to look at. The games stay paused. */
  async goToTerminal(): Promise<void> {
    const ending = this.endings.findLast(({ exitCode }) => exitCode) ?? this.endings.at(-1);
    await this.boardFocus.keysReleased();
    this.dismiss();
    await ending?.job.showTerminal();
  }

  /** Takes the banner away, and leaves the games paused. */
  dismiss(): void {
    if (this.endings.length > 0) {
      this.endPause(false);
    }
  }

  /** A banner that nobody can see would be stale by the time that they could. */
  noteHidden(): void {
    if (!this.isAnyInView) {
      this.dismiss();
    }
  }

  dispose(): void {
    this.listeners.forEach((listener) => void listener.dispose());
  }

  private announce(ending: Ending): void {
    if (this.isAnyInView) {
      this.pause();
      this.endings = fewEnough([...this.endings, ending]);
      this.lastEndingAt = performance.now();
      this.show();
    }
  }

  private noteWindowFocus(isFocused: boolean): void {
    if (!isFocused && workspace.getConfiguration('recess').get('pauseWhenWindowLosesFocus')) {
      this.pause();
      this.isAway = true;
    } else if (isFocused && this.isAway) {
      this.isAway = false;
      if (this.endings.length === 0) {
        this.resume();
      }
    }
  }

  private pause(): void {
    this.players.forEach((player) => player.suspend());
  }

  private endPause(resumes: boolean): void {
    this.endings = [];
    this.show();
    this.players.forEach((player) => player.endSuspension?.(resumes));
  }

  private show(): void {
    const { view } = this;
    this.boardFocus.setBanner(this.endings.length > 0);
    this.players.forEach((player) => player.showWork(view));
  }
}

/** The oldest that did not fail makes room, or else the oldest of all. */
function fewEnough(endings: Ending[]): Ending[] {
  const spare = endings.find(({ exitCode }) => !exitCode) ?? endings[0];
  return endings.length > ENDINGS_SHOWN ? endings.filter((ending) => ending !== spare) : endings;
}
