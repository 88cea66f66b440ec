// The typed faces of the two WebAssembly modules in src/kernels/life.
import { stepperFor } from './compiler/stepper';
import { OutOfMemory } from './outOfMemory';
import { FAMILIES, type Rule } from './rules/rule';

/** Of 64 KB: room for either kernel's own data. The build gives the compiler the same number. */
export const FIRST_PAGES = 8;

/** What Life is handed from outside. */
export interface Machine {
  treeModule: WebAssembly.Module;
  tilesModule: WebAssembly.Module;
  /** In bytes. */
  memoryLimit: number;
  /** Stands in for the limit, for work beside a world that has taken part of it. */
  room?: number;
  /** In milliseconds. It steers which engine runs, and never what comes out. */
  now(): number;
}

interface Kernel {
  memory: WebAssembly.Memory;
  setRule(family: number, states: number): void;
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
  forgetEverything(): void;
  keep(node: number, level: number, keepsResults: boolean): void;
}

export interface TilesKernel extends Kernel {
  setMemoryLimit(bytes: number): void;
  setGrid(topology: number, x: number, y: number, width: number, height: number): void;
  setJoins(shiftX: number, shiftY: number, twistsTop: boolean): void;
  setOrigin(leafX: number, leafY: number): void;
  loadTree(root: number, height: number): void;
  sketchTiles(): void;
  tileCount(): number;
  population(): number;
  setPassKind(generations: number, parity: number): void;
  stepTiles(most: number): 0 | 1;
  endPass(): 0 | 1;
}

/** The tiles have a quarter of the limit and the tree half. The rest is for saves and for Undo. */
export function tileMemoryOf(machine: Machine): number {
  return roomOf(machine) / 4;
}

export function startTreeKernel(machine: Machine, rule: Rule, checkTime: () => void): TreeKernel {
  const host = { outOfMemory: refuser(machine), checkTime };
  const kernel = instantiate<TreeKernel>(machine.treeModule, { host }, rule);
  kernel.startStore(roomOf(machine) / 2);
  return kernel;
}

export function startTilesKernel(machine: Machine, rule: Rule, tree: TreeKernel): TilesKernel {
  const imports = { host: { outOfMemory: refuser(machine) }, tree: { ...tree } };
  const kernel = instantiate<TilesKernel>(machine.tilesModule, imports, rule);
  kernel.setMemoryLimit(tileMemoryOf(machine));
  return kernel;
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
  imports: WebAssembly.Imports,
  rule: Rule,
): Exports {
  const env = { memory: new WebAssembly.Memory({ initial: FIRST_PAGES }) };
  const stepper = new WebAssembly.Instance(stepperFor(rule), { env }).exports;
  const instance = new WebAssembly.Instance(module, { ...imports, env, stepper });
  const kernel = instance.exports as unknown as Exports;
  kernel.setRule(FAMILIES.indexOf(rule.family), rule.states);
  return kernel;
}
