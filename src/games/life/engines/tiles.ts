import { smaller } from '../geometry';
import { startTilesKernel, tileMemoryOf, type TilesKernel } from '../kernels';
import { areaOf, TOPOLOGIES } from '../rules/grid';
import { alternates } from '../rules/tables';
import { assemble, rowIn, type Sparse } from '../tree/assembly';
import { LEAF_LEVEL, LEAF_SIDE, type Node, type Store } from '../tree/store';
import { CENTRE_Y, type Tree } from '../tree/tree';
import { walk } from '../tree/walk';

const LEAVES_PER_SIDE = 3;
const LONGEST_PASS = 8;
const BYTES_PER_TILE_PLANE = 1100;
/** Tiles are stepped in batches of this many between looks at the clock. */
const BATCH = 128;
/** The kernel's coordinates are 32-bit. This leaves room to grow until the next reload. */
const LARGEST_LEVEL = 29;

/** The engine for chaos and for bounded grids. It works on its own copy of the cells. */
export class Tiles {
  private readonly kernel: TilesKernel;
  private readonly longestPass: number;
  private readonly alternates: boolean;
  private passKind: { generations: number; parity: number } | undefined;
  private tilesAtLoad = 0;
  private draftView = new Uint16Array();

  constructor(private readonly store: Store) {
    const { grid } = store.rule;
    const { x, y } = areaOf(grid);
    this.kernel = startTilesKernel(store.machine, store.rule);
    this.kernel.setGrid(
      TOPOLOGIES.indexOf(grid.topology),
      grid.width && Number(x),
      grid.height && Number(y - CENTRE_Y),
      grid.width,
      grid.height,
    );
    this.kernel.setJoins(grid.shiftX, grid.shiftY, grid.twistsTop);
    this.longestPass = ['plane', 'torus'].includes(grid.topology) ? LONGEST_PASS : 1;
    this.alternates = alternates(store.rule);
  }

  /** `squares` is the number of 64×64 squares that have cells: each takes about two tiles. */
  static canHold({ store, level }: Tree, squares: number): boolean {
    const bytes = 2 * squares * store.planes * BYTES_PER_TILE_PLANE;
    return level <= LARGEST_LEVEL && bytes < tileMemoryOf(store.machine);
  }

  get count(): number {
    return this.kernel.tileCount();
  }

  /** Tiles are never freed one by one. Loading afresh drops those that gliders left empty. */
  get wantsReload(): boolean {
    return this.count > 4 * this.tilesAtLoad + 1024;
  }

  load(tree: Tree): void {
    const { kernel, store } = this;
    const half = 2 ** (tree.level - LEAF_LEVEL - 1);
    const corner = { x: BigInt(-half), y: BigInt(-half) };
    kernel.removeAllTiles();
    this.passKind = undefined;
    walk(tree, { level: LEAF_LEVEL, corner, columns: 2 * half, rows: 2 * half }, (leaf, x, y) => {
      store.rowsOf(leaf, this.draft());
      kernel.addLeaf(x - half, y - half);
    });
    this.tilesAtLoad = this.count;
  }

  toTree(): Tree {
    const { kernel, store } = this;
    const leaves: Sparse<Node> = new Map();
    for (let index = kernel.tileCount() - 1; index >= 0; index--) {
      const left = kernel.tileColumn(index) * LEAVES_PER_SIDE;
      const top = kernel.tileRow(index) * LEAVES_PER_SIDE;
      for (let down = 0; down < LEAVES_PER_SIDE; down++) {
        for (let across = 0; across < LEAVES_PER_SIDE; across++) {
          if (kernel.readLeaf(index, across, down)) {
            rowIn(leaves, top + down).set(left + across, store.leaf(this.draft()));
          }
        }
      }
    }
    return assemble(store, leaves, { x: 0n, y: 0n });
  }

  /**
   * Works on one pass, and reports its generations to `onAdvanced` once the cells have changed.
   * A pass that the deadline cuts short goes on at the next call.
   */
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
    while (!kernel.stepTiles(BATCH)) {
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

  private draft(): Uint16Array {
    if (this.draftView.length === 0) {
      const { kernel, store } = this;
      const lines = LEAF_SIDE * store.planes;
      this.draftView = new Uint16Array(kernel.memory.buffer, kernel.draftAddress(), lines);
    }
    return this.draftView;
  }
}
