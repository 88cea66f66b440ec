import { buf as checksumOfBytes, str as checksumOfText } from 'crc-32';
import * as v from 'valibot';
import type { Lineage } from './lineage';

/** How one kind of state is stored. */
export interface SaveFormat<State> {
  game: string;
  /** Raise it when the state's shape changes, and let `schema` migrate the earlier shapes. */
  version: number;
  schema: v.GenericSchema<unknown, State>;
}

/** A game as a controller hands it over, and gets it back. */
export interface Saved<State> {
  state: State;
  /** Whatever is too large for `globalState`. */
  bulk?: Uint8Array;
}

export interface Snapshot<State> {
  window: string;
  revision: number;
  lineage: Lineage;
  savedAt: number;
  /** The name that the user gave it. */
  name?: string;
  bulkChecksum?: number;
  state: State;
}

export interface Sealed {
  version: number;
  checksum: number;
  snapshot: unknown;
}

const Envelope = v.object({ version: v.number(), checksum: v.number(), snapshot: v.unknown() });
const WindowId = v.pipe(v.string(), v.regex(/^\w+$/));

export function seal<State>(format: SaveFormat<State>, snapshot: Snapshot<State>): Sealed {
  return { version: format.version, checksum: checksumOfText(JSON.stringify(snapshot)), snapshot };
}

export function unseal<State>(
  format: SaveFormat<State>,
  stored: unknown,
): Snapshot<State> | 'damaged' | 'newer' {
  if (v.is(v.object({ version: v.number() }), stored) && stored.version > format.version) {
    return 'newer';
  }
  if (!v.is(Envelope, stored)) {
    return 'damaged';
  }
  const parsed = v.safeParse(snapshotSchema(format), stored.snapshot);
  const isWhole =
    parsed.success && checksumOfText(JSON.stringify(stored.snapshot)) === stored.checksum;
  return isWhole ? parsed.output : 'damaged';
}

export function checksumOfBulk(bulk: Uint8Array | undefined): number | undefined {
  return bulk && checksumOfBytes(bulk);
}

function snapshotSchema<State>(
  format: SaveFormat<State>,
): v.GenericSchema<unknown, Snapshot<State>> {
  return v.object({
    window: WindowId,
    revision: v.number(),
    lineage: v.array(v.object({ window: WindowId, actions: v.number() })),
    savedAt: v.number(),
    name: v.optional(v.string()),
    bulkChecksum: v.optional(v.number()),
    state: format.schema,
  });
}
