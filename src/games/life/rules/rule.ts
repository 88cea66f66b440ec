// What a rule is. The files in families/ each read one notation, and parse.ts chooses among them.
import { formatGrid, type Grid } from './grid';
import type { Neighbourhood } from './neighbourhoods';

/** What the states mean. Under `table` they mean whatever the rule's author chose. */
export const FAMILIES = ['twoState', 'generations', 'history', 'super', 'table'] as const;
export type Family = (typeof FAMILIES)[number];

/** Cells are always held in squares. This is the shape that their neighbourhood gives them. */
export const LATTICES = ['square', 'hexagonal', 'triangular'] as const;
export type Lattice = (typeof LATTICES)[number];

export type EngineName = 'tiles' | 'hashLife' | 'ranges';
export const RANGE_ONE_ENGINES: readonly EngineName[] = ['tiles', 'hashLife'];

/** How a rule's states look and are called, by state. A blank leaves it to Recess. */
export interface Legend {
  /** As `#rrggbb`. */
  colours: string[];
  names: string[];
}

/** All that it takes to name a rule and to draw its cells. It is JSON, so it travels. */
export interface RuleOutline {
  /** Golly's spelling, without the grid. */
  name: string;
  grid: Grid;
  family: Family;
  states: number;
  lattice: Lattice;
  legend?: Legend;
  /** Of its rule file, which tells two tables of one name apart. */
  checksum?: number;
}

/** For each of the 512 neighbourhoods, whether its centre is alive next. */
export type Table = readonly boolean[];

/** The live cells follow a table, which is compiled to logic on whole rows. */
export interface ByLogic {
  kind: 'logic';
  table: Table;
  neighbourhood: Neighbourhood;
}

/** Gives the next state of the middle one of nine cells, which are in reading order. */
export type Transition = (cells: Uint8Array) => number;

/** Each cell's next state is asked of a function, and remembered. */
export interface ByLookup {
  kind: 'lookup';
  next: Transition;
  neighbourhood: Neighbourhood;
}

export type Interval = readonly [least: number, most: number];

/** Each cell adds up the weights of the live cells within a range. */
export interface ByCount {
  kind: 'count';
  range: number;
  /** On a triangular lattice, every other cell has these upside down. */
  weightAt: (across: number, down: number) => number;
  /** By state: what a cell's weight is multiplied by. State 0 has 0. */
  stateWeights: readonly number[];
  birth: readonly Interval[];
  survival: readonly Interval[];
}

export interface Rule extends RuleOutline {
  method: ByLogic | ByLookup | ByCount;
  /** Those that can run it. */
  engines: readonly EngineName[];
  /**
   * What empty space becomes. So that it stays empty, a world is held inverted wherever it would
   * be alive: always, or on odd generations.
   */
  background: 'dead' | 'alive' | 'alternating';
  /** Under History and Super: the rule of two states that the live cells follow. */
  unmarked?: Rule;
  /** The text of the rule file that it was read from, which is all that it takes to read it again. */
  file?: string;
}

/** Golly's spelling, with the grid. */
export function formatRule({ name, grid }: Pick<RuleOutline, 'name' | 'grid'>): string {
  return name + formatGrid(grid);
}

export function outlineOf(rule: RuleOutline): RuleOutline {
  const { name, grid, family, states, lattice, legend, checksum } = rule;
  return { name, grid, family, states, lattice, legend, checksum };
}

/** Whatever their grids. */
export function isSameRule(first: RuleOutline, second: RuleOutline): boolean {
  return first.name === second.name && first.checksum === second.checksum;
}

export function alternates({ background }: Rule): boolean {
  return background === 'alternating';
}

/** How far a cell can affect others in a generation. */
export function rangeOf({ method }: Rule): number {
  return method.kind === 'count' ? method.range : 1;
}

/** The planes of bits that the rule's states take. */
export function planesOf({ states }: Pick<Rule, 'states'>): number {
  return 32 - Math.clz32(states - 1);
}

/** History and Super tell the same cells as another rule, and mark them. */
export function isMarking({ family }: Pick<Rule, 'family'>): boolean {
  return family === 'history' || family === 'super';
}

/** The name of the rule that the live cells follow. */
export function unmarkedNameOf(rule: RuleOutline): string {
  return isMarking(rule)
    ? rule.name.replace(/(History|Super)$/, '').replace(/^Life$/, 'B3/S23')
    : rule.name;
}

export function isAlive(rule: Pick<Rule, 'family'>, state: number): boolean {
  if (rule.family === 'table') {
    return state > 0;
  }
  return isMarking(rule) ? state % 2 === 1 : state === 1;
}

/** What a cell becomes under another rule. Where its state means nothing there, it is alive or dead. */
export function convertedState(state: number, from: RuleOutline, to: RuleOutline): number {
  const isMeantAlike =
    from.family === to.family || to.family === 'table' || (isMarking(from) && isMarking(to));
  return isMeantAlike && state < to.states ? state : Number(isAlive(from, state));
}
