import * as v from 'valibot';
import { BigText, CameraText, Speed } from '../../protocol/life/panel';
import type { SaveKind } from '../saves/gameSaves';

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
