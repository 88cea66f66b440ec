import * as v from 'valibot';
import { Count } from '../../../protocol/common';
import type { DatedEdit } from '../../../protocol/life/edits';
import { CameraText } from '../../../protocol/life/places';
import { Speed } from '../../../protocol/life/speeds';
import type { WorldSummary } from '../../../protocol/life/worker';
import { type SaveKind, SUBSTANTIAL } from '../../saves/store/saveKind';
import { type Outline, outlineOf, type Saved } from '../../saves/store/snapshot';
import { bytesOf, type Drawing, type Timeline } from './history';
import { Part, partOf, worldOf } from './part';
import type { PackedWorld } from './remoteWorld';
import { indexOf, NO_TIMELINE, timelineIn, worthSaving } from './savedTimeline';

/** A running world is saved often, and these with it. */
const MOST_ORIGINS_SAVED = 16;
/** A few clicks are not worth keeping for good. A glider is. */
const SUBSTANTIAL_CHANGES = 5;

/** The world itself is at the start of the save's bulk. This describes it. */
const State = v.object({
  ...Part.entries,
  /** Someone has drawn in it. A random fill or a pattern as it was opened can be had again. */
  isEdited: v.boolean(),
  /** These two are as in `Drawing`. Version 2 has neither. */
  line: v.optional(v.string()),
  changes: v.optional(Count),
  speed: Speed,
  camera: v.optional(CameraText),
  /** What going back runs from: the start, and the world after later edits. */
  origins: v.array(v.object({ ...Part.entries, offset: Count })),
  /** Where the worlds that only Undo needs begin, and the index of its moments, which comes last. */
  undo: v.optional(v.object({ offset: Count, indexOffset: Count })),
});
export type State = v.InferOutput<typeof State>;

/** What a save has besides its cells. */
export type Extras = Drawing & Pick<State, 'speed' | 'camera'>;

export const SAVE_KIND: SaveKind<State> = {
  game: 'life',
  version: 3,
  schema: State,
  isWork: (state) =>
    state.isEdited && [state, ...state.origins].some(({ population }) => population !== '0'),
  // One that is on the list without having been drawn in was put there on purpose.
  worthOf: (state) => (SUBSTANTIAL * Math.max(1, changesOf(state))) / SUBSTANTIAL_CHANGES,
  continues: (later, earlier) =>
    lineOf(later) === lineOf(earlier) &&
    BigInt(later.state.generation) >= BigInt(earlier.state.generation),
};

export interface PackedWorlds {
  now: PackedWorld;
  origins: PackedWorld[];
  timeline: Timeline;
}

/** `room` is in bytes, for what Undo needs beside the rest. */
export function toSaved(
  { now, origins, timeline }: PackedWorlds,
  extras: Extras,
  room: number,
): Saved<State> {
  const earlier = origins
    .filter(({ summary }) => summary.generation < now.summary.generation)
    .slice(-MOST_ORIGINS_SAVED);
  const kept = worthSaving(timeline, [now, ...earlier], room);
  const hasUndo = kept.moments.some(({ world }) => world !== now);
  const worlds = new Set([now, ...earlier, ...kept.moments.map(({ world }) => world)]);
  const offsets = new Map<PackedWorld, number>();
  let end = 0;
  for (const world of worlds) {
    offsets.set(world, end);
    end += world.bytes.length;
  }
  const state = {
    ...partOf(now),
    ...stateOf(extras),
    origins: earlier.map((world) => ({ ...partOf(world), offset: offsets.get(world)! })),
    undo: hasUndo ? { offset: bytesOf([now, ...earlier]), indexOffset: end } : undefined,
  };
  if (worlds.size === 1) {
    return { state, bulk: now.bytes };
  }
  const index = hasUndo ? indexOf(kept, offsets) : [];
  const bulk = new Uint8Array(end + index.length);
  offsets.forEach((offset, world) => bulk.set(world.bytes, offset));
  bulk.set(index, end);
  return { state, bulk };
}

/** The same bulk with more edits, after which the world is as `summary` has it. */
export function withEdits(
  { state, bulk }: Saved<State>,
  edits: readonly DatedEdit[],
  summary: WorldSummary,
  extras: Extras,
): Saved<State> {
  const generation = edits.at(-1)?.generation ?? state.generation;
  const { rule, name, population } = edits.length > 0 ? partOf({ summary }) : state;
  // Going back from a later generation must still find the world as it was packed.
  const packed = generation === state.generation ? [] : [{ ...v.parse(Part, state), offset: 0 }];
  const now = { rule, name, generation, population, edits: [...(state.edits ?? []), ...edits] };
  return {
    state: { ...now, ...stateOf(extras), origins: [...state.origins, ...packed], undo: state.undo },
    bulk,
  };
}

export function fromSaved(saved: Saved<State>): PackedWorlds & { drawing: Drawing } {
  const { state, bulk = new Uint8Array() } = saved;
  const parts = [{ ...state, offset: 0 }, ...state.origins];
  const endOf = (offset: number): number =>
    Math.min(
      state.undo?.offset ?? bulk.length,
      ...parts.map((part) => part.offset).filter((other) => other > offset),
    );
  const [now, ...origins] = parts.map((part) =>
    worldOf(part, bulk.subarray(part.offset, endOf(part.offset))),
  );
  const timeline = state.undo ? timelineIn(bulk, state.undo.indexOffset) : NO_TIMELINE;
  const drawing = { line: lineOf(outlineOf(saved)), changes: changesOf(state) };
  return { now: now!, origins, timeline, drawing };
}

function lineOf({ state, bulkChecksum }: Outline<State>): string {
  return state.line ?? String(bulkChecksum);
}

/** A save of version 2 does not say how much was drawn, and may be anything. */
function changesOf({ changes, isEdited }: State): number {
  return changes ?? (isEdited ? SUBSTANTIAL_CHANGES : 0);
}

function stateOf(extras: Extras): Extras & Pick<State, 'isEdited'> {
  return { ...extras, isEdited: extras.changes > 0 };
}
