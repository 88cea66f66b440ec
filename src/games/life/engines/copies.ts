import { stamp } from '../tree/edit';
import { populationOf } from '../tree/measure';
import { Tree } from '../tree/tree';
import type { CopyingEngine } from './copyingEngine';

/** The most that one piece of the tiles adds to the store. */
const RECORDS_A_PIECE = 100_000;

/** A world's cells, as a tree and in an engine's tiles. Each catches up only when it is needed, in slices. */
export class Copies {
  private tiles: CopyingEngine | undefined;
  private newest: 'tree' | 'tiles' | 'both' = 'tree';
  /** What a deadline has cut short: the first so many tiles as a tree, or the loading of the tiles. */
  private copied: { tree: Tree; tiles: number } | undefined;
  private loading: Generator<void> | undefined;

  /** `withRoom` runs whatever makes nodes. */
  constructor(
    private lastTree: Tree,
    private readonly withRoom: <Result>(make: () => Result) => Result,
  ) {}

  get tree(): Tree {
    this.updateTree(Infinity);
    return this.lastTree;
  }

  get population(): bigint {
    return this.newerTiles?.population ?? populationOf(this.lastTree);
  }

  get tileFootprint(): number {
    return this.tiles?.footprint ?? 0;
  }

  get isTreeBehind(): boolean {
    return this.newest === 'tiles';
  }

  /** The tiles must not move on until the tree has caught up. */
  get awaitsTree(): boolean {
    return this.copied !== undefined || this.newerTiles?.wantsReload === true;
  }

  /** Nothing if they must first be loaded. */
  get readyTiles(): CopyingEngine | undefined {
    return this.newest === 'tree' || this.tiles?.wantsReload ? undefined : this.tiles;
  }

  /** These must outlive a collection of garbage. */
  get trees(): Tree[] {
    return this.copied ? [this.lastTree, this.copied.tree] : [this.lastTree];
  }

  replaceTree(tree: Tree): void {
    this.lastTree = tree;
    this.newest = 'tree';
    this.copied = undefined;
    this.loading = undefined;
  }

  noteTilesAdvanced(): void {
    this.newest = 'tiles';
  }

  /** Gives whether it finished by the deadline. It always does some of the work. */
  updateTree(deadline: number): boolean {
    const { store } = this.lastTree;
    for (let tiles = this.newerTiles; tiles; tiles = this.newerTiles) {
      const { tree, tiles: first } = (this.copied ??= { tree: Tree.empty(store), tiles: 0 });
      const end = Math.min(tiles.count, deadline < Infinity ? first + tiles.tilesAPiece : Infinity);
      if (end - first < tiles.count) {
        this.withRoom(() => store.upkeep.expect(RECORDS_A_PIECE));
        store.upkeep.workUntil(deadline);
        if (store.upkeep.isUnderWay) {
          return false;
        }
      }
      const more = this.withRoom(() => stamp(tree, tiles.toTree(first, end), 'paint'));
      if (end === tiles.count) {
        this.replaceTree(more);
        this.newest = 'both';
      } else {
        this.copied = { tree: more, tiles: end };
        if (store.machine.now() > deadline) {
          return false;
        }
      }
    }
    return true;
  }

  /** Gives the tiles if they are loaded by the deadline. `create` is called the first time. */
  loadTiles(create: () => CopyingEngine, deadline: number): CopyingEngine | undefined {
    const { tree } = this;
    this.tiles ??= create();
    this.newest = 'tree';
    this.loading ??= this.tiles.load(tree);
    while (!this.loading.next().done) {
      if (tree.store.machine.now() > deadline) {
        return undefined;
      }
    }
    this.loading = undefined;
    this.newest = 'both';
    return this.tiles;
  }

  private get newerTiles(): CopyingEngine | undefined {
    return this.isTreeBehind ? this.tiles : undefined;
  }
}
