import { randomId } from '../ids';
import { Autosave } from './autosave';
import { type Lineage, lineEnds, withAction } from './lineage';
import { LiveSnapshots } from './liveSnapshots';
import { Shelf, type Shelved } from './shelf';
import type { Saved, SaveFormat, Snapshot } from './snapshot';
import type { Storage } from './storage';

export interface SaveKind<State> extends SaveFormat<State> {
  /** Whether a player would miss it. Only work is shelved when something replaces it. */
  isWork(state: State): boolean;
  /** For a game whose saves name a run, not a moment: which run, and how far it has come. */
  runOf?(state: State): { id: string; progress: number };
  /** Folders of its own, with files that its saves point to. */
  folders?: readonly string[];
}

/** The game in memory, which is the truth while this window plays. */
export interface Playable<State> {
  capture(): Saved<State> | undefined | Promise<Saved<State> | undefined>;
  restore(saved: Saved<State>): void | Promise<void>;
  /** Whether this is an earlier moment of a run that has ended, and of which no save is left. */
  hasEndedSince?(state: State): boolean;
}

/** What a replacement may know better than `isWork`. */
type Overruling = void | 'nothingLost' | 'stillWanted';

/** Keeps one game saved. Calls other than the `note` ones must not overlap each other. */
export class GameSaves<State> {
  readonly shelf: Shelf<State>;
  /** Replaced work that storage has not taken yet. */
  readonly toShelve: Shelved<State>[] = [];
  private readonly live: LiveSnapshots<State>;
  private readonly autosave: Autosave;
  /** The snapshot that the game in memory was last written to, or read from. */
  private current: Snapshot<State> | undefined;
  private lineage: Lineage = [];
  private actions = 0;

  constructor(
    private readonly storage: Storage,
    private readonly kind: SaveKind<State>,
    private readonly playable: Playable<State>,
  ) {
    this.live = new LiveSnapshots(storage, kind);
    this.shelf = new Shelf(storage, kind);
    this.autosave = new Autosave(storage, kind.game, () => this.write());
  }

  /** The player changed the game. */
  noteAction(haste?: 'unhurried'): void {
    this.lineage = withAction(this.lineage, this.storage.windowId, ++this.actions);
    this.autosave.request(haste);
  }

  /**
   * Only a clock, a generation count or a view changed. That never forks a save, and is written
   * only by the window that acted last: another's copy may be generations behind.
   */
  noteProgress(): void {
    if (this.lineage.at(-1)?.window === this.storage.windowId) {
      this.autosave.request();
    }
  }

  flush(): Promise<boolean> {
    return this.autosave.flush();
  }

  isChangedElsewhere(): boolean {
    return this.live.isChangedElsewhere();
  }

  /** Takes up the newest line of play, from any window, and shelves the lines that it beat. */
  async refresh(): Promise<void> {
    const isSaved = await this.flush();
    const stored = await this.live.readAll();
    if (isSaved) {
      await this.settle(this.current ? [this.current, ...stored] : stored);
    }
  }

  /** Lets `replace` put another game in memory, and shelves the one before it if that was work. */
  async replaceGame(replace: () => Overruling | Promise<Overruling>, name?: string): Promise<void> {
    const saved = await this.playable.capture();
    const outcome = await replace();
    if (saved && (outcome ? outcome === 'stillWanted' : this.kind.isWork(saved.state))) {
      // With an id, so that trying again after a failure cannot shelve it twice.
      this.toShelve.push({ saved, label: { id: randomId(), name } });
    }
    this.noteAction();
  }

  /** A name that is in use passes to the new save, and the old one stays as an unnamed one. */
  async saveAs(name: string): Promise<void> {
    const saved = await this.playable.capture();
    if (!saved) {
      return;
    }
    const namesakes = (await this.listShelf()).filter((entry) => entry.name === name);
    await this.shelf.put(saved, { name });
    for (const namesake of namesakes) {
      const old = await this.shelf.folder.load(namesake);
      if (old && !this.isSameRun(old.state, saved.state)) {
        await this.shelf.put(old);
      }
      await this.shelf.folder.delete(namesake);
    }
  }

  /** Newest first. A save of the run being played shows that run as it is now. */
  async listShelf(): Promise<Snapshot<State>[]> {
    await this.flush();
    const playing = this.current?.state;
    return (await this.shelf.list()).map((entry) =>
      playing && this.isAhead(playing, entry.state) ? { ...entry, state: playing } : entry,
    );
  }

  /** Gives false when the save turns out to be damaged or gone. */
  async load(entry: Snapshot<State>): Promise<boolean> {
    const saved = await this.shelf.folder.load(entry);
    if (!saved) {
      return false;
    }
    const playing = this.current?.state;
    if (!playing || !this.isAhead(playing, saved.state)) {
      await this.replaceGame(() => this.playable.restore(saved));
    }
    if ((await this.flush()) && entry.name === undefined) {
      await this.delete(entry);
    }
    return true;
  }

  delete(entry: Snapshot<State>): Promise<void> {
    return this.shelf.folder.delete(entry);
  }

  /** Brings every shelved save of this run up to this state, so that none can take back a turn. */
  async advanceShelvedRun(state: State): Promise<void> {
    const entries = this.kind.runOf ? await this.shelf.list() : [];
    for (const entry of entries.filter((other) => this.isAhead(state, other.state))) {
      if (entry.name !== undefined) {
        await this.shelf.put({ state }, { name: entry.name });
      }
      await this.delete(entry);
    }
  }

  /** Whether `first` is the same run as `second`, and has come at least as far. */
  isAhead(first: State, second: State): boolean {
    const progressOf = (state: State): number => this.kind.runOf?.(state).progress ?? 0;
    return this.isSameRun(first, second) && progressOf(first) >= progressOf(second);
  }

  dispose(): void {
    this.autosave.dispose();
  }

  private async write(): Promise<void> {
    // Replaced work goes first: the snapshots that still hold it are about to be dropped.
    for (const { saved, label } of [...this.toShelve]) {
      await this.advanceShelvedRun(saved.state);
      await this.shelf.put(saved, label);
      this.toShelve.shift();
    }
    const lineage = this.lineage;
    const saved = await this.playable.capture();
    if (saved) {
      this.current = await this.live.write(saved, lineage);
    }
  }

  private async settle(candidates: Snapshot<State>[]): Promise<void> {
    const [winner, ...forks] = lineEnds(candidates);
    if (!winner) {
      return;
    }
    const saved = this.isInMemory(winner) ? undefined : await this.live.folder.load(winner);
    if (!saved && !this.isInMemory(winner)) {
      return this.settle(candidates.filter((other) => !isSameSnapshot(other, winner)));
    }

    for (const fork of forks) {
      await this.queueFork(fork, winner);
    }
    if (saved) {
      await this.playable.restore(saved);
      this.current = winner;
      this.lineage = winner.lineage;
    }
    if (this.toShelve.length > 0) {
      this.autosave.request();
    }
    if (await this.flush()) {
      // Housekeeping can wait for a day on which storage accepts it.
      await this.tidy(candidates, winner, forks).catch(() => undefined);
    }
  }

  private async queueFork(fork: Snapshot<State>, winner: Snapshot<State>): Promise<void> {
    if (!this.kind.isWork(fork.state) || this.isAhead(winner.state, fork.state)) {
      return;
    }
    const saved = await (this.isInMemory(fork)
      ? this.playable.capture()
      : this.live.folder.load(fork));
    if (saved) {
      const last = fork.lineage.at(-1);
      this.toShelve.push({ saved, label: { id: `${last?.window}_${last?.actions}` } });
      this.storage.report({ kind: 'forked', game: this.kind.game });
    }
  }

  /** Repairs `globalState`, and deletes all files but the winner's and one spare line's. */
  private async tidy(
    candidates: Snapshot<State>[],
    winner: Snapshot<State>,
    forks: Snapshot<State>[],
  ): Promise<void> {
    await this.live.writeState(this.current ?? winner);
    const others = candidates.filter(({ window }) => window !== winner.window);
    const [spare] = lineEnds(
      others.filter(({ window }) => !forks.some((fork) => fork.window === window)),
    );
    for (const snapshot of others.filter(({ window }) => window !== spare?.window)) {
      await this.live.folder.delete(snapshot);
    }
  }

  private isInMemory(snapshot: Snapshot<State>): boolean {
    return this.current !== undefined && isSameSnapshot(snapshot, this.current);
  }

  private isSameRun(first: State, second: State): boolean {
    const run = this.kind.runOf?.(first);
    return run !== undefined && run.id === this.kind.runOf?.(second).id;
  }
}

function isSameSnapshot(first: Snapshot<unknown>, second: Snapshot<unknown>): boolean {
  return first.window === second.window && first.revision === second.revision;
}
