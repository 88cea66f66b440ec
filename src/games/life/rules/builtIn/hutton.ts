// Tim Hutton's automaton of 32 states. It has Nobili's cells, but a wire of ordinary arrows builds
// at its tip by itself, in directions that are counted from its own.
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

/** An arrow that is built: its quarter turns to the left from the wire's direction. */
interface Built {
  turns: number;
  isSpecial?: boolean;
}

/** By sensitised state, from 1: what it becomes without an ordinary pulse, and with one. */
const CONSTRUCTION: (number | Built)[][] = [
  [2, 3],
  [4, 5],
  [6, 7],
  [8, { turns: 2 }],
  [{ turns: 3 }, { turns: 0, isSpecial: true }],
  [
    { turns: 1, isSpecial: true },
    { turns: 2, isSpecial: true },
  ],
  [{ turns: 3, isSpecial: true }, CONFLUENT],
  [{ turns: 0 }, { turns: 1 }],
];

/** What Golly makes of a cell that was about to become an arrow, and has lost its wire. */
const STRANDED = new Map([
  [5, 7],
  [6, 17],
  [7, 15],
  [8, 8],
]);

/** The sides in the order in which a wire is looked for: west, south, east, north. */
const WIRE_SIDES = [2, 3, 0, 1];

export const HUTTON_32: Automaton = {
  states: 32,
  neighbourhood: VON_NEUMANN,
  next(cells) {
    const state = cells[MIDDLE]!;
    const sides = sidesOf(cells);
    const arrow = arrowOf(state);
    if (arrow) {
      return (arrow.isSpecial ? nextSpecial : nextOrdinary)(arrow, sides);
    }
    if (state < FIRST_ARROW) {
      return nextUnbuilt(state, sides);
    }
    if (sides.some(sendsSpecialPulse)) {
      return GROUND;
    }
    const isCrossing =
      sides.every((side) => side.arrow) && sides.filter((side) => side.isInput).length === 2;
    return state > 28 || (state === CONFLUENT && isCrossing)
      ? nextCrossing(sides)
      : nextConfluent(state, sides);
  },
};

function nextUnbuilt(state: number, sides: Side[]): number {
  const hasPulse = sides.some(sendsOrdinaryPulse);
  const wire = WIRE_SIDES.map((at) => sides[at]!).find(
    (side) => side.isInput && side.arrow!.isExcited,
  )?.arrow;
  if (state === GROUND) {
    return wire && !hasPulse
      ? stateOf({ ...wire, isSpecial: false, isExcited: false })
      : Number(hasPulse);
  }
  const next = CONSTRUCTION[state - 1]![Number(hasPulse)]!;
  if (typeof next === 'number') {
    return next;
  }
  if (!wire) {
    return STRANDED.get(state)!;
  }
  const { turns, isSpecial = false } = next;
  // As in Golly, a special arrow that is built straight on from another runs on into the confluent states.
  return turns === 0 && isSpecial && wire.isSpecial
    ? CONFLUENT + wire.direction
    : stateOf({ direction: wire.direction + turns, isSpecial, isExcited: false });
}

function nextOrdinary(arrow: Arrow, sides: Side[]): number {
  const ahead = sides[arrow.direction]!;
  const { isExcited } = arrow;
  const finishesArrow = ahead.state === 8 || ahead.state === (isExcited ? 4 : 5);
  const finishesConfluent = ahead.state === 7 && isExcited;
  const meetsSpecial = ahead.arrow?.isSpecial === true && !ahead.arrow.isExcited;

  if (sides.some(sendsSpecialPulse)) {
    return GROUND;
  }
  if (hasPulseFromBehind(sides, (side) => sendsOrdinaryPulse(side) || sendsConfluentPulse(side))) {
    if (finishesArrow || meetsSpecial) {
      return GROUND;
    }
    return finishesConfluent ? 1 : stateOf({ ...arrow, isExcited: true });
  }
  if (finishesConfluent) {
    return GROUND;
  }
  // While it builds, the tip turns special, and so shows the wire's direction to the cell ahead.
  const isBuilding = isExcited && ahead.state <= 3;
  return stateOf({ ...arrow, isExcited: isBuilding, isSpecial: isBuilding });
}

function nextSpecial(arrow: Arrow, sides: Side[]): number {
  const ahead = sides[arrow.direction]!.state;
  const hasOrdinaryPulse = sides.some(sendsOrdinaryPulse);
  const isTip =
    arrow.isExcited && ahead > GROUND && ahead < FIRST_ARROW && sides.some(isOrdinaryInput);

  if (isTip && ahead <= 4) {
    return stateOf({ ...arrow, isSpecial: !hasOrdinaryPulse });
  }
  if (isTip) {
    return hasOrdinaryPulse ? GROUND : stateOf({ ...arrow, isSpecial: false, isExcited: false });
  }
  if (arrow.isExcited && ahead === GROUND) {
    return stateOf({ ...arrow, isExcited: hasPulseFromBehind(sides, sendsSpecialPulse) });
  }
  const isExcited = hasPulseFromBehind(
    sides,
    (side) => sendsSpecialPulse(side) || sendsConfluentPulse(side),
  );
  return hasOrdinaryPulse ? GROUND : stateOf({ ...arrow, isExcited });
}

function hasPulseFromBehind(sides: Side[], sends: (side: Side) => boolean): boolean {
  return sides.some((side) => !side.isAhead && sends(side));
}
