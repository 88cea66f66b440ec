import { randomId } from '../../base/ids';
import { continues, type Lineage } from './lineage';
import { dateInKey, type SaveKind, SUBSTANTIAL } from './saveKind';
import { type Outline, outlineOf, type Saved, type Snapshot, type Tenure } from './snapshot';
import { SnapshotFolder } from './snapshotFolder';
import type { Storage } from './storage';

const SHORT_GAMES_KEPT = 20;

export interface Label {
  name?: string;
  /** Two windows that shelve the same thing give the same id, and it is kept once. */
  id?: string;
  savedAt?: number;
  tenure?: Tenure;
  /** Of a spare: all that its two windows are known to have played, with its own last action last. */
  lineage?: Lineage;
}

export interface Shelved<State> {
  saved: Saved<State>;
  label: Label;
}

/** What Load Saved Game lists for one game: named saves, and the work that something replaced. */
export class Shelf<State> {
  readonly folder: SnapshotFolder<State>;

  constructor(
    private readonly storage: Storage,
    private readonly kind: SaveKind<State>,
  ) {
    this.folder = new SnapshotFolder(storage, kind, 'shelf');
  }

  /** Newest first. */
  async list(): Promise<Snapshot<State>[]> {
    const entries = await this.folder.readAll();
    return entries.sort((first, second) => second.savedAt - first.savedAt);
  }

  /** With their bulk. */
  async loadAll(): Promise<Shelved<State>[]> {
    const shelved: Shelved<State>[] = [];
    for (const entry of await this.list()) {
      const saved = await this.folder.load(entry);
      const { window: id, name, savedAt, tenure } = entry;
      shelved.push(...(saved ? [{ saved, label: { id, name, savedAt, tenure } }] : []));
    }
    return shelved;
  }

  /** Whether an entry that will stay has this line of play, at least as far. */
  async holds(outline: Outline<State>): Promise<boolean> {
    for (const entry of await this.list()) {
      if (this.lasts(entry) && (await this.kind.continues(entry, outline, this.storage.files))) {
        return true;
      }
    }
    return false;
  }

  /** The entries that are earlier moments of this line of play, or the same one. */
  async overtakenBy(outline: Outline<State>): Promise<Snapshot<State>[]> {
    const overtaken: Snapshot<State>[] = [];
    for (const entry of await this.list()) {
      if (await this.kind.continues(outline, entry, this.storage.files)) {
        overtaken.push(entry);
      }
    }
    return overtaken;
  }

  /** Where the ordinary game, or the daily game of a date, was left. */
  async lastOf(daily: string | undefined): Promise<Snapshot<State> | undefined> {
    return this.lastAmong(await this.list(), daily);
  }

  /**
   * Adds an entry. An unnamed one takes the place of the earlier moments of its line, and a spare
   * that of the spares whose windows have played on since.
   */
  async keep(saved: Saved<State>, label: Label): Promise<void> {
    const isSpare = label.tenure === 'spare';
    const rivals = isSpare
      ? (await this.list()).filter(
          ({ tenure, lineage }) => tenure === 'spare' && continues(label.lineage ?? [], lineage),
        )
      : await this.overtakenBy(outlineOf(saved));
    const superseded = rivals.filter(
      ({ name, window }) => name === undefined && label.name === undefined && window !== label.id,
    );
    const wasPromised = superseded.some(({ tenure }) => tenure === 'lasting');
    const id = await this.put(saved, wasPromised ? { ...label, tenure: 'lasting' } : label);
    await this.discard(superseded);
    await this.discard(this.surplusOf(await this.list(), id));
  }

  /** Adds an entry and nothing else. Gives its id. */
  async put(saved: Saved<State>, label: Label): Promise<string> {
    const {
      name,
      tenure,
      lineage = [],
      id = randomId(),
      savedAt = this.storage.clock.now(),
    } = label;
    const entry = {
      window: id,
      revision: 0,
      lineage,
      savedAt,
      name,
      tenure,
      ...outlineOf(saved),
    };
    if (!(await this.folder.has(entry))) {
      if (saved.bulk) {
        await this.folder.writeBulk(entry, saved.bulk);
      }
      await this.folder.write(entry);
    }
    return id;
  }

  /** One that cannot be deleted must not make the save that was written count as failed. */
  async discard(entries: Snapshot<State>[]): Promise<void> {
    for (const entry of entries) {
      await this.folder.delete(entry).catch(() => undefined);
    }
  }

  isListed(entry: Snapshot<State>): boolean {
    return this.lasts(entry) || this.kind.worthOf(entry.state) > 0;
  }

  private lasts({ name, tenure, state }: Snapshot<State>): boolean {
    const isSubstantial = tenure !== 'spare' && this.kind.worthOf(state) >= SUBSTANTIAL;
    return name !== undefined || tenure === 'lasting' || isSubstantial;
  }

  private lastAmong(
    entries: Snapshot<State>[],
    daily: string | undefined,
  ): Snapshot<State> | undefined {
    const own = entries.filter(
      ({ state, tenure }) => tenure !== 'spare' && this.kind.dailyOf?.(state) === daily,
    );
    const unnamed = own.find(({ name }) => name === undefined);
    return unnamed ?? (daily === undefined ? undefined : own[0]);
  }

  /** The short games of least worth, but never the newest, nor one that a command would resume. */
  private surplusOf(entries: Snapshot<State>[], newestId: string): Snapshot<State>[] {
    const keys = entries.flatMap(({ state }) => this.kind.dailyOf?.(state) ?? []).sort();
    const latest = keys.filter((key) => dateInKey(key) === dateInKey(keys.at(-1)!));
    const awaited = [undefined, ...latest].map((daily) => this.lastAmong(entries, daily));
    const isAwaited = (entry: Snapshot<State>): boolean =>
      entry.window === newestId || awaited.includes(entry);
    const rankOf = (entry: Snapshot<State>): number =>
      isAwaited(entry) ? Number.MAX_VALUE : this.kind.worthOf(entry.state);

    const short = entries.filter((entry) => !this.lasts(entry));
    const kept = short
      .filter((entry) => this.isListed(entry))
      .sort((first, second) => rankOf(second) - rankOf(first))
      .slice(0, SHORT_GAMES_KEPT);
    return short.filter((entry) => !kept.includes(entry) && !isAwaited(entry));
  }
}
