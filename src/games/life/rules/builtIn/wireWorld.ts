// Brian Silverman's WireWorld, in which electrons run along wires.
import type { Automaton } from '../files/section';
import { MIDDLE, MOORE } from '../neighbourhoods';

const HEAD = 1;
const TAIL = 2;
const WIRE = 3;

export const WIRE_WORLD: Automaton = {
  states: 4,
  neighbourhood: MOORE,
  next(cells) {
    const heads = MOORE.ring.filter((place) => cells[place] === HEAD).length;
    return [0, TAIL, WIRE, heads === 1 || heads === 2 ? HEAD : WIRE][cells[MIDDLE]!]!;
  },
};
