import { type Machine, startTreeKernel, type StepHooks, type TreeKernel } from '../kernels';
import { planesOf, type Rule } from '../rules/rule';
import { Upkeep } from './upkeep';

/** A square of cells. Equal squares have equal ids, and 0 is the empty square of every level. */
export type Node = number;
/** In reading order: north-west, north-east, south-west, south-east. */
export type Quarters<Part = Node> = [Part, Part, Part, Part];

export const LEAF_LEVEL = 4;
export const LEAF_SIDE = 16;
/** A node's id is the address of its record in the kernel's memory. */
export const RECORD_BYTES = 32;

const ENCODER = new TextEncoder();

/** The squares of one world, in its own instance of the tree kernel. */
export class Store {
  readonly planes: number;
  readonly kernel: TreeKernel;
  readonly upkeep: Upkeep;
  /** Those of the step under way, if there is one. */
  stepHooks: StepHooks | undefined;
  private readonly draft: number;
  private words = new Uint32Array();
  private rows = new Uint16Array();

  constructor(
    readonly machine: Machine,
    readonly rule: Rule,
  ) {
    this.planes = planesOf(rule);
    this.kernel = startTreeKernel(machine, rule, {
      checkTime: () => this.stepHooks?.checkTime(),
      beforeGrowth: () => this.stepHooks?.beforeGrowth(),
    });
    this.upkeep = new Upkeep(this.kernel, machine);
    this.draft = this.kernel.draftAddress() / 2;
  }

  join(nw: Node, ne: Node, sw: Node, se: Node): Node {
    this.upkeep.finish();
    return this.kernel.join(nw, ne, sw, se);
  }

  startSketch(): void {
    this.upkeep.finish();
    this.kernel.startSketch();
  }

  quarters(node: Node): Quarters {
    this.refreshViews();
    const { words } = this;
    const at = node / 4;
    return [words[at]!, words[at + 1]!, words[at + 2]!, words[at + 3]!];
  }

  /** Makes a leaf of 16 rows for each plane. Bit x of a row is column x. */
  leaf(rows: Uint16Array): Node {
    this.upkeep.finish();
    this.refreshViews();
    this.rows.set(rows, this.draft);
    return this.kernel.internDraft();
  }

  /** Gives the leaf's rows as `leaf` takes them, in `target` if there is one. */
  rowsOf(leaf: Node, target: Uint16Array = new Uint16Array(LEAF_SIDE * this.planes)): Uint16Array {
    this.refreshViews();
    for (let plane = 0; plane < this.planes; plane++) {
      const bitmap = this.planes === 1 ? leaf : this.words[leaf / 4 + plane]!;
      for (let row = 0; row < LEAF_SIDE; row++) {
        target[plane * LEAF_SIDE + row] = this.rows[bitmap / 2 + row]!;
      }
    }
    return target;
  }

  /** Hands the kernel text to read runs from, a byte for each character that is ASCII. */
  setText(text: string): void {
    const { kernel } = this;
    const buffer = new Uint8Array(
      kernel.memory.buffer,
      kernel.textAddress(),
      kernel.textCapacity(),
    );
    ENCODER.encodeInto(text, buffer);
  }

  /** A view of the kernel's memory empties when the memory grows. */
  private refreshViews(): void {
    if (this.words.length === 0) {
      this.words = new Uint32Array(this.kernel.memory.buffer);
      this.rows = new Uint16Array(this.kernel.memory.buffer);
    }
  }
}

export function stateIn(rows: Uint16Array, x: number, y: number): number {
  let state = 0;
  for (let plane = 0; plane * LEAF_SIDE < rows.length; plane++) {
    state |= ((rows[plane * LEAF_SIDE + y]! >> x) & 1) << plane;
  }
  return state;
}

/** The cell must be in state 0. */
export function addState(rows: Uint16Array, x: number, y: number, state: number): void {
  for (let plane = 0; state >> plane; plane++) {
    rows[plane * LEAF_SIDE + y]! |= ((state >> plane) & 1) << x;
  }
}

/** The cells of one row that are in any state but 0. */
export function occupiedIn(rows: Uint16Array, y: number): number {
  let cells = 0;
  for (let line = y; line < rows.length; line += LEAF_SIDE) {
    cells |= rows[line]!;
  }
  return cells;
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
