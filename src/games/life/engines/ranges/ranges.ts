import type { Point } from '../../geometry';
import { type RangesKernel, startRangesKernel } from '../../kernels';
import { areaOf, isBounded } from '../../rules/grid';
import type { ByCount } from '../../rules/rule';
import { Canvas } from '../../tree/canvas';
import { boundsOf } from '../../tree/measure';
import { LEAF_LEVEL, LEAF_SIDE, type Store } from '../../tree/store';
import type { Tree } from '../../tree/tree';
import { cornerOf, squareOf, walk } from '../../tree/walk';
import type { CopyingEngine } from '../copyingEngine';
import { Counter } from './counter';
import { type Box, keyOf, Layout, type Piece, spanning } from './layout';
import { KernelMemory } from './memory';

const SMALLEST_SIDE = 64;
const CELLS_A_PIECE = 2 ** 22;
/** In cells. It leaves the keys of tiles room to grow for longer than anyone would wait. */
const WIDEST_PATTERN = 2 ** 28;

/** A tile, and the box within it that holds its cells, or that may hold some next. */
interface Patch {
  column: number;
  row: number;
  box: Box;
}

interface Tile extends Patch {
  address: number;
  population: number;
}

/** The engine for Larger than Life. It keeps only tiles with cells, and steps only what they can reach. */
export class Ranges implements CopyingEngine {
  readonly wantsReload = false;
  private readonly kernel: RangesKernel;
  private readonly memory: KernelMemory;
  private readonly layout: Layout;
  private readonly counter: Counter;
  private readonly range: number;
  /** A row of empty cells. */
  private readonly blank: number;
  private origin: Point = { x: 0n, y: 0n };
  private tiles = new Map<number, Tile>();
  /** The addresses of all the tiles that it has had, and of those that are free and clear. */
  private readonly addresses: number[] = [];
  private spare: number[] = [];
  private step: Generator<void> | undefined;

  constructor(private readonly store: Store) {
    const { rule, machine } = store;
    const method = rule.method as ByCount;
    const side = Math.max(SMALLEST_SIDE, 2 ** Math.ceil(Math.log2(2 * method.range)));
    this.range = method.range;
    this.kernel = startRangesKernel(machine);
    this.memory = new KernelMemory(this.kernel, machine);
    this.layout = new Layout(side, rule.grid);
    this.counter = new Counter(this.kernel, this.memory, rule, method, side);
    this.blank = this.memory.allocate(side);
  }

  static canHold(tree: Tree): boolean {
    const bounds = boundsOf(tree);
    return !bounds || (bounds.width < WIDEST_PATTERN && bounds.height < WIDEST_PATTERN);
  }

  get count(): number {
    return this.tiles.size;
  }

  get footprint(): number {
    return this.kernel.memory.buffer.byteLength;
  }

  get population(): bigint {
    return BigInt([...this.tiles.values()].reduce((sum, tile) => sum + tile.population, 0));
  }

  get tilesAPiece(): number {
    return Math.ceil(CELLS_A_PIECE / (this.store.planes * this.layout.side ** 2));
  }

  *load(tree: Tree): Generator<void> {
    const { side } = this.layout;
    const { store, kernel } = this;
    this.addresses.forEach((address) => this.memory.clear(address, side * side));
    this.spare = [...this.addresses];
    this.step = undefined;
    this.tiles = new Map();
    this.origin = this.originFor(tree);

    const loaded = new Map<number, Omit<Tile, 'box' | 'population'>>();
    const addBits = (x: number, y: number, plane: number, cells: number): void => {
      const [column, row] = [Math.floor(x / side), Math.floor(y / side)];
      if (!loaded.has(keyOf(column, row))) {
        loaded.set(keyOf(column, row), { column, row, address: this.takeAddress() });
      }
      const { address } = loaded.get(keyOf(column, row))!;
      kernel.addPlane(address + (y - row * side) * side + x - column * side, plane, cells);
    };
    const rows = store.rowsOf(0);
    for (const [leaf, x, top] of this.leavesOf(tree)) {
      // A leaf may lie across two tiles.
      const inFirst = Math.min(LEAF_SIDE, side * Math.floor(x / side + 1) - x);
      store.rowsOf(leaf, rows).forEach((cells, line) => {
        const [y, plane] = [top + (line % LEAF_SIDE), Math.floor(line / LEAF_SIDE)];
        const [west, east] = [cells & ((1 << inFirst) - 1), cells >> inFirst];
        if (west !== 0) {
          addBits(x, y, plane, west);
        }
        if (east !== 0) {
          addBits(x + inFirst, y, plane, east);
        }
      });
      yield;
    }
    const whole = { left: 0, top: 0, right: side, bottom: side };
    for (const tile of loaded.values()) {
      this.keepIfOccupied({ ...tile, box: whole }, tile.address, this.tiles);
      yield;
    }
  }

  toTree(first: number, end: number): Tree {
    const { side } = this.layout;
    const canvas = new Canvas(this.store, this.origin);
    for (const { column, row, box, address } of [...this.tiles.values()].slice(first, end)) {
      for (let y = box.top; y < box.bottom; y++) {
        for (let x = box.left - (box.left % LEAF_SIDE); x < box.right; x += LEAF_SIDE) {
          for (let plane = 0; plane < this.store.planes; plane++) {
            const cells = this.kernel.planeAt(address + y * side + x, plane);
            canvas.addBits(column * side + x, row * side + y, cells, 1 << plane);
          }
        }
      }
    }
    return canvas.toTree();
  }

  pass(
    generation: bigint,
    most: bigint,
    deadline: number,
    onAdvanced: (generations: bigint) => void,
  ): void {
    if (this.tiles.size === 0) {
      return onAdvanced(most);
    }
    this.step ??= this.stepOnce(Number(generation & 1n));
    while (!this.step.next().done) {
      if (this.store.machine.now() > deadline) {
        return;
      }
    }
    this.step = undefined;
    onAdvanced(1n);
  }

  /** With their corners, counted in cells from the origin. */
  private leavesOf(tree: Tree): [leaf: number, x: number, y: number][] {
    const corner = squareOf(this.origin, LEAF_LEVEL);
    const first = cornerOf(corner, LEAF_LEVEL);
    const [left, top] = [Number(first.x - this.origin.x), Number(first.y - this.origin.y)];
    const region = { level: LEAF_LEVEL, corner, columns: WIDEST_PATTERN, rows: WIDEST_PATTERN };
    const leaves: [number, number, number][] = [];
    walk(tree, region, (leaf, x, y) =>
      leaves.push([leaf, left + x * LEAF_SIDE, top + y * LEAF_SIDE]),
    );
    return leaves;
  }

  private originFor(tree: Tree): Point {
    const { grid } = this.store.rule;
    return isBounded(grid) ? areaOf(grid) : (boundsOf(tree) ?? this.origin);
  }

  private *stepOnce(parity: number): Generator<void> {
    const { side } = this.layout;
    const next = new Map<number, Tile>();
    const originParity = Number((this.origin.x + this.origin.y) & 1n);
    this.counter.setParity(parity);
    for (const patch of this.patchesInReach()) {
      const { left, top, right, bottom } = patch.box;
      const address = this.takeAddress();
      this.fillWindow(patch);
      yield* this.counter.step({
        width: right - left,
        height: bottom - top,
        target: address + top * side + left,
        targetStride: side,
        isFlipped: (originParity + left + top) % 2 === 1,
      });
      this.keepIfOccupied(patch, address, next);
    }
    for (const { address, box } of this.tiles.values()) {
      this.memory.clear(address + box.top * side, (box.bottom - box.top) * side);
      this.spare.push(address);
    }
    this.tiles = next;
  }

  private patchesInReach(): Iterable<Patch> {
    const patches = new Map<number, Patch>();
    for (const tile of this.tiles.values()) {
      const { columns, rows } = this.around(tile);
      for (const { tile: row, inset: top, length: height } of rows) {
        for (const { tile: column, inset: left, length: width } of columns) {
          if (row === undefined || column === undefined) {
            continue;
          }
          const box = { left, top, right: left + width, bottom: top + height };
          const known = patches.get(keyOf(column, row))?.box ?? box;
          patches.set(keyOf(column, row), { column, row, box: spanning(box, known) });
        }
      }
    }
    return patches.values();
  }

  /** Each piece of a row may spill to its right, so they are copied from the left. */
  private fillWindow(patch: Patch): void {
    const { side } = this.layout;
    const { window, windowStride } = this.counter;
    const { columns, rows } = this.around(patch);
    for (const down of rows) {
      for (const across of columns) {
        const isOnGrid = across.tile !== undefined && down.tile !== undefined;
        const tile = isOnGrid ? this.tiles.get(keyOf(across.tile!, down.tile!)) : undefined;
        this.kernel.copyRows(
          tile ? tile.address + down.inset * side + across.inset : this.blank,
          tile ? side : 0,
          window + down.offset * windowStride + across.offset,
          windowStride,
          across.length,
          down.length,
        );
      }
    }
  }

  /** The box, and the range on each side of it. */
  private around({ column, row, box }: Patch): { columns: Piece[]; rows: Piece[] } {
    const { layout, range } = this;
    const [x, y] = [column * layout.side, row * layout.side];
    return {
      columns: layout.columns(x + box.left - range, x + box.right + range),
      rows: layout.rows(y + box.top - range, y + box.bottom + range),
    };
  }

  private keepIfOccupied(
    { column, row, box }: Patch,
    address: number,
    tiles: Map<number, Tile>,
  ): void {
    this.kernel.measure(address, this.layout.side, box.left, box.top, box.right, box.bottom);
    const {
      0: population = 0,
      1: left = 0,
      2: top = 0,
      3: right = 0,
      4: bottom = 0,
    } = this.memory.numbersAt(this.kernel.measured(), 5);
    if (population > 0) {
      tiles.set(keyOf(column, row), {
        column,
        row,
        address,
        population,
        box: { left, top, right, bottom },
      });
    } else {
      this.spare.push(address);
    }
  }

  private takeAddress(): number {
    if (this.spare.length === 0) {
      this.spare.push(this.memory.allocate(this.layout.side ** 2));
      this.addresses.push(this.spare[0]!);
    }
    return this.spare.pop()!;
  }
}
