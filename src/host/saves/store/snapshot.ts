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

/** A game as its session hands it over, and gets it back. */
export interface Saved<State> {
  state: State;
  /** Whatever is too large for `globalState`. */
  bulk?: Uint8Array;
}

/** Enough of a save to compare it with another, without reading its bulk. */
export interface Outline<State> {
  state: State;
  bulkChecksum?: number;
}

/**
 * An unnamed save is kept by its worth, unless the player was told that it is kept (`lasting`),
 * or it is a few steps that another window made in a game that went on (`spare`).
 */
const Tenure = v.picklist(['lasting', 'spare']);
export type Tenure = v.InferOutput<typeof Tenure>;

export interface Snapshot<State> extends Outline<State> {
  window: string;
  revision: number;
  lineage: Lineage;
  savedAt: number;
  /** The name that the user gave it. */
  name?: string;
  tenure?: Tenure;
  /** The file that has its bulk, if that was written before it. Without its ending. */
  bulkFile?: string;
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

/** A large world is compared and written several times, and its bytes never change. */
const checksums = new WeakMap<Uint8Array, number>();

export function checksumOfBulk(bulk: Uint8Array | undefined): number | undefined {
  if (bulk && !checksums.has(bulk)) {
    checksums.set(bulk, checksumOfBytes(bulk));
  }
  return bulk && checksums.get(bulk);
}

/** For bytes whose checksum a worker has found already. */
export function noteChecksum(bulk: Uint8Array, checksum: number): void {
  checksums.set(bulk, checksum);
}

export function outlineOf<State>({ state, bulk }: Saved<State>): Outline<State> {
  return { state, bulkChecksum: checksumOfBulk(bulk) };
}

function snapshotSchema<State>(
  format: SaveFormat<State>,
): v.GenericSchema<unknown, Snapshot<State>> {
  return v.object({
    window: WindowId,
    revision: v.number(),
    lineage: v.array(
      v.object({ window: WindowId, actions: v.number(), steps: v.optional(v.number()) }),
    ),
    savedAt: v.number(),
    name: v.optional(v.string()),
    tenure: v.optional(Tenure),
    bulkChecksum: v.optional(v.number()),
    bulkFile: v.optional(v.pipe(v.string(), v.regex(/^[\w-]+$/))),
    state: format.schema,
  });
}
