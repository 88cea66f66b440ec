import * as v from 'valibot';
import { Count } from '../../../protocol/common';
import { DatedEdit } from '../../../protocol/life/edits';
import { BigText, CameraText } from '../../../protocol/life/places';
import { Speed } from '../../../protocol/life/speeds';
import type { WorldSummary } from '../../../protocol/life/worker';
import { type SaveKind, SUBSTANTIAL } from '../../saves/store/saveKind';
import { type Outline, outlineOf, type Saved } from '../../saves/store/snapshot';
import type { Drawing } from './history';
import type { PackedWorld } from './remoteWorld';

const LONGEST_NAME = 80;
/** A running world is saved often, and these with it. */
const MOST_ORIGINS_SAVED = 16;
/** A few clicks are not worth keeping for good. A glider is. */
const SUBSTANTIAL_CHANGES = 5;

/** One packed world of the bulk. */
const Part = v.object({
  rule: v.string(),
  name: v.optional(v.string()),
  generation: BigText,
  population: BigText,
  /** What was done after it was packed. The rest describes the world after these. */
  edits: v.optional(v.pipe(v.array(DatedEdit), v.readonly())),
});
type Part = v.InferOutput<typeof Part>;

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
}

export function toSaved({ now, origins }: PackedWorlds, extras: Extras): Saved<State> {
  const earlier = origins
    .filter(({ summary }) => summary.generation < now.summary.generation)
    .slice(-MOST_ORIGINS_SAVED);
  if (earlier.length === 0) {
    return { state: { ...partOf(now), ...stateOf(extras), origins: [] }, bulk: now.bytes };
  }
  const bulk = new Uint8Array([now, ...earlier].reduce((sum, { bytes }) => sum + bytes.length, 0));
  let end = 0;
  const [, ...described] = [now, ...earlier].map((world) => {
    const offset = end;
    bulk.set(world.bytes, offset);
    end += world.bytes.length;
    return { ...partOf(world), offset };
  });
  return { state: { ...partOf(now), ...stateOf(extras), origins: described }, bulk };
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
  return { state: { ...now, ...stateOf(extras), origins: [...state.origins, ...packed] }, bulk };
}

export function fromSaved(saved: Saved<State>): PackedWorlds & { drawing: Drawing } {
  const { state, bulk = new Uint8Array() } = saved;
  const parts = [{ ...state, offset: 0 }, ...state.origins];
  const endOf = (offset: number): number =>
    Math.min(bulk.length, ...parts.map((part) => part.offset).filter((other) => other > offset));
  const [now, ...origins] = parts.map(({ rule, name, generation, population, edits, offset }) => ({
    bytes: bulk.subarray(offset, endOf(offset)),
    edits,
    summary: { rule, name, generation: BigInt(generation), population: BigInt(population) },
  }));
  const drawing = { line: lineOf(outlineOf(saved)), changes: changesOf(state) };
  return { now: now!, origins, drawing };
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

function partOf({ summary, edits }: Pick<PackedWorld, 'summary' | 'edits'>): Part {
  const { rule, name, generation, population } = summary;
  const counts = { generation: String(generation), population: String(population) };
  return { rule, name: name?.slice(0, LONGEST_NAME), ...counts, edits };
}
