// Undo's moments in a save. They are described in its bulk, since its state must stay small.
import * as v from 'valibot';
import { Count } from '../../../protocol/common';
import type { Moment, Timeline } from './history';
import { Part, partOf, worldOf } from './part';
import type { PackedWorld } from './remoteWorld';

const MOST_MOMENTS = 100;
/** Each edit writes them all again. */
const MOST_BYTES = 2 ** 19;

const Index = v.object({
  worlds: v.array(v.object({ ...Part.entries, offset: Count, length: Count })),
  /** With the numbers of their worlds. */
  moments: v.array(
    v.object({
      world: Count,
      origins: v.array(Count),
      line: v.string(),
      changes: Count,
      scene: Count,
    }),
  ),
  cursor: Count,
});

export const NO_TIMELINE: Timeline = { moments: [], cursor: 0 };

/**
 * The moments nearest the present. The worlds that are `saved` anyway cost nothing. One step back
 * is kept even if it is large, as long as it fits the `room`.
 */
export function worthSaving(
  { moments, cursor }: Timeline,
  saved: PackedWorld[],
  room: number,
): Timeline {
  const costOf = (start: number, end: number): number =>
    moments
      .slice(start, end)
      .reduce((sum, { world }) => sum + (saved.includes(world) ? 0 : world.bytes.length), 0);
  const fits = (start: number, end: number): boolean =>
    end - start <= MOST_MOMENTS && costOf(start, end) <= MOST_BYTES;

  // Once the world has run on, the cursor's own moment is the step back.
  let start = moments[cursor]?.world === saved[0] ? Math.max(0, cursor - 1) : cursor;
  let end = cursor + 1;
  if (costOf(start, end) > room) {
    return NO_TIMELINE;
  }
  while (start > Math.max(0, cursor - MOST_MOMENTS / 2) && fits(start - 1, end)) {
    start--;
  }
  while (end < moments.length && fits(start, end + 1)) {
    end++;
  }
  while (start > 0 && fits(start - 1, end)) {
    start--;
  }
  return { moments: moments.slice(start, end), cursor: cursor - start };
}

/** `offsets` has each world in the bulk, which must include those of the moments. */
export function indexOf(
  { moments, cursor }: Timeline,
  offsets: Map<PackedWorld, number>,
): Uint8Array {
  const worlds = [...offsets.keys()];
  const index: v.InferOutput<typeof Index> = {
    worlds: [...offsets].map(([world, offset]) => ({
      ...partOf(world),
      offset,
      length: world.bytes.length,
    })),
    moments: moments.map(({ world, origins, ...rest }) => {
      // One from the middle cannot be left out: the later generations follow from it.
      const kept = origins.slice(origins.findLastIndex((origin) => !offsets.has(origin)) + 1);
      const numbers = (kept.length > 0 ? kept : [world]).map((origin) => worlds.indexOf(origin));
      return { ...rest, world: worlds.indexOf(world), origins: numbers };
    }),
    cursor,
  };
  return new TextEncoder().encode(JSON.stringify(index));
}

export function timelineIn(bulk: Uint8Array, indexOffset: number): Timeline {
  const index = v.parse(Index, JSON.parse(new TextDecoder().decode(bulk.subarray(indexOffset))));
  const worlds = index.worlds.map((part) =>
    worldOf(part, bulk.subarray(part.offset, part.offset + part.length)),
  );
  const moments = index.moments.map((moment): Moment => ({
    ...moment,
    world: worlds[moment.world]!,
    origins: moment.origins.map((number) => worlds[number]!),
  }));
  return { moments, cursor: index.cursor };
}
