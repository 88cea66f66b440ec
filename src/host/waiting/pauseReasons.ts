import { createNanoEvents } from 'nanoevents';

/** `hidden`: no page shows the game. `banner`: a wait has ended. `window`: the user is in another one. */
export type PauseReason = 'hidden' | 'banner' | 'window';

interface PauseEvents {
  /** A reason has come or gone. */
  changed(reason: PauseReason): void;
  /** The player did not ask to resume, so what was moving must not start again when the reasons go. */
  stayPaused(): void;
}

/** Why one game stands still. Nothing moves by itself while there is any reason. */
export class PauseReasons {
  readonly events = createNanoEvents<PauseEvents>();
  private readonly reasons = new Set<PauseReason>(['hidden']);

  get isPaused(): boolean {
    return this.reasons.size > 0;
  }

  get isHidden(): boolean {
    return this.reasons.has('hidden');
  }

  /** The user's work has paused it, and the game shows itself as stopped. */
  get isInterrupted(): boolean {
    return this.reasons.has('banner') || this.reasons.has('window');
  }

  set(reason: PauseReason, applies: boolean): void {
    if (applies !== this.reasons.has(reason)) {
      this.reasons[applies ? 'add' : 'delete'](reason);
      this.events.emit('changed', reason);
    }
  }

  /** The banner has gone, and not by Resume. */
  dismissBanner(): void {
    if (this.reasons.has('banner')) {
      this.events.emit('stayPaused');
      this.set('banner', false);
    }
  }

  /** A player who starts a game by hand wants it to move, whatever interrupted it. */
  overrule(): void {
    this.set('banner', false);
    this.set('window', false);
  }
}
