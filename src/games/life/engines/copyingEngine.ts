import type { Tree } from '../tree/tree';

/** An engine that works on its own copy of the cells, in tiles, and hands them back when asked. */
export interface CopyingEngine {
  /** Of its tiles. */
  readonly count: number;
  /** In bytes. */
  readonly footprint: number;
  readonly population: bigint;
  /** It would do better if it were loaded afresh. */
  readonly wantsReload: boolean;
  /** So many tiles are copied to a tree in a few milliseconds. */
  readonly tilesAPiece: number;
  /** It yields wherever it may be interrupted. */
  load(tree: Tree): Generator<void>;
  /** The cells of the tiles from number `first` to before `end`. */
  toTree(first: number, end: number): Tree;
  /**
   * Works on one pass of at most `most` generations, and reports them to `onAdvanced` once the
   * cells have changed. A pass that the deadline cuts short goes on at the next call.
   */
  pass(
    generation: bigint,
    most: bigint,
    deadline: number,
    onAdvanced: (generations: bigint) => void,
  ): void;
}
