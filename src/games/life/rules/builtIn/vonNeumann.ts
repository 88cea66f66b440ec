// John von Neumann's automaton of 29 states, and Renato Nobili's of 32, in which signals can cross.
import type { Automaton } from '../files/section';
import { MIDDLE, VON_NEUMANN } from '../neighbourhoods';
import {
  type Arrow,
  arrowOf,
  CONFLUENT,
  FIRST_ARROW,
  GROUND,
  isOrdinaryInput,
  nextConfluent,
  nextCrossing,
  sendsConfluentPulse,
  sendsOrdinaryPulse,
  sendsSpecialPulse,
  type Side,
  sidesOf,
  stateOf,
} from './vonNeumannStates';

/** By ground or sensitised state: what it becomes without a pulse, and with one. */
const CONSTRUCTION = [
  [0, 1],
  [2, 3],
  [4, 5],
  [6, 7],
  [8, 11],
  [12, 17],
  [18, 19],
  [20, CONFLUENT],
  [9, 10],
];

export const JVN_29 = automatonWith(29, nextConfluent);
export const NOBILI_32 = automatonWith(32, nextNobiliConfluent);

function automatonWith(states: number, confluent: typeof nextConfluent): Automaton {
  const next = (cells: Uint8Array): number => {
    const state = cells[MIDDLE]!;
    const sides = sidesOf(cells);
    const arrow = arrowOf(state);
    if (arrow) {
      return nextArrow(arrow, sides);
    }
    if (state < FIRST_ARROW) {
      const hasPulse = sides.some(sendsOrdinaryPulse) || sides.some(sendsSpecialPulse);
      return CONSTRUCTION[state]![Number(hasPulse)]!;
    }
    return sides.some(sendsSpecialPulse) ? GROUND : confluent(state, sides);
  };
  return { states, neighbourhood: VON_NEUMANN, next };
}

/** A pulse of the other kind destroys it. It takes one from any side but the one that it points at. */
function nextArrow(arrow: Arrow, sides: Side[]): number {
  const [sendsOwnKind, sendsOtherKind] = arrow.isSpecial
    ? [sendsSpecialPulse, sendsOrdinaryPulse]
    : [sendsOrdinaryPulse, sendsSpecialPulse];
  const isExcited = sides.some(
    (side) => !side.isAhead && (sendsOwnKind(side) || sendsConfluentPulse(side)),
  );
  return sides.some(sendsOtherKind) ? GROUND : stateOf({ ...arrow, isExcited });
}

/** With a way in and a way out along each axis it is a crossing. With no way out it keeps its pulse. */
function nextNobiliConfluent(state: number, sides: Side[]): number {
  const isOutput = ({ arrow, isInput }: Side): boolean => arrow !== undefined && !isInput;
  const isPassage = (axis: number): boolean => {
    const ends = sides.filter(({ direction }) => direction % 2 === axis);
    return ends.some(isOrdinaryInput) && ends.some(isOutput);
  };
  if (isPassage(0) && isPassage(1)) {
    return nextCrossing(sides);
  }
  const held = state > 28 ? CONFLUENT : state;
  const next = nextConfluent(held, sides);
  const takesPulse = next === 26 || next === 28;
  return takesPulse || sides.some(isOutput) ? next : held;
}
