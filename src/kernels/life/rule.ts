// What the kernels know of the rule, as src/games/life/kernels.ts sets it.

/** How a block is stepped. The first three run the rule's logic on the live cells. */
export const enum Method {
  TwoState,
  Generations,
  History,
  Lookup,
}

export let method = Method.TwoState;
export let states = 2;
/** A state is a binary number, with one plane of cells for each of its bits. */
export let planes: usize = 1;
/** A bit for each of the nine cells that the next state depends on, in reading order. */
export let cellsRead: u32 = 0;

export function setRule(ruleMethod: Method, stateCount: i32, neighbourhood: u32): void {
  method = ruleMethod;
  states = stateCount;
  planes = 32 - clz(stateCount - 1);
  cellsRead = neighbourhood;
}
