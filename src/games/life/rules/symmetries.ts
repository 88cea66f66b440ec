import type { Cell } from '../geometry';
import { ORIENTATIONS, orientedPlace } from '../orientation';
import { bitsOf, MIDDLE } from './neighbourhoods';
import type { ByCount, ByLogic, Rule } from './rule';

/** A turn or a reflection about the cell (0, 0). */
export type Motion = (cell: Cell) => Cell;

export const SQUARE_MOTIONS: Motion[] = ORIENTATIONS.map(
  (way) => (cell) => orientedPlace(cell, way, [0, 0]),
);

const HEXAGONAL_TURNS: Motion[] = [
  ([x, y]) => [x, y],
  ([x, y]) => [x - y, x],
  ([x, y]) => [-y, x - y],
  ([x, y]) => [-x, -y],
  ([x, y]) => [y - x, -x],
  ([x, y]) => [y, y - x],
];
const HEXAGONAL_MOTIONS = HEXAGONAL_TURNS.flatMap((turn): Motion[] => [
  turn,
  ([x, y]) => turn([y, x]),
]);

const known = new WeakMap<Rule['method'], Motion[]>();

/** The motions after which a pattern behaves as before. Of a lookup or of triangles, none is known. */
export function symmetriesOf({ method, lattice }: Rule): Motion[] {
  if (method.kind === 'lookup' || lattice === 'triangular') {
    return [(cell) => cell];
  }
  const motions =
    known.get(method) ??
    (lattice === 'hexagonal' ? HEXAGONAL_MOTIONS : SQUARE_MOTIONS).filter((motion) =>
      method.kind === 'logic' ? keepsTable(motion, method) : keepsWeights(motion, method),
    );
  known.set(method, motions);
  return motions;
}

function keepsTable(motion: Motion, { table, neighbourhood }: ByLogic): boolean {
  const places = [MIDDLE, ...neighbourhood.ring];
  const moved = places
    .map((place) => motion([(place % 3) - 1, Math.floor(place / 3) - 1]))
    .map(([x, y]) => MIDDLE + 3 * y + x);
  return table.every(
    (isAlive, cells) =>
      isAlive === table[bitsOf(moved.filter((_, at) => (cells >> places[at]!) & 1))],
  );
}

function keepsWeights(motion: Motion, { range, weightAt }: ByCount): boolean {
  const offsets = Array.from({ length: 2 * range + 1 }, (_, at) => at - range);
  const weightOf = ([x, y]: Cell): number =>
    Math.max(Math.abs(x), Math.abs(y)) > range ? 0 : weightAt(x, y);
  return offsets.every((y) => offsets.every((x) => weightAt(x, y) === weightOf(motion([x, y]))));
}
