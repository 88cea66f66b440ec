/** Drawing costs about as much again as computing, and together they must stay under half a core. */
const SHARE_OF_A_CORE = 0.15;

/** While work runs, Life is drawn no more often than this. */
export const COURTEOUS_FRAME_MS = 100;
/** The same for 2048, whose tiles cost more to draw than a canvas. */
export const COURTEOUS_BOARD_MS = 230;

/** How long to rest after computing for so long, while the user's work is running. */
export function restAfter(workedMs: number): number {
  return workedMs * (1 / SHARE_OF_A_CORE - 1);
}
