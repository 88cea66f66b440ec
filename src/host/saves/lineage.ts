/** How many actions each window has put into a game, with the window that acted last at the end. */
export type Lineage = readonly { window: string; actions: number }[];

const WINDOWS_REMEMBERED = 32;

/** `actions` must exceed every count that this window has used before. */
export function withAction(lineage: Lineage, window: string, actions: number): Lineage {
  const others = lineage.filter((entry) => entry.window !== window);
  return [...others, { window, actions }].slice(-WINDOWS_REMEMBERED);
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
