// A soup is 16×16 random cells, and under a symmetry their images too. A saved find names its soup
// by seed and number, so what those give must not change.
import { str as checksumOf } from 'crc-32';
import { Random } from '../../random';
import type { Cell } from '../geometry';
import { type Orientation, ORIENTATIONS, orientedPlace } from '../orientation';

const SIDE = 16;

/** By Catagolue's names: the ways of lying that leave a soup as it is. All turn about a cell. */
const GROUPS = {
  C1: ({ transposes, flipsX, flipsY }) => !transposes && !flipsX && !flipsY,
  C2_1: ({ transposes, flipsX, flipsY }) => !transposes && flipsX === flipsY,
  C4_1: ({ transposes, flipsX, flipsY }) => transposes === (flipsX !== flipsY),
  'D2_+1': ({ transposes, flipsY }) => !transposes && !flipsY,
  D2_x: ({ flipsX, flipsY }) => !flipsX && !flipsY,
  'D4_+1': ({ transposes }) => !transposes,
  D8_1: () => true,
} satisfies Record<string, (way: Orientation) => boolean>;

export type Symmetry = keyof typeof GROUPS;
export const SYMMETRIES = Object.keys(GROUPS) as Symmetry[];

/** An endless row of soups. */
export interface SoupSeries {
  seed: string;
  symmetry: Symmetry;
}

/** The cells lie about (0, 0). */
export function soupOf({ seed, symmetry }: SoupSeries, number: number): Cell[] {
  const random = Random.fromSeed((checksumOf(seed) + number) >>> 0);
  const rows = Array.from({ length: SIDE }, () => random.between(0, 2 ** SIDE - 1));
  return orbitsUnder(symmetry)
    .filter((orbit) => (rows[orbit[0]![1]]! >> orbit[0]![0]) & 1)
    .flat();
}

const knownOrbits = new Map<Symmetry, Cell[][]>();

/** The sets of cells that live or die together. The first of each lies in the square, and decides. */
function orbitsUnder(symmetry: Symmetry): Cell[][] {
  if (!knownOrbits.has(symmetry)) {
    const ways = ORIENTATIONS.filter(GROUPS[symmetry]);
    const taken = new Set<string>();
    const isNew = (cell: Cell): boolean => taken.size < taken.add(cell.join()).size;
    const orbits = Array.from({ length: SIDE * SIDE }, (_, at) =>
      ways
        .map((way) => orientedPlace([at % SIDE, Math.floor(at / SIDE)], way, [0, 0]))
        .filter(isNew),
    );
    knownOrbits.set(
      symmetry,
      orbits.filter((orbit) => orbit.length > 0),
    );
  }
  return knownOrbits.get(symmetry)!;
}
