// The rule, as src/games/life/kernels.ts loads it. Tables come in pairs, for even and odd
// generations, because a B0 rule runs as two rules in turn.
import { VECTOR } from './block';

export const enum Method {
  Conway,
  Totalistic,
  Diagram,
}

export const enum Family {
  TwoState,
  Generations,
  History,
}

export const COEFFICIENTS_BYTES: usize = 18 * VECTOR;
/** No function of nine cells needs more decisions than this. */
export const MOST_DECISIONS = 160;
export const DIAGRAM_BYTES: usize = 4 * (1 + MOST_DECISIONS);

export const coefficients = memory.data(2 * <i32>COEFFICIENTS_BYTES, 16);
/** A word with the count of decisions, then for each the bytes: cell, if dead, if alive, 0. */
export const diagrams = memory.data(2 * <i32>DIAGRAM_BYTES, 4);

export let method = Method.Conway;
export let family = Family.TwoState;
export let states = 2;
/** A state is a binary number, with one plane of cells for each of its bits. */
export let planes: usize = 1;

export function setRule(ruleMethod: Method, ruleFamily: Family, stateCount: i32): void {
  method = ruleMethod;
  family = ruleFamily;
  states = stateCount;
  planes = 32 - clz(stateCount - 1);
}

export function setCoefficient(parity: usize, term: usize, isPresent: bool): void {
  const mask = i32x4.splat(isPresent ? -1 : 0);
  v128.store(coefficients + parity * COEFFICIENTS_BYTES + term * VECTOR, mask);
}

export function addDecision(parity: usize, cell: u32, ifDead: u32, ifAlive: u32): void {
  const diagram = diagrams + parity * DIAGRAM_BYTES;
  const count = load<u32>(diagram) + 1;
  store<u32>(diagram, count);
  store<u32>(diagram + 4 * count, cell | (ifDead << 8) | (ifAlive << 16));
}
