// The typed faces of the WebAssembly modules in src/kernels/life.
import { STEPPER_NAMES, stepperFor } from './compiler/stepper';
import { OutOfMemory } from './outOfMemory';
import { CENTRE } from './rules/neighbourhoods';
import type { Rule, Transition } from './rules/rule';

/** Of 64 KB: room for any kernel's own data. The build gives the compiler the same number. */
export const FIRST_PAGES = 8;

/** What Life is handed from outside. */
export interface Machine {
  treeModule: WebAssembly.Module;
  tilesModule: WebAssembly.Module;
  rangesModule: WebAssembly.Module;
  /** In bytes. */
  memoryLimit: number;
  /** Stands in for the limit, for work beside a world that has taken part of it. */
  room?: number;
  /** In milliseconds. It steers which engine runs, and never what comes out. */
  now(): number;
}

interface Kernel {
  memory: WebAssembly.Memory;
  setRule(method: number, states: number, cellsRead: number): void;
}

export interface TreeKernel extends Kernel {
  startStore(memoryLimit: number): void;
  join(nw: number, ne: number, sw: number, se: number): number;
  draftAddress(): number;
  internDraft(): number;
  startSketch(): void;
  sketchBits(x: number, y: number, cells: number, state: number): void;
  sketchedLeaves(): number;
  sketchHeight(): number;
  finishSketch(): number;
  textAddress(): number;
  textCapacity(): number;
  readShortRuns(start: number, end: number, x: number, y: number, count: number): number;
  runsLength(): number;
  runsCount(): number;
  population(node: number, level: number): number;
  step(node: number, level: number, exponent: number, parity: number): number;
  recordCount(): number;
  recordsUntilGrowth(): number;
  forgetEverything(): void;
  startGrowth(): void;
  workOnTable(bytes: number): 0 | 1;
  keep(node: number, level: number): void;
  keepSome(most: number, keepsResults: boolean): 0 | 1;
}

export interface TilesKernel extends Kernel {
  setMemoryLimit(bytes: number): void;
  setGrid(topology: number, x: number, y: number, width: number, height: number): void;
  setJoins(shiftX: number, shiftY: number, twistsTop: boolean): void;
  setOrigin(leafX: number, leafY: number): void;
  removeAllTiles(): void;
  loadSquare(node: number, height: number, leafX: number, leafY: number): void;
  sketchTiles(first: number, end: number): void;
  tileCount(): number;
  population(): number;
  setPassKind(generations: number, parity: number): void;
  stepTiles(most: number): 0 | 1;
  endPass(): 0 | 1;
}

export interface RangesKernel {
  memory: WebAssembly.Memory;
  freeAddress(): number;
  copyRows(
    source: number,
    sourceStride: number,
    target: number,
    targetStride: number,
    width: number,
    height: number,
  ): void;
  addPlane(address: number, plane: number, cells: number): void;
  planeAt(address: number, plane: number): number;
  setTerms(start: number, flipped: number, end: number): void;
  setCounts(birth: number, survival: number, end: number, states: number): void;
  setWindow(
    cells: number,
    sums: number,
    stride: number,
    weights: number,
    hasWideSums: boolean,
  ): void;
  sumWindow(width: number, height: number): void;
  stepRows(
    place: number,
    width: number,
    height: number,
    target: number,
    targetStride: number,
    isFlipped: boolean,
  ): void;
  measure(
    tile: number,
    side: number,
    left: number,
    top: number,
    right: number,
    bottom: number,
  ): void;
  measured(): number;
}

/** What the tree kernel calls during a step. Either may end the step by throwing. */
export interface StepHooks {
  checkTime(): void;
  beforeGrowth(): void;
}

/** In the order of the kernels' enum. */
const METHODS = ['twoState', 'generations', 'history', 'lookup'];

/** Only a rule that is logic has a stepper to call. */
const NO_STEPPER = Object.fromEntries(STEPPER_NAMES.map((name) => [name, (): void => {}]));

/** The tiles have a quarter of the limit and the tree half. The rest is for saves and for Undo. */
export function tileMemoryOf(machine: Machine): number {
  return roomOf(machine) / 4;
}

export function startTreeKernel(machine: Machine, rule: Rule, hooks: StepHooks): TreeKernel {
  const host = { ...hooks, outOfMemory: refuser(machine) };
  const kernel = instantiate<TreeKernel>(machine.treeModule, rule, host);
  kernel.startStore(roomOf(machine) / 2);
  return kernel;
}

export function startTilesKernel(machine: Machine, rule: Rule, tree: TreeKernel): TilesKernel {
  const host = { outOfMemory: refuser(machine) };
  const kernel = instantiate<TilesKernel>(machine.tilesModule, rule, host, { tree: { ...tree } });
  kernel.setMemoryLimit(tileMemoryOf(machine));
  return kernel;
}

export function startRangesKernel(machine: Machine): RangesKernel {
  const env = { memory: new WebAssembly.Memory({ initial: FIRST_PAGES }) };
  return new WebAssembly.Instance(machine.rangesModule, { env }).exports as unknown as RangesKernel;
}

function roomOf({ memoryLimit, room }: Machine): number {
  return room ?? memoryLimit;
}

function refuser({ memoryLimit }: Machine): () => never {
  return () => {
    throw new OutOfMemory(memoryLimit);
  };
}

function instantiate<Exports extends Kernel>(
  module: WebAssembly.Module,
  { method, family, states }: Rule,
  ownHost: WebAssembly.ModuleImports,
  otherImports: WebAssembly.Imports = {},
): Exports {
  const env = { memory: new WebAssembly.Memory({ initial: FIRST_PAGES }) };
  const stepper =
    method.kind === 'logic'
      ? new WebAssembly.Instance(stepperFor(method), { env }).exports
      : NO_STEPPER;
  const isLookup = method.kind === 'lookup';
  const host = { ...ownHost, nextState: byRows(isLookup ? method.next : () => 0) };
  const instance = new WebAssembly.Instance(module, { ...otherImports, host, env, stepper });
  const kernel = instance.exports as unknown as Exports;
  const cellsRead = isLookup ? method.neighbourhood.mask | CENTRE : 0;
  kernel.setRule(METHODS.indexOf(isLookup ? 'lookup' : family), states, cellsRead);
  return kernel;
}

/** The kernels give a neighbourhood as three rows, with a byte for each cell. */
function byRows(next: Transition): (above: number, middle: number, below: number) => number {
  const cells = new Uint8Array(9);
  return (above, middle, below) => {
    for (let column = 0; column < 3; column++) {
      cells[column] = above >> (8 * column);
      cells[column + 3] = middle >> (8 * column);
      cells[column + 6] = below >> (8 * column);
    }
    return next(cells);
  };
}
