// The logic that gives a row's next generation under a rule.
import { CENTRE, neighbourCount } from '../rules/neighbourhoods';
import type { Table } from '../rules/tables';
import { and, costOf, or, type Row, rowCalled, type Signal, without, xor } from './logic';
import { decisionDiagram, shortFormula } from './synthesis';

const OWN = rowCalled('own');
const PARTNER = rowCalled('partner');
const OUTER = rowCalled('outer');
/** In the order of a neighbourhood's bits. */
const CELLS = [OUTER, OWN, PARTNER].flatMap(({ west, middle, east }) => [west, middle, east]);
/** Going round the ring keeps the diagrams of isotropic rules small. */
const ASKING_ORDER = [4, 0, 1, 2, 5, 8, 7, 6, 3];

/** The count of three bits. It is `mixed` when it is 1 or 2. */
interface Sum {
  ones: Signal;
  twos: Signal;
  mixed: Signal;
}

export function logicOf(table: Table): Signal {
  if (table.every((isAlive, cells) => isAlive === isAliveInConway(cells))) {
    return conway();
  }
  const byCount = usualOutcomes(table);
  const exceptions = table.map((isAlive, cells) => isAlive !== byCount[countedPlace(cells)]);
  if (!exceptions.includes(true)) {
    return counting(byCount);
  }
  // Most isotropic rules that people use are a Life-like rule with a few exceptions.
  const amended = xor(counting(byCount), decisionDiagram(exceptions, CELLS, ASKING_ORDER));
  const whole = decisionDiagram(table, CELLS, ASKING_ORDER);
  return costOf(amended) < costOf(whole) ? amended : whole;
}

/**
 * B3/S23 in 18½ operations, the fewest that a search found. A cell lives when the nine add up to
 * 3, or to 4 and it is alive. `isThreeOrFour` says so for no reason but that it holds in all cases.
 */
function conway(): Signal {
  const [own, partner, outer] = rowSums();
  const ones = sumOf(own.ones, partner.ones, outer.ones);
  const hasOddTwos = xor(xor(own.twos, partner.twos), outer.twos);
  const isThreeOrFour = without(
    xor(and(own.twos, partner.twos), or(outer.mixed, ones.mixed)),
    xor(hasOddTwos, ones.mixed),
  );
  return and(isThreeOrFour, or(ones.ones, OWN.middle));
}

/** The nine cells add up to four bits, which are worth 1, 2, 2 and 4. */
function counting(byCount: boolean[]): Signal {
  const [own, partner, outer] = rowSums();
  const ones = sumOfRows(own.ones, partner.ones, outer.ones);
  const twos = sumOfRows(own.twos, partner.twos, outer.twos);
  const table = Array.from({ length: 32 }, (_, place) => {
    const bit = (index: number): number => (place >> index) & 1;
    const total = bit(1) + 2 * bit(2) + 2 * bit(3) + 4 * bit(4);
    return byCount[2 * (total - bit(0)) + bit(0)] ?? false;
  });
  return shortFormula(table, [OWN.middle, ones.ones, ones.twos, twos.ones, twos.twos]);
}

function rowSums(): [own: Sum, partner: Sum, outer: Sum] {
  const sumOfRow = ({ west, middle, east }: Row): Sum => sumOf(middle, west, east);
  return [sumOfRow(OWN), sumOfRow(PARTNER), sumOfRow(OUTER)];
}

/** A mixed count is 1 or 2, so its bits differ. Any other is 0 or 3, and they agree. */
function sumOf(first: Signal, second: Signal, third: Signal): Sum {
  const pairDiffers = xor(first, second);
  const ones = xor(pairDiffers, third);
  const mixed = or(pairDiffers, xor(first, third));
  return { ones, twos: xor(ones, mixed), mixed };
}

/** As `sumOf`, but two of its five operations serve both rows of a pair. */
function sumOfRows(own: Signal, partner: Signal, outer: Signal): Omit<Sum, 'mixed'> {
  const pairDiffers = xor(own, partner);
  return { ones: xor(pairDiffers, outer), twos: or(and(own, partner), and(pairDiffers, outer)) };
}

/** By `countedPlace`: what becomes of most neighbourhoods with that count. */
function usualOutcomes(table: Table): boolean[] {
  const votes: number[] = [];
  for (const [cells, isAlive] of table.entries()) {
    votes[countedPlace(cells)] = (votes[countedPlace(cells)] ?? 0) + (isAlive ? 1 : -1);
  }
  return votes.map((lead) => lead > 0);
}

function countedPlace(cells: number): number {
  return 2 * neighbourCount(cells) + (cells & CENTRE ? 1 : 0);
}

function isAliveInConway(cells: number): boolean {
  const count = neighbourCount(cells);
  return count === 3 || (count === 2 && (cells & CENTRE) !== 0);
}
