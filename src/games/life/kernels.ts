// The typed faces of the two WebAssembly modules in src/kernels.
import { OutOfMemory } from './errors';
import { CONWAY, FAMILIES, type Rule } from './rules/rule';
import { diagramOf, polynomialOf, type Table, tablesOf } from './rules/tables';

/** What Life is handed from outside. */
export interface Machine {
  treeModule: WebAssembly.Module;
  tilesModule: WebAssembly.Module;
  /** In bytes, for both kernels together. */
  memoryLimit: number;
  /** In milliseconds. It steers which engine runs, and never what comes out. */
  now(): number;
}

interface Kernel {
  memory: WebAssembly.Memory;
  draftAddress(): number;
  setRule(method: number, family: number, states: number): void;
  setCoefficient(parity: number, term: number, isPresent: boolean): void;
  addDecision(parity: number, cell: number, ifDead: number, ifAlive: number): void;
}

export interface TreeKernel extends Kernel {
  startStore(memoryLimit: number): void;
  join(nw: number, ne: number, sw: number, se: number): number;
  internDraft(): number;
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
  removeAllTiles(): void;
  tileCount(): number;
  tileColumn(index: number): number;
  tileRow(index: number): number;
  addLeaf(leafX: number, leafY: number): void;
  readLeaf(index: number, across: number, down: number): 0 | 1;
  setPassKind(generations: number, parity: number): void;
  stepTiles(most: number): 0 | 1;
  endPass(): 0 | 1;
}

const METHODS = { conway: 0, totalistic: 1, diagram: 2 };
const [CONWAY_TABLE] = tablesOf(CONWAY);

/** The tiles' share of the memory limit. The tree has the rest. */
export function tileMemoryOf({ memoryLimit }: Machine): number {
  return memoryLimit / 4;
}

export function startTreeKernel(machine: Machine, rule: Rule, checkTime: () => void): TreeKernel {
  const kernel = instantiate<TreeKernel>(machine, machine.treeModule, rule, checkTime);
  kernel.startStore(machine.memoryLimit - tileMemoryOf(machine));
  return kernel;
}

export function startTilesKernel(machine: Machine, rule: Rule): TilesKernel {
  const kernel = instantiate<TilesKernel>(machine, machine.tilesModule, rule);
  kernel.setMemoryLimit(tileMemoryOf(machine));
  return kernel;
}

function instantiate<Exports extends Kernel>(
  machine: Machine,
  module: WebAssembly.Module,
  rule: Rule,
  checkTime = (): void => {},
): Exports {
  const outOfMemory = (): never => {
    throw new OutOfMemory(machine.memoryLimit);
  };
  const instance = new WebAssembly.Instance(module, { host: { outOfMemory, checkTime } });
  const kernel = instance.exports as unknown as Exports;
  kernel.setRule(loadTables(kernel, tablesOf(rule)), FAMILIES.indexOf(rule.family), rule.states);
  return kernel;
}

/** Gives the fastest method that can run them. */
function loadTables(kernel: Kernel, tables: Table[]): number {
  const polynomials = tables.map(polynomialOf);
  if (polynomials.includes(undefined)) {
    for (const [parity, table] of tables.entries()) {
      diagramOf(table).forEach((decision) => kernel.addDecision(parity, ...decision));
    }
    return METHODS.diagram;
  }
  for (const [parity, terms] of polynomials.entries()) {
    terms?.forEach((isPresent, term) => kernel.setCoefficient(parity, term, isPresent));
  }
  const isConway = tables.every((table) => table.every((cell, at) => cell === CONWAY_TABLE[at]));
  return isConway ? METHODS.conway : METHODS.totalistic;
}
