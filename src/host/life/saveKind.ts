import * as v from 'valibot';
import { Count } from '../../protocol/common';
import { BigText, CameraText } from '../../protocol/life/places';
import { Speed } from '../../protocol/life/speeds';
import type { Summary } from '../../protocol/life/worker';
import type { SaveKind } from '../saves/gameSaves';
import type { Saved } from '../saves/snapshot';
import type { PackedWorld } from './remoteWorld';

const LONGEST_NAME = 80;
/** A running world is saved often, and these with it. */
const MOST_ORIGINS_SAVED = 16;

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
  /** What going back runs from: the start, and the world after later edits. They follow it in the bulk. */
  origins: v.array(v.object({ ...SummaryText.entries, offset: Count })),
});
export type State = v.InferOutput<typeof State>;

export const SAVE_KIND: SaveKind<State> = {
  game: 'life',
  version: 2,
  schema: State,
  isWork: (state) =>
    state.isEdited && [state, ...state.origins].some(({ population }) => population !== '0'),
};

export interface SavedWorld {
  now: PackedWorld;
  origins: PackedWorld[];
}

export function toSaved(
  { now, origins }: SavedWorld,
  rest: Pick<State, 'isEdited' | 'speed' | 'camera'>,
): Saved<State> {
  const earlier = origins
    .filter(({ summary }) => summary.generation < now.summary.generation)
    .slice(-MOST_ORIGINS_SAVED);
  const bulk = new Uint8Array([now, ...earlier].reduce((sum, { bytes }) => sum + bytes.length, 0));
  let end = 0;
  const [, ...described] = [now, ...earlier].map(({ bytes, summary }) => {
    const offset = end;
    bulk.set(bytes, offset);
    end += bytes.length;
    return { ...summaryToText(summary), offset };
  });
  return { state: { ...summaryToText(now.summary), ...rest, origins: described }, bulk };
}

export function fromSaved({ state, bulk = new Uint8Array() }: Saved<State>): SavedWorld {
  const parts = [{ ...state, offset: 0 }, ...state.origins];
  const [now, ...origins] = parts.map((part, at) => ({
    bytes: bulk.subarray(part.offset, parts[at + 1]?.offset),
    summary: summaryFromText(part),
  }));
  return { now: now!, origins };
}

function summaryToText({ rule, name, generation, population }: Summary): SummaryText {
  const counts = { generation: String(generation), population: String(population) };
  return { rule, name: name?.slice(0, LONGEST_NAME), ...counts };
}

function summaryFromText({ rule, name, generation, population }: SummaryText): Summary {
  return { rule, name, generation: BigInt(generation), population: BigInt(population) };
}
