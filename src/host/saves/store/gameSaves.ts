import { createNanoEvents } from 'nanoevents';
import { randomId } from '../../base/ids';
import { Queue } from '../../base/queue';
import type { KeptBook } from '../records/mergedBook';
import { Autosave } from './autosave';
import { type Lineage, lineEnds, stepsApart, withAction } from './lineage';
import { LiveSnapshots } from './liveSnapshots';
import { dailyKey, dateInKey, type SaveKind } from './saveKind';
import { type Label, Shelf, type Shelved } from './shelf';
import { type Outline, outlineOf, type Saved, type Snapshot } from './snapshot';
import type { Storage } from './storage';

/** Two windows whose lines are fewer steps apart than this were only pressing keys at once. */
const STEPS_OF_A_REAL_FORK = 20;

/** The game in memory, which is the truth while this window plays. */
export interface Saveable<State> {
  capture(): Saved<State> | undefined | Promise<Saved<State> | undefined>;
  /** The same game in a form that is quick to write, if `capture` would take long. */
  captureQuickly?(): Saved<State> | undefined;
  restore(saved: Saved<State>): void | Promise<void>;
  /** Whether this is an earlier moment of a run that has ended, and of which no save is left. */
  hasEndedSince?(state: State): boolean;
}

/** What a replacement may know better than `isWork`. `promised` keeps the old game for good. */
type Overruling = void | 'nothingLost' | 'promised';

interface Waiting<State> extends Shelved<State> {
  /** A command will resume it, so it needs an entry of its own, as it was left. */
  isToBeResumed?: boolean;
}

/**
 * Keeps one game saved, and in step with other windows. Whatever reads or changes the game runs
 * within `inTurn`. So do all the methods here but the `note` ones.
 */
export class GameSaves<State> {
  /** `dailyPlayed` comes whenever a daily game that has been begun is written. */
  readonly events = createNanoEvents<{ dailyPlayed(date: string): void }>();
  readonly shelf: Shelf<State>;
  /** Replaced work that storage has not taken yet. */
  readonly toShelve: Waiting<State>[] = [];
  private readonly live: LiveSnapshots<State>;
  private readonly autosave: Autosave;
  /** The snapshot that the game in memory was last written to, or read from. */
  private current: Snapshot<State> | undefined;
  private lineage: Lineage = [];
  private actions = 0;
  private readonly turns = new Queue();
  /** Another window may have played since the saves were last read. */
  private mayBeBehind = true;

  constructor(
    readonly storage: Storage,
    readonly kind: SaveKind<State>,
    readonly saveable: Saveable<State>,
    readonly books: readonly KeptBook[] = [],
  ) {
    this.live = new LiveSnapshots(storage, kind);
    this.shelf = new Shelf(storage, kind);
    this.autosave = new Autosave(storage, kind.game, () => this.write());
  }

  /** Runs a step after all earlier ones, on the newest game, so that no input is dropped or reordered. */
  inTurn<Result>(step: () => Result | Promise<Result>): Promise<Result> {
    return this.turns.run(async () => {
      if (this.mayBeBehind || this.isChangedElsewhere()) {
        await Promise.all(this.books.map((book) => book.refresh()));
        await this.refresh();
        this.mayBeBehind = false;
      }
      return step();
    });
  }

  /** Takes a turn only to read what other windows, or an earlier run, have saved. */
  catchUp(): Promise<void> {
    return this.inTurn(() => undefined);
  }

  /** Writes the game and its records, after the steps that are waiting. */
  async flushAfterTurns(): Promise<void> {
    await this.turns.run(() => this.flush());
    await Promise.all(this.books.map((book) => book.flush()));
  }

  /** The player was away from this game, and may have played it in another window. */
  noteAbsence(): void {
    this.mayBeBehind = true;
  }

  /** The player changed the game. */
  noteAction(haste?: 'unhurried'): void {
    this.addSteps(1);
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

  /** Writes bulk ahead of the snapshot that will point to it, without holding up other writes. */
  async writeBulk(bulk: Uint8Array): Promise<void> {
    await this.live.writeBulk(bulk);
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

  /** Resumes the daily game of a date wherever it is, or else has `start` begin it. It takes its own turn. */
  playDaily(
    date: Promise<string | undefined>,
    start: (date: string) => Promise<void>,
    variant?: string,
  ): Promise<void> {
    // The turn is taken before the date is known, so that no ordinary game starts meanwhile.
    return this.inTurn(async () => {
      const today = await date;
      if (today !== undefined && !(await this.resume(dailyKey(today, variant)))) {
        await start(today);
      }
    });
  }

  /** Lets `replace` put another game in memory, and shelves the one before it if that was work. */
  async replaceGame(replace: () => Overruling | Promise<Overruling>): Promise<void> {
    const { kind, saveable } = this;
    const saved = await saveable.capture();
    const outcome = await replace();
    const next = kind.dailyOf && (await saveable.capture());
    const isToBeResumed =
      saved && next && kind.dailyOf?.(saved.state) !== kind.dailyOf?.(next.state);
    if (saved && (isToBeResumed || (outcome ? outcome === 'promised' : kind.isWork(saved.state)))) {
      // With an id, so that trying again after a failure cannot shelve it twice.
      const tenure = outcome === 'promised' ? 'lasting' : undefined;
      this.toShelve.push({ saved, label: { id: randomId(), tenure }, isToBeResumed });
    }
    this.addSteps(STEPS_OF_A_REAL_FORK);
    this.autosave.request();
  }

  /** Shelves a line of the game that the next action will leave. */
  keepLine(saved: Saved<State>): void {
    this.toShelve.push({ saved, label: { id: randomId(), tenure: 'lasting' } });
    this.autosave.request();
  }

  /** Plays on from a save, and takes its line of play off the list. */
  async takeUp(saved: Saved<State>, replaced: 'promised' | 'byWorth'): Promise<void> {
    const playing = await this.saveable.capture();
    const outline = outlineOf(saved);
    const isOvertaken = playing && (await this.continues(outline, outlineOf(playing)));
    const isPromised = playing && replaced === 'promised' && this.kind.isWork(playing.state);
    await this.replaceGame(async () => {
      await this.saveable.restore(saved);
      return isOvertaken ? 'nothingLost' : isPromised ? 'promised' : undefined;
    });
    if (await this.flush()) {
      await this.discardOvertaken(outline);
    }
  }

  /** Goes to the ordinary game, or to the daily game with this key. Gives false if there is none. */
  async resume(daily?: string): Promise<boolean> {
    const isWanted = ({ state }: Saved<State>): boolean => this.kind.dailyOf?.(state) === daily;
    const playing = await this.saveable.capture();
    if (playing ? isWanted(playing) : daily === undefined) {
      return playing !== undefined;
    }
    await this.flush();
    const unwritten = this.toShelve.map(({ saved }) => saved).findLast(isWanted);
    const entry = await this.shelf.lastOf(daily);
    const saved = unwritten ?? (entry && (await this.shelf.folder.load(entry)));
    if (saved) {
      await this.takeUp(saved, 'byWorth');
    }
    return saved !== undefined;
  }

  /** How the daily game with this key stands, wherever it is. */
  async findDaily(key: string): Promise<State | undefined> {
    const playing = await this.saveable.capture();
    await this.flush();
    const isPlaying = playing && this.kind.dailyOf?.(playing.state) === key;
    return (isPlaying ? playing : await this.shelf.lastOf(key))?.state;
  }

  /** A name that is in use passes to the new save, and the old one stays as an unnamed one. */
  async saveAs(name: string): Promise<void> {
    const saved = await this.saveable.capture();
    if (!saved) {
      return;
    }
    const namesakes = (await this.shelf.list()).filter((entry) => entry.name === name);
    await this.shelf.put(saved, { name });
    for (const namesake of namesakes) {
      const isEarlierTurn = this.kind.hasOneLife && (await this.continues(saved, namesake));
      const old = isEarlierTurn ? undefined : await this.shelf.folder.load(namesake);
      if (old) {
        await this.shelf.put(old, { savedAt: namesake.savedAt, tenure: 'lasting' });
      }
      await this.shelf.folder.delete(namesake);
    }
  }

  /** Newest first. A save of the run being played shows that run as it is now. */
  async listShelf(): Promise<Snapshot<State>[]> {
    await this.flush();
    const listed: Snapshot<State>[] = [];
    for (const entry of await this.shelf.list()) {
      const playing = (await this.isEarlierTurn(entry)) ? this.current : undefined;
      listed.push(playing ? { ...entry, state: playing.state } : entry);
    }
    return listed.filter((entry) => this.shelf.isListed(entry));
  }

  /** Gives false when the save turns out to be damaged or gone. */
  async load(entry: Snapshot<State>): Promise<boolean> {
    const saved = await this.shelf.folder.load(entry);
    await this.flush();
    if (saved && !(await this.isEarlierTurn(entry))) {
      await this.takeUp(saved, 'promised');
    }
    return saved !== undefined;
  }

  delete(entry: Snapshot<State>): Promise<void> {
    return this.shelf.folder.delete(entry);
  }

  /** Brings the named saves of this run up to this state, so that none can take back a turn. */
  async advanceNamedSaves(state: State): Promise<void> {
    const entries = this.kind.hasOneLife ? await this.shelf.overtakenBy({ state }) : [];
    for (const entry of entries.filter(({ name }) => name !== undefined)) {
      await this.shelf.put({ state }, { name: entry.name, savedAt: entry.savedAt });
      await this.delete(entry);
    }
  }

  /** Leaves no save that is an earlier turn of a run that has ended. */
  async closeRun(state: State): Promise<void> {
    await this.flush();
    await this.advanceNamedSaves(state);
    await this.discardOvertaken({ state });
  }

  async continues(later: Outline<State>, earlier: Outline<State>): Promise<boolean> {
    return this.kind.continues(later, earlier, this.storage.files);
  }

  dispose(): void {
    this.autosave.dispose();
    this.books.forEach((book) => book.dispose());
  }

  private addSteps(steps: number): void {
    this.lineage = withAction(this.lineage, this.storage.windowId, ++this.actions, steps);
  }

  private async discardOvertaken(outline: Outline<State>): Promise<void> {
    const overtaken = await this.shelf.overtakenBy(outline);
    await this.shelf.discard(overtaken.filter(({ name }) => name === undefined));
  }

  private async isEarlierTurn(entry: Snapshot<State>): Promise<boolean> {
    const { current, kind } = this;
    return current !== undefined && kind.hasOneLife === true && this.continues(current, entry);
  }

  private async write(): Promise<void> {
    // Replaced work goes first: the snapshots that still hold it are about to be dropped.
    for (let next = this.toShelve[0]; next; next = this.toShelve[0]) {
      await this.shelve(next);
      this.toShelve.shift();
    }
    const lineage = this.lineage;
    const saved = this.saveable.captureQuickly?.() ?? (await this.saveable.capture());
    if (saved) {
      this.current = await this.live.write(saved, lineage);
      const daily = this.kind.dailyOf?.(saved.state);
      if (daily !== undefined && this.kind.isWork(saved.state)) {
        this.events.emit('dailyPlayed', dateInKey(daily));
      }
    }
  }

  private async shelve({ saved, label, isToBeResumed }: Waiting<State>): Promise<void> {
    if (label.tenure !== 'spare') {
      await this.advanceNamedSaves(saved.state);
    }
    if (isToBeResumed || !(await this.shelf.holds(outlineOf(saved)))) {
      await this.shelf.keep(saved, label);
    }
  }

  private async settle(candidates: Snapshot<State>[]): Promise<void> {
    const [winner, ...forks] = lineEnds(candidates);
    if (!winner) {
      return;
    }
    const saved = this.isInMemory(winner) ? undefined : await this.live.load(winner);
    if (!saved && !this.isInMemory(winner)) {
      return this.settle(candidates.filter((other) => !isSameSnapshot(other, winner)));
    }

    for (const fork of forks) {
      await this.queueFork(fork, winner);
    }
    if (saved) {
      await this.saveable.restore(saved);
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
    if (!this.kind.isWork(fork.state) || (await this.continues(winner, fork))) {
      return;
    }
    const saved = await (this.isInMemory(fork) ? this.saveable.capture() : this.live.load(fork));
    if (saved) {
      const last = fork.lineage.at(-1);
      const isSlight = stepsApart(fork.lineage, winner.lineage) < STEPS_OF_A_REAL_FORK;
      const id = `${last?.window}_${last?.actions}`;
      const label: Label = isSlight
        ? { id, tenure: 'spare', lineage: [...winner.lineage, ...fork.lineage] }
        : { id, tenure: 'lasting' };
      this.toShelve.push({ saved, label });
      this.storage.report({ kind: isSlight ? 'overlapped' : 'forked', game: this.kind.game });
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
      await this.live.delete(snapshot);
    }
  }

  private isInMemory(snapshot: Snapshot<State>): boolean {
    return this.current !== undefined && isSameSnapshot(snapshot, this.current);
  }
}

function isSameSnapshot(first: Snapshot<unknown>, second: Snapshot<unknown>): boolean {
  return first.window === second.window && first.revision === second.revision;
}
