// Apart from the docks, because activation needs these names and nothing else.
export const DOCK_NAMES = ['panel', 'sidebar'] as const;
export type DockName = (typeof DOCK_NAMES)[number];

export function viewIdOf(dock: DockName): string {
  return `recess-${dock}-view`;
}

/** Where `workspaceState` holds the id of the game in a dock, so that a reload brings it back. */
export function dockMemoryKey(dock: DockName): string {
  return `docked.${dock}`;
}
