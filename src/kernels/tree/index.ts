// The module that holds a world's cells, and steps them by HashLife.
import { draft, leafPopulation } from './leaves';
import { LEAF_LEVEL, NW, POPULATION, SE } from './store';

export { addDecision, setCoefficient, setRule } from '../rule';
export { keep } from './collector';
export { step } from './hashlife';
export { internDraft } from './leaves';
export { forgetEverything, join, recordCount, startStore } from './store';

export function draftAddress(): usize {
  return draft;
}

/** For levels up to 15, whose count fits 32 bits. */
export function population(id: u32, level: i32): u32 {
  if (id === 0) {
    return 0;
  }
  if (level === LEAF_LEVEL) {
    return leafPopulation(id);
  }
  if (load<u32>(id, POPULATION) === 0) {
    let sum: u32 = 0;
    for (let child = NW; child <= SE; child += 4) {
      sum += population(load<u32>(id + child), level - 1);
    }
    store<u32>(id, sum, POPULATION);
  }
  return load<u32>(id, POPULATION);
}
