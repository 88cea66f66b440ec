import * as v from 'valibot';
import { Count } from '../../protocol/common';
import { BigText, CameraText } from '../../protocol/life/places';
import { Speed } from '../../protocol/life/speeds';
import type { Summary } from '../../protocol/life/worker';
import type { SaveKind } from '../saves/gameSaves';
import type { Saved } from '../saves/snapshot';
import type { PackedWorld } from './remoteWorld';

const LONGEST_NAME = 80;

const SummaryText = v.object({
  rule: v.string(),
  name: v.optional(v.string()),
  generation: BigText,
  population: BigText,
});
type SummaryText = v.InferOutput<typeof SummaryText>;

/** The world itself is the save's bulk, as gzipped macrocell. This describes it. */
const State = v.object({
  ...SummaryText.entries,
  /** Someone has drawn in it. A random fill or a pattern as it was opened can be had again. */
  isEdited: v.boolean(),
  speed: Speed,
  camera: v.optional(CameraText),
  /** What Rewind goes back to, if the world has run. It is the bulk from `offset` on. */
  start: v.optional(v.object({ ...SummaryText.entries, offset: Count })),
});
export type State = v.InferOutput<typeof State>;

export const SAVE_KIND: SaveKind<State> = {
  game: 'life',
  version: 1,
  schema: State,
  isWork: ({ isEdited, population, start }) =>
    isEdited && (population !== '0' || (start !== undefined && start.population !== '0')),
};

export interface SavedWorld {
  now: PackedWorld;
  start: PackedWorld;
}

export function toSaved(
  { now, start }: SavedWorld,
  rest: Pick<State, 'isEdited' | 'speed' | 'camera'>,
): Saved<State> {
  const state = { ...summaryToText(now.summary), ...rest };
  if (start.summary.generation >= now.summary.generation) {
    return { state, bulk: now.bytes };
  }
  const offset = now.bytes.length;
  const bulk = new Uint8Array(offset + start.bytes.length);
  bulk.set(now.bytes);
  bulk.set(start.bytes, offset);
  return { state: { ...state, start: { ...summaryToText(start.summary), offset } }, bulk };
}

export function fromSaved({ state, bulk = new Uint8Array() }: Saved<State>): SavedWorld {
  const { start } = state;
  const now = { bytes: bulk.subarray(0, start?.offset), summary: summaryFromText(state) };
  return {
    now,
    start: start ? { bytes: bulk.subarray(start.offset), summary: summaryFromText(start) } : now,
  };
}

function summaryToText({ rule, name, generation, population }: Summary): SummaryText {
  const counts = { generation: String(generation), population: String(population) };
  return { rule, name: name?.slice(0, LONGEST_NAME), ...counts };
}

function summaryFromText({ rule, name, generation, population }: SummaryText): Summary {
  return { rule, name, generation: BigInt(generation), population: BigInt(population) };
}
