/** Where a world is kept: in the saves, or in a file of the user's. */
export interface WorldStore {
  /** Only a file has it. Its text is always the start of the world, and its undo is VS Code's own. */
  readonly document?: {
    /** Why no edit could be kept, if none could. */
    readonly readOnlyReason: string | undefined;
    undoOrRedo(action: 'undo' | 'redo'): Promise<void>;
  };
  /** Brings the world up to date for a fresh page. `firstRule` is for a first world, if one is needed. */
  load(firstRule: () => string): Promise<void>;
  /** Runs a step after all earlier ones. */
  inTurn(step: () => void | Promise<void>): Promise<void>;
  /** The user changed the cells, or how they run. */
  noteAction(): void;
  /** An edit is complete. */
  keepEdit(): Promise<void>;
  /** Keeps the world, if it is work, before `change` may lose it. */
  guardLoss(change: () => Promise<void | 'nothingLost'>): Promise<void>;
}
