import { smaller } from '../geometry';
import { startTilesKernel, tileMemoryOf, type TilesKernel } from '../kernels';
import { areaOf, TOPOLOGIES } from '../rules/grid';
import { alternates } from '../rules/rule';
import { finishSketch } from '../tree/sketch';
import { LEAF_LEVEL, type Store } from '../tree/store';
import { CENTRE_Y, type Tree } from '../tree/tree';
import { cornerOf, squareOf, walk } from '../tree/walk';
import type { CopyingEngine } from './copyingEngine';

const LONGEST_PASS = 8;
const BYTES_PER_TILE_PLANE = 1100;
/** Tiles are stepped in batches between looks at the clock. One that is looked up can take long. */
const BATCH = 128;
const LOOKUP_BATCH = 2;
/** A large world is copied from its tree by squares of this level, and back by so many planes of tiles. */
const PIECE_LEVEL = 10;
const PLANES_A_PIECE = 4096;
/** The kernel's coordinates are 32-bit. This leaves room to grow until the next reload. */
const LARGEST_LEVEL = 29;

/** The engine for chaos and for bounded grids, under a rule of range 1. */
export class Tiles implements CopyingEngine {
  private readonly kernel: TilesKernel;
  private readonly longestPass: number;
  private readonly alternates: boolean;
  private passKind: { generations: number; parity: number } | undefined;
  private tilesAtLoad = 0;

  constructor(private readonly store: Store) {
    const { grid } = store.rule;
    const area = areaOf(grid);
    const corner = { x: grid.width ? area.x : 0n, y: grid.height ? area.y : CENTRE_Y };
    // Tiles start at the grid's corner, so that the fewest of them cover it.
    const origin = squareOf(corner, LEAF_LEVEL);
    const originCell = cornerOf(origin, LEAF_LEVEL);
    this.kernel = startTilesKernel(store.machine, store.rule, store.kernel);
    this.kernel.setOrigin(Number(origin.x), Number(origin.y));
    this.kernel.setGrid(
      TOPOLOGIES.indexOf(grid.topology),
      Number(corner.x - originCell.x),
      Number(corner.y - originCell.y),
      grid.width,
      grid.height,
    );
    this.kernel.setJoins(grid.shiftX, grid.shiftY, grid.twistsTop);
    this.longestPass = ['plane', 'torus'].includes(grid.topology) ? LONGEST_PASS : 1;
    this.alternates = alternates(store.rule);
  }

  static canHold({ store, level }: Tree, expectedTiles: number): boolean {
    const bytes = expectedTiles * store.planes * BYTES_PER_TILE_PLANE;
    return level <= LARGEST_LEVEL && bytes < tileMemoryOf(store.machine);
  }

  get count(): number {
    return this.kernel.tileCount();
  }

  get footprint(): number {
    return this.kernel.memory.buffer.byteLength;
  }

  get population(): bigint {
    return BigInt(this.kernel.population());
  }

  /** Tiles are never freed one by one. Loading afresh drops those that gliders left empty. */
  get wantsReload(): boolean {
    return this.count > 4 * this.tilesAtLoad + 1024;
  }

  get tilesAPiece(): number {
    return Math.ceil(PLANES_A_PIECE / this.store.planes);
  }

  *load(tree: Tree): Generator<void> {
    const { kernel } = this;
    this.passKind = undefined;
    kernel.removeAllTiles();
    if (tree.level <= PIECE_LEVEL) {
      const corner = -(2 ** (tree.level - LEAF_LEVEL - 1));
      kernel.loadSquare(tree.root, tree.level - LEAF_LEVEL, corner, corner);
    } else {
      yield* this.loadInPieces(tree);
    }
    this.tilesAtLoad = this.count;
  }

  toTree(first: number, end: number): Tree {
    this.store.startSketch();
    this.kernel.sketchTiles(first, end);
    return finishSketch(this.store);
  }

  pass(
    generation: bigint,
    most: bigint,
    deadline: number,
    onAdvanced: (generations: bigint) => void,
  ): void {
    const { kernel } = this;
    const generations = Number(smaller(most, BigInt(this.longestPass)));
    const parity = this.alternates ? Number(generation & 1n) : 0;
    if (this.passKind?.generations !== generations || this.passKind.parity !== parity) {
      this.passKind = undefined;
      kernel.setPassKind(generations, parity);
      this.passKind = { generations, parity };
    }
    while (!kernel.stepTiles(this.store.rule.method.kind === 'lookup' ? LOOKUP_BATCH : BATCH)) {
      if (this.store.machine.now() > deadline) {
        return;
      }
    }
    // Ending a pass may run out of memory, but only after the cells have moved on.
    onAdvanced(BigInt(generations));
    const hasChanged = kernel.endPass();
    const isSamePassNext = !this.alternates || generations % 2 === 0;
    if (!hasChanged && isSamePassNext) {
      const rest = most - BigInt(generations);
      onAdvanced(rest - (rest % BigInt(generations)));
    }
  }

  private *loadInPieces(tree: Tree): Generator<void> {
    const across = 2 ** (tree.level - PIECE_LEVEL);
    const first = BigInt(-across / 2);
    const whole = {
      level: PIECE_LEVEL,
      corner: { x: first, y: first },
      columns: across,
      rows: across,
    };
    const height = PIECE_LEVEL - LEAF_LEVEL;
    const leafAt = (place: number): number => (place - across / 2) * 2 ** height;
    const pieces: [node: number, x: number, y: number][] = [];
    walk(tree, whole, (node, x, y) => pieces.push([node, leafAt(x), leafAt(y)]));
    for (const [node, x, y] of pieces) {
      this.kernel.loadSquare(node, height, x, y);
      yield;
    }
  }
}
