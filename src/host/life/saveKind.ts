import * as v from 'valibot';
import { BigText, CameraText, Speed } from '../../protocol/life/panel';
import type { SaveKind } from '../saves/gameSaves';
import type { Saved } from '../saves/snapshot';
import type { PackedWorld } from './remoteWorld';

const LONGEST_NAME = 80;

/** The world itself is the save's bulk, as gzipped macrocell. This describes it. */
const State = v.object({
  rule: v.string(),
  name: v.optional(v.string()),
  generation: BigText,
  population: BigText,
  /** Someone has drawn in it. A random fill or a pattern as it was opened can be had again. */
  isEdited: v.boolean(),
  speed: Speed,
  camera: v.optional(CameraText),
});
export type State = v.InferOutput<typeof State>;

export const SAVE_KIND: SaveKind<State> = {
  game: 'life',
  version: 1,
  schema: State,
  isWork: ({ isEdited, population }) => isEdited && population !== '0',
};

export function toSaved(
  { bytes, summary }: PackedWorld,
  rest: Pick<State, 'isEdited' | 'speed' | 'camera'>,
): Saved<State> {
  const state = {
    rule: summary.rule,
    name: summary.name?.slice(0, LONGEST_NAME),
    generation: String(summary.generation),
    population: String(summary.population),
    ...rest,
  };
  return { state, bulk: bytes };
}

export function toPacked({ state, bulk = new Uint8Array() }: Saved<State>): PackedWorld {
  const { rule, name, generation, population } = state;
  return {
    bytes: bulk,
    summary: { rule, name, generation: BigInt(generation), population: BigInt(population) },
  };
}
