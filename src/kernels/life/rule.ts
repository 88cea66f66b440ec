// The states of the rule, as src/games/life/kernels.ts sets them.

export const enum Family {
  TwoState,
  Generations,
  History,
}

export let family = Family.TwoState;
export let states = 2;
/** A state is a binary number, with one plane of cells for each of its bits. */
export let planes: usize = 1;

export function setRule(ruleFamily: Family, stateCount: i32): void {
  family = ruleFamily;
  states = stateCount;
  planes = 32 - clz(stateCount - 1);
}
