import type { Whereabouts } from '../surface/layout';
import type { Services } from './services';

/** One Back to Work, from its key until the window is as it was. That takes several round trips. */
export class Departure {
  /** What the toggle key will see once it is done, if it was that key that opened the game. */
  readonly whereabouts: Whereabouts | undefined;
  readonly done: Promise<void>;
  /** Nothing moves until the key that asked for it is released. */
  isKeyHeld = true;

  constructor(private readonly services: Services) {
    this.whereabouts = services.layout.whereaboutsBefore;
    this.done = this.leave();
  }

  private async leave(): Promise<void> {
    const { focus, guard, layout, returnTarget, pauses } = this.services;
    const { isAgentListening } = pauses;
    const endGuard = (): void => void (isAgentListening || guard.end());
    await focus.keysReleased();
    this.isKeyHeld = false;
    endGuard();
    await returnTarget.returnAndClose(
      () => layout.closeGames(),
      () => focus.page?.isOfFile === true,
    );
    // A key that reached the game on the way out has put the guard up again.
    endGuard();
  }
}
