// The cells of von Neumann's automaton and of its two descendants, in Golly's numbering:
//
//   0         ground
//   1 to 8    sensitised: on the way to becoming a part
//   9 to 24   arrows that pass a pulse on: ordinary, the same excited, special, the same excited
//   25 to 28  confluent: holding no pulse, one that has just come, one that leaves now, or both
//   29 to 31  a crossing, with a pulse going across, down, or both ways
import { MIDDLE } from '../neighbourhoods';

export const GROUND = 0;
export const FIRST_ARROW = 9;
export const CONFLUENT = 25;

/** By direction, as arrows count them: east, north, west, south. */
const PLACES = [5, 1, 3, 7];

export interface Arrow {
  direction: number;
  isSpecial: boolean;
  isExcited: boolean;
}

/** A neighbour, as a cell sees it. */
export interface Side {
  /** In which it lies. */
  direction: number;
  state: number;
  arrow: Arrow | undefined;
  /** It is an arrow that points at the cell. */
  isInput: boolean;
  /** The cell is an arrow that points at it. */
  isAhead: boolean;
}

export function arrowOf(state: number): Arrow | undefined {
  const number = state - FIRST_ARROW;
  return number >= 0 && state < CONFLUENT
    ? { direction: number % 4, isExcited: (number & 4) !== 0, isSpecial: (number & 8) !== 0 }
    : undefined;
}

export function stateOf({ direction, isExcited, isSpecial }: Arrow): number {
  return FIRST_ARROW + (direction % 4) + (isExcited ? 4 : 0) + (isSpecial ? 8 : 0);
}

export function sidesOf(cells: Uint8Array): Side[] {
  const own = arrowOf(cells[MIDDLE]!);
  return PLACES.map((place, direction) => {
    const state = cells[place]!;
    const arrow = arrowOf(state);
    const isInput = arrow?.direction === (direction + 2) % 4;
    return { direction, state, arrow, isInput, isAhead: own?.direction === direction };
  });
}

export function isOrdinaryInput({ isInput, arrow }: Side): boolean {
  return isInput && !arrow!.isSpecial;
}

export function sendsOrdinaryPulse(side: Side): boolean {
  return isOrdinaryInput(side) && side.arrow!.isExcited;
}

export function sendsSpecialPulse({ isInput, arrow }: Side): boolean {
  return isInput && arrow!.isSpecial && arrow!.isExcited;
}

/** A confluent cell sends to every side, and a crossing along its pulse's way. */
export function sendsConfluentPulse({ state, direction }: Side): boolean {
  return state === 27 || state === 28 || state === 31 || state === (direction % 2 === 0 ? 29 : 30);
}

/** A confluent cell takes a pulse when all its ordinary inputs send one, and holds it two generations. */
export function nextConfluent(state: number, sides: Side[]): number {
  const inputs = sides.filter(isOrdinaryInput);
  const takesPulse = inputs.length > 0 && inputs.every(sendsOrdinaryPulse);
  return CONFLUENT + (takesPulse ? 1 : 0) + (state === 26 || state === 28 ? 2 : 0);
}

export function nextCrossing(sides: Side[]): number {
  const hasPulse = (axis: number): boolean =>
    sides.some((side) => side.direction % 2 === axis && sendsOrdinaryPulse(side));
  return [CONFLUENT, 29, 30, 31][Number(hasPulse(0)) + 2 * Number(hasPulse(1))]!;
}
