/** Drawing costs about as much again as computing, and together they must stay under half a core. */
const SHARE_OF_A_CORE = 0.2;

/** While work runs, what moves by itself is drawn no more often than this. */
export const COURTEOUS_FRAME_MS = 100;

/** How long to rest after computing for so long, while the user's work is running. */
export function restAfter(workedMs: number): number {
  return workedMs * (1 / SHARE_OF_A_CORE - 1);
}
