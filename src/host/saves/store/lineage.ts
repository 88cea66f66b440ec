interface Contribution {
  window: string;
  /** The number of the window's last action in this line. A window never uses one twice. */
  actions: number;
  /** How much the window has played in this line. A save without it counts its actions. */
  steps?: number;
}

/** What each window has put into a game, with the window that acted last at the end. */
export type Lineage = readonly Contribution[];

const WINDOWS_REMEMBERED = 32;

/** `actions` must exceed every count that this window has used before. */
export function withAction(
  lineage: Lineage,
  window: string,
  actions: number,
  steps: number,
): Lineage {
  const others = lineage.filter((entry) => entry.window !== window);
  const own = { window, actions, steps: stepsIn(lineage, window) + steps };
  return [...others, own].slice(-WINDOWS_REMEMBERED);
}

/** How much was played in either line since they parted. */
export function stepsApart(first: Lineage, second: Lineage): number {
  const windows = new Set([...first, ...second].map(({ window }) => window));
  return [...windows].reduce(
    (sum, window) => sum + Math.abs(stepsIn(first, window) - stepsIn(second, window)),
    0,
  );
}

function stepsIn(lineage: Lineage, window: string): number {
  const own = lineage.find((entry) => entry.window === window);
  return own?.steps ?? own?.actions ?? 0;
}

/** Whether `later` holds every action of `earlier`. Having seen the last one implies the rest. */
export function continues(later: Lineage, earlier: Lineage): boolean {
  const last = earlier.at(-1);
  return (
    !last || later.some(({ window, actions }) => window === last.window && actions >= last.actions)
  );
}

interface Candidate {
  lineage: Lineage;
  savedAt: number;
  revision: number;
}

/**
 * The ends of the lines of play: the snapshots that nobody continued, newest first.
 * Of snapshots that differ by time alone, only the newest counts.
 */
export function lineEnds<Snapshot extends Candidate>(snapshots: readonly Snapshot[]): Snapshot[] {
  const newestFirst = snapshots.toSorted(
    (first, second) => second.savedAt - first.savedAt || second.revision - first.revision,
  );
  const isOvertaken = (snapshot: Snapshot, index: number): boolean =>
    newestFirst.some(
      (other, otherIndex) =>
        continues(other.lineage, snapshot.lineage) &&
        (otherIndex < index || !continues(snapshot.lineage, other.lineage)),
    );
  return newestFirst.filter((snapshot, index) => !isOvertaken(snapshot, index));
}
