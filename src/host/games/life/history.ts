import { randomId } from '../../base/ids';
import type { PackedWorld } from './remoteWorld';

const MOST_MOMENTS = 500;
const MOST_ORIGINS = 100;

/** What someone has put into a world. */
export interface Drawing {
  /** The same for worlds that differ only by how far they have run. */
  line: string;
  /** The edits since it was opened, with each straight part of a stroke as one. */
  changes: number;
}

/** How a world came to be as it is. */
interface Past extends Drawing {
  /** The start, and the world after each later edit. All else can be run from one of them. */
  origins: PackedWorld[];
  /** Changes when the view is fitted to another pattern or board. */
  scene: number;
}

export interface Moment extends Past {
  world: PackedWorld;
}

/** What Undo and Redo step through. `cursor` is the last moment that the world has been at. */
export interface Timeline {
  moments: Moment[];
  cursor: number;
}

/** What Undo, Redo, Step Back and Rewind go back to. Worlds are packed, so it outlives the worker. */
export class History {
  private moments: Moment[] = [];
  private cursor = 0;
  private past: Past = { origins: [], ...undrawn(), scene: 0 };

  /** `mostBytes` is for all the packed worlds that it holds. */
  constructor(private readonly mostBytes: () => number) {}

  get drawing(): Drawing {
    const { line, changes } = this.past;
    return { line, changes };
  }

  get scene(): number {
    return this.past.scene;
  }

  /** The first is the start. */
  get origins(): readonly PackedWorld[] {
    return this.past.origins;
  }

  get timeline(): Timeline {
    return { moments: this.moments, cursor: this.cursor };
  }

  /** Forgets everything, but for the earlier origins that are given. */
  begin(world: PackedWorld, origins: PackedWorld[] = [], drawing = undrawn()): void {
    this.moments = [];
    this.past = { origins: [...origins, world], ...drawing, scene: 0 };
    this.add(world);
  }

  /** Puts the moments of a save around the one that it has just begun with. */
  resume({ moments, cursor }: Timeline): void {
    const last = moments[cursor];
    if (last) {
      const present = { ...this.moments[0]!, scene: last.scene };
      const isThere =
        last.line === present.line &&
        last.world.summary.generation === present.world.summary.generation;
      this.moments = isThere
        ? moments.with(cursor, present)
        : [...moments.slice(0, cursor + 1), present];
      this.cursor = this.moments.indexOf(present);
      this.past = { ...this.past, scene: last.scene };
    }
  }

  /** Whether the world has run, forwards or back, since the last moment that is kept. */
  hasMoved(generation: bigint): boolean {
    const moment = this.moments[this.cursor];
    const isThere = moment?.world.summary.generation === generation;
    return moment !== undefined && !(isThere && moment.origins.length === this.past.origins.length);
  }

  canUndo(generation: bigint): boolean {
    return this.cursor > 0 || this.hasMoved(generation);
  }

  canRedo(generation: bigint): boolean {
    return this.cursor < this.moments.length - 1 && !this.hasMoved(generation);
  }

  noteRun(world: PackedWorld): void {
    this.add(world);
  }

  noteDrawing(): void {
    this.past = { ...this.past, line: randomId(), changes: this.past.changes + 1 };
  }

  noteNewScene(): void {
    this.past = { ...this.past, scene: Math.max(0, ...this.moments.map(({ scene }) => scene)) + 1 };
  }

  noteEdit(world: PackedWorld): void {
    const earlier = this.past.origins.filter(
      ({ summary }) => summary.generation < world.summary.generation,
    );
    // An empty world is no start to go back to. One from the middle cannot go: the rest follow from it.
    const origins = [...earlier, world].slice(-MOST_ORIGINS);
    while (origins.length > 1 && bytesOf(origins) > this.mostBytes() / 2) {
      origins.shift();
    }
    const startAt = origins.findIndex(
      (origin) => origin.summary.population > 0n || origin === world,
    );
    this.past = { ...this.past, line: randomId(), origins: origins.slice(startAt) };
    this.add(world);
  }

  noteReplacement(world: PackedWorld): void {
    this.past = { ...this.past, origins: [world], ...undrawn() };
    this.add(world);
  }

  /** Leaves the edits after a generation behind, and gives the world from which it can be run. */
  originFor(generation: bigint): PackedWorld | undefined {
    const origins = this.past.origins.filter(({ summary }) => summary.generation <= generation);
    if (origins.length > 0 && origins.length < this.past.origins.length) {
      this.past = { ...this.past, line: randomId(), origins };
    }
    return origins.at(-1);
  }

  /** Undoes with -1 and redoes with 1. A run must be noted first. */
  move(step: -1 | 1): PackedWorld | undefined {
    const moment = this.moments[this.cursor + step];
    if (moment) {
      this.cursor += step;
      const { origins, line, changes, scene } = moment;
      this.past = { origins, line, changes, scene };
    }
    return moment?.world;
  }

  private add(world: PackedWorld): void {
    const moments = [...this.moments.slice(0, this.cursor + 1), { ...this.past, world }];
    const held = (): PackedWorld[] =>
      moments.flatMap((moment) => [moment.world, ...moment.origins]);
    // The last edit can always be undone, however large the world.
    while (
      moments.length > 2 &&
      (moments.length > MOST_MOMENTS || bytesOf(held()) > this.mostBytes())
    ) {
      moments.shift();
    }
    this.moments = moments;
    this.cursor = moments.length - 1;
  }
}

function undrawn(): Drawing {
  return { line: randomId(), changes: 0 };
}

export function bytesOf(worlds: PackedWorld[]): number {
  return [...new Set(worlds)].reduce((sum, { bytes }) => sum + bytes.length, 0);
}
