// Packing and writing a world takes time in proportion to its size, and an edit must be on disk at
// once. So a large world is saved as its last written bulk and the edits since, while a newer bulk
// is written in the background.
import { MEGABYTE } from '../../../games/life/limits';
import type { DatedEdit } from '../../../protocol/life/edits';
import type { SessionContext } from '../../app/game';
import { Timer } from '../../base/clock';
import type { GameSaves } from '../../saves/store/gameSaves';
import { LARGE_BULK } from '../../saves/store/liveSnapshots';
import type { Saved } from '../../saves/store/snapshot';
import { bytesOf } from './history';
import type { LiveWorld } from './liveWorld';
import type { PackedWorld } from './remoteWorld';
import { fromSaved, type Extras, type State, toSaved, withEdits } from './save';

/** The edits stand in `globalState`, which must stay small. */
const MOST_EDIT_CHARACTERS = 30_000;
/** Of the memory limit, for the earlier worlds in a save. Each save copies them. */
const ORIGINS_SHARE = 1 / 32;
const RENEWAL_DELAY_MS = 1000;
/** Packing is not paced, and a world that makes room has less to run again from an old bulk. */
const RENEWAL_DELAY_MS_DURING_WORK = 30_000;
const SHORTEST_RUNNING_INTERVAL_MS = 5000;
/** Keeps a large running world from wearing out the disk. */
const RUNNING_MS_PER_MEGABYTE = 1000;

export class WorldSaver {
  /** The last whole save of a large world. Running, and `edits`, lead from it to the present. */
  private base: { saved: Saved<State>; packed: PackedWorld } | undefined;
  private edits: DatedEdit[] = [];
  private readonly renewalTimer: Timer;
  private isRenewing = false;

  constructor(
    private readonly context: Pick<SessionContext, 'clock' | 'courtesy'>,
    private readonly world: LiveWorld,
    private readonly saves: GameSaves<State>,
  ) {
    this.renewalTimer = new Timer(context.clock);
    world.remote.events.on('edited', (edit) => this.noteChange(edit));
  }

  /** How often a running world is saved. */
  get intervalMs(): number {
    const megabytes = (this.base?.saved.bulk?.length ?? 0) / MEGABYTE;
    return Math.max(SHORTEST_RUNNING_INTERVAL_MS, megabytes * RUNNING_MS_PER_MEGABYTE);
  }

  async capture(): Promise<Saved<State> | undefined> {
    const packed = await this.world.remote.pack();
    if (!packed) {
      return undefined;
    }
    if (packed === this.base?.packed && this.edits.length === 0) {
      return withEdits(this.base.saved, [], packed.summary, this.extras);
    }
    const saved = this.savedOf(packed);
    if (!this.base) {
      this.setBase(saved, packed, []);
    }
    return saved;
  }

  captureQuickly(): Saved<State> | undefined {
    const { base, edits } = this;
    const { summary } = this.world.remote;
    if (!base || !summary) {
      return undefined;
    }
    if (!this.isRenewing && !this.renewalTimer.isPending) {
      const { isMakingRoom } = this.context.courtesy;
      this.renewalTimer.start(
        isMakingRoom ? RENEWAL_DELAY_MS_DURING_WORK : RENEWAL_DELAY_MS,
        () => void this.renew(),
      );
    }
    return withEdits(base.saved, edits, summary, this.extras);
  }

  async restore(saved: Saved<State>): Promise<void> {
    const { now, origins, timeline, drawing } = fromSaved(saved);
    await this.world.remote.restore(now);
    this.world.history.begin(now, origins, drawing);
    this.world.history.resume(timeline);
    this.setBase(saved, now, []);
  }

  dispose(): void {
    this.renewalTimer.cancel();
  }

  private get extras(): Extras {
    const { camera, runner } = this.world;
    return { ...this.world.history.drawing, camera, speed: runner.speed };
  }

  private savedOf(now: PackedWorld): Saved<State> {
    const { origins, timeline } = this.world.history;
    const room = ORIGINS_SHARE * this.world.memoryLimit;
    const earlier = origins.filter((origin) => origin !== now);
    while (bytesOf(earlier) > room) {
      earlier.shift();
    }
    return toSaved({ now, origins: earlier, timeline }, this.extras, room - bytesOf(earlier));
  }

  private setBase(saved: Saved<State>, packed: PackedWorld, editsSince: DatedEdit[]): void {
    const isLarge = (saved.bulk?.length ?? 0) >= LARGE_BULK;
    this.base = isLarge ? { saved, packed } : undefined;
    this.edits = isLarge ? editsSince : [];
  }

  private noteChange(edit: DatedEdit | undefined): void {
    const edits = this.base && edit ? [...this.edits, edit] : undefined;
    const fits = edits && JSON.stringify(edits).length <= MOST_EDIT_CHARACTERS;
    this.edits = fits ? edits : [];
    this.base = fits ? this.base : undefined;
  }

  private async renew(): Promise<void> {
    this.isRenewing = true;
    // If it fails, the last save and its edits still stand, and the next save tries again.
    await this.writeNewBase().catch(() => undefined);
    this.isRenewing = false;
    if (this.edits.length > 0) {
      this.saves.noteProgress();
    }
  }

  private async writeNewBase(): Promise<void> {
    const packed = await this.world.remote.pack();
    const { base } = this;
    if (!packed || !base || packed === base.packed) {
      return;
    }
    const saved = this.savedOf(packed);
    const editsPacked = this.edits.length;
    await this.saves.writeBulk(saved.bulk!);
    if (this.base === base) {
      this.setBase(saved, packed, this.edits.slice(editsPacked));
      this.saves.noteProgress();
      await this.saves.flush();
    }
  }
}
