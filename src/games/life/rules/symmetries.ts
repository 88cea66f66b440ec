import { type Orientation, ORIENTATIONS, orientedPlace, UPRIGHT } from '../orientation';
import { bitsOf } from './neighbourhoods';
import type { ByCount, Rule, Table } from './rule';

const PLACES = [0, 1, 2, 3, 4, 5, 6, 7, 8];

const known = new WeakMap<Rule['method'], Orientation[]>();

/** The ways in which a pattern can be turned and behave as before. Of a lookup, only the first is known. */
export function symmetriesOf({ method, lattice }: Rule): Orientation[] {
  if (method.kind === 'lookup' || lattice === 'triangular') {
    return [UPRIGHT];
  }
  const ways =
    known.get(method) ??
    ORIENTATIONS.filter((way) =>
      method.kind === 'logic' ? keepsTable(way, method.table) : keepsWeights(way, method),
    );
  known.set(method, ways);
  return ways;
}

function keepsTable(way: Orientation, table: Table): boolean {
  const moved = PLACES.map((place) =>
    orientedPlace([place % 3, Math.floor(place / 3)], way, [2, 2]),
  ).map(([x, y]) => 3 * y + x);
  return table.every(
    (isAlive, cells) => isAlive === table[bitsOf(moved.filter((_, place) => (cells >> place) & 1))],
  );
}

function keepsWeights(way: Orientation, { range, weightAt }: ByCount): boolean {
  const offsets = Array.from({ length: 2 * range + 1 }, (_, at) => at - range);
  return offsets.every((y) =>
    offsets.every((x) => weightAt(x, y) === weightAt(...orientedPlace([x, y], way, [0, 0]))),
  );
}
