// The logic that gives a row's next generation under a rule.
import { CENTRE, countOf, MOORE, type Neighbourhood, VON_NEUMANN } from '../rules/neighbourhoods';
import type { Table } from '../rules/rule';
import { and, or, type Row, rowCalled, type Signal, without, xor } from './logic';
import { coverOf, shortFormula } from './synthesis';

const OWN = rowCalled('own');
const PARTNER = rowCalled('partner');
const OUTER = rowCalled('outer');
/** In the order of a neighbourhood's bits. */
const CELLS = [OUTER, OWN, PARTNER].flatMap(({ west, middle, east }) => [west, middle, east]);

/** The count of three bits. It is `mixed` when it is 1 or 2. */
interface Sum {
  ones: Signal;
  twos: Signal;
  mixed: Signal;
}

/** Five signals that tell a cell's situation: twice the number of its neighbours, plus 1 if it is alive. */
interface Tally {
  /** The cell, and then bits of a sum. */
  inputs: Signal[];
  /** What each input adds to the situation. */
  worths: number[];
  /** The same sum as a binary number, from its lowest bit. */
  digits: Signal[];
  /** Whether the sum has the cell itself in it. */
  countsItself: boolean;
}

/**
 * Gives it in stages, of which the last is right. The first goes by the count of neighbours alone,
 * and each later one mends the exceptions in one situation.
 */
export function logicOf(table: Table, neighbourhood: Neighbourhood): Signal[] {
  if (table.every((isAlive, cells) => isAlive === isAliveInConway(cells))) {
    return [conway()];
  }
  const tally = tallyOf(neighbourhood);
  const bySituation: number[][] = [];
  table.forEach((_, cells) => (bySituation[situationOf(cells, neighbourhood)] ??= []).push(cells));
  const isMostlyAlive = bySituation.map(
    (all) => 2 * all.filter((cells) => table[cells]).length > all.length,
  );
  const isNearConway =
    neighbourhood === MOORE &&
    bySituation.every(([cells], situation) => isMostlyAlive[situation] === isAliveInConway(cells!));

  const stages = [isNearConway ? conwayByDigits(tally) : formulaFor(tally, isMostlyAlive)];
  for (const [situation, all] of bySituation.entries()) {
    const isUsual = (cells: number): boolean => table[cells] === isMostlyAlive[situation];
    const exceptions = all.filter((cells) => !isUsual(cells));
    if (exceptions.length > 0) {
      const cover = coverOf(exceptions, all.filter(isUsual), CELLS);
      stages.push(xor(stages.at(-1)!, and(isIn(situation, tally), cover)));
    }
  }
  return stages;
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

/**
 * B3/S23 for a rule with exceptions, which need the sum's digits anyway. The fours differ from
 * both lower digits only in the sums 3 and 4, and 4 counts only if the cell is alive.
 */
function conwayByDigits({ digits: [ones, twos, fours] }: Tally): Signal {
  return and(and(xor(ones!, fours!), xor(twos!, fours!)), or(OWN.middle, ones!));
}

function tallyOf(neighbourhood: Neighbourhood): Tally {
  if (neighbourhood === MOORE) {
    // Whole rows are added up, as their sums serve three cells each.
    const [own, partner, outer] = rowSums();
    const ones = sumOfRows(own.ones, partner.ones, outer.ones);
    const twos = sumOfRows(own.twos, partner.twos, outer.twos);
    const carry = and(ones.twos, twos.ones);
    return {
      inputs: [OWN.middle, ones.ones, ones.twos, twos.ones, twos.twos],
      worths: [-1, 2, 4, 4, 8],
      digits: [ones.ones, xor(ones.twos, twos.ones), xor(carry, twos.twos), and(carry, twos.twos)],
      countsItself: true,
    };
  }
  const [a, b, c, d, e = false, f = false] = neighbourhood.ring.map((place) => CELLS[place]!);
  const first = sumOf(a!, b!, c!);
  const second = neighbourhood === VON_NEUMANN ? { ones: d!, twos: false } : sumOf(d!, e, f);
  const twos = sumOfRows(first.twos, second.twos, and(first.ones, second.ones));
  return {
    inputs: [OWN.middle, first.ones, second.ones, first.twos, second.twos],
    worths: [1, 2, 2, 4, 4],
    digits: [xor(first.ones, second.ones), twos.ones, twos.twos],
    countsItself: false,
  };
}

function formulaFor({ inputs, worths }: Tally, bySituation: boolean[]): Signal {
  const situationAt = (place: number): number =>
    worths.reduce((sum, worth, at) => sum + (inputs[at] && (place >> at) & 1 ? worth : 0), 0);
  return shortFormula(
    Array.from({ length: 32 }, (_, place) => bySituation[situationAt(place)] ?? false),
    inputs,
  );
}

function isIn(situation: number, { digits, countsItself }: Tally): Signal {
  const sum = (situation >> 1) + (countsItself ? situation & 1 : 0);
  // The eights matter only to the sums that are alike below them.
  const asked = [OWN.middle, ...(sum % 8 > 1 ? digits.slice(0, 3) : digits)];
  const wanted = (sum << 1) | (situation & 1);
  return without(
    asked.filter((_, at) => (wanted >> at) & 1).reduce(and, true),
    asked.filter((_, at) => (~wanted >> at) & 1).reduce(or, false),
  );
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

function situationOf(cells: number, { mask }: Neighbourhood): number {
  return 2 * countOf(cells & mask) + (cells & CENTRE ? 1 : 0);
}

function isAliveInConway(cells: number): boolean {
  const count = countOf(cells & MOORE.mask);
  return count === 3 || (count === 2 && (cells & CENTRE) !== 0);
}
