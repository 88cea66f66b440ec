// Christopher Langton's ant. It turns right on a blank cell and left on a painted one, changes that
// cell, and moves on. States 2 to 5 are the ant on a blank cell, and 6 to 9 on a painted one.
import type { Automaton } from '../files/section';
import { MIDDLE, VON_NEUMANN } from '../neighbourhoods';

const FIRST_ANT = 2;
/** North, east, south and west, as in the ring of neighbours. */
const HEADINGS = 4;

export const LANGTONS_ANT: Automaton = {
  states: FIRST_ANT + 2 * HEADINGS,
  neighbourhood: VON_NEUMANN,
  next(cells) {
    const own = cells[MIDDLE]!;
    const paint = own < FIRST_ANT ? own : 1 - paintUnder(own);
    const arriving = VON_NEUMANN.ring.flatMap((place, side) => {
      const inwards = (side + 2) % HEADINGS;
      return cells[place]! >= FIRST_ANT && headingAfterTurn(cells[place]!) === inwards
        ? inwards
        : [];
    });
    // Ants that meet are both lost.
    return arriving.length === 1 ? FIRST_ANT + HEADINGS * paint + arriving[0]! : paint;
  },
};

function paintUnder(ant: number): number {
  return Math.floor((ant - FIRST_ANT) / HEADINGS);
}

function headingAfterTurn(ant: number): number {
  return (ant - FIRST_ANT + (paintUnder(ant) === 0 ? 1 : 3)) % HEADINGS;
}
