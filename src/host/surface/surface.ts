import type { Emitter } from 'nanoevents';

export interface SurfaceEvents {
  /** A page has begun to load. */
  loading(): void;
  /** The surface was hidden or closed, and its page is gone. */
  hidden(): void;
  /** It is still in view, but the user's keys now go to another part of VS Code. */
  deactivated(): void;
  /** From the page, and not yet validated. */
  message(message: unknown): void;
}

/** The values of `recess.location`. */
export const LOCATIONS = ['editor', 'panel', 'sidebar'] as const;
export type Location = (typeof LOCATIONS)[number];

/** `usual` is where it is, or else where it belongs. Only `aside` leaves the focus with the work. */
export type Placement = 'usual' | 'beside' | 'aside';

/** A place in VS Code that shows a page. A game does not know which kind it is in. */
export interface Surface {
  readonly events: Emitter<SurfaceEvents>;
  readonly isOpen: boolean;
  readonly isVisible: boolean;
  /** It is the one of its kind that the user's keys go to, such as the active editor. */
  readonly isActive: boolean;
  /** The id of its game, while it is a docked view. */
  readonly dockedGame?: string;
  reveal(placement: Placement): void;
  /** Gives false if there is no page to hear it. */
  post(message: unknown): Promise<boolean>;
  close(): void;
}
