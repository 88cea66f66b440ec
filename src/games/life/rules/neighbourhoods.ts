// The cells around one are nine bits in reading order: bit 0 is the north-west cell, bit 4 the centre.
import type { Lattice } from './rule';

export const MIDDLE = 4;
export const CENTRE = 1 << MIDDLE;
export const WHOLE_NEIGHBOURHOOD = 511;

/** Which of the eight cells around one are its neighbours, and what their arrangements are called. */
export interface Neighbourhood {
  /** What a rule's notation ends in. */
  suffix: string;
  lattice: Lattice;
  /** The neighbours' places, clockwise from the north. */
  ring: readonly number[];
  /** The same as bits. */
  mask: number;
  /** None for a count whose arrangements are not told apart. */
  lettersFor(count: number): string[];
  /** As in `3a`, or just `8`. */
  nameOf(cells: number): string;
}

/** By count, a picture of each letter. A count over half has the inverses of the count that it lacks. */
type Examples = Record<number, Record<string, string>>;

/** Alan Hensel's letters. */
const MOORE_EXAMPLES: Examples = {
  1: { c: 'o.. ... ...', e: '.o. ... ...' },
  2: {
    a: 'oo. ... ...',
    c: 'o.o ... ...',
    e: '.o. ..o ...',
    i: '.o. ... .o.',
    k: 'o.. ..o ...',
    n: 'o.. ... ..o',
  },
  3: {
    a: '.oo ..o ...',
    c: 'o.o ... ..o',
    e: '.o. ..o .o.',
    i: 'ooo ... ...',
    j: 'oo. ..o ...',
    k: 'o.. ..o .o.',
    n: 'o.o ..o ...',
    q: 'oo. ... ..o',
    r: 'oo. ... .o.',
    y: 'o.o ... .o.',
  },
  4: {
    a: 'ooo ..o ...',
    c: 'o.o ... o.o',
    e: '.o. o.o .o.',
    i: '.oo ... .oo',
    j: 'oo. ..o .o.',
    k: 'o.o ..o .o.',
    n: 'ooo ... ..o',
    q: 'o.. ..o .oo',
    r: '.oo ..o .o.',
    t: 'ooo ... .o.',
    w: 'oo. ..o ..o',
    y: 'o.o ... .oo',
    z: 'oo. ... .oo',
  },
};

/** Paul Callahan's letters: ortho, meta and para, as on a benzene ring. */
const HEXAGONAL_EXAMPLES: Examples = {
  2: { o: 'oo. ... ...', m: 'o.. ..o ...', p: 'o.. ... ..o' },
  3: { o: 'oo. ..o ...', m: 'oo. ... ..o', p: 'o.. ..o .o.' },
};

export const MOORE = neighbourhoodOf('', 'square', [1, 2, 5, 8, 7, 6, 3, 0], MOORE_EXAMPLES);
/** A square grid without its north-east and south-west neighbours, which is a slanted hexagonal one. */
export const HEXAGONAL = neighbourhoodOf('H', 'hexagonal', [1, 5, 8, 7, 3, 0], HEXAGONAL_EXAMPLES);
export const VON_NEUMANN = neighbourhoodOf('V', 'square', [1, 5, 7, 3], {});
export const NEIGHBOURHOODS = [MOORE, HEXAGONAL, VON_NEUMANN];

export function countOf(bits: number): number {
  let count = 0;
  for (let left = bits; left; left &= left - 1) {
    count++;
  }
  return count;
}

export function bitsOf(places: readonly number[]): number {
  return places.reduce((bits, place) => bits | (1 << place), 0);
}

function neighbourhoodOf(
  suffix: string,
  lattice: Lattice,
  ring: number[],
  examples: Examples,
): Neighbourhood {
  const mask = bitsOf(ring);
  const letters = lettersByArrangement(ring, lattice === 'square' ? 4 : 6, examples);
  return {
    suffix,
    lattice,
    ring,
    mask,
    lettersFor: (count) => Object.keys(examples[Math.min(count, ring.length - count)] ?? {}),
    nameOf(cells) {
      const count = countOf(cells & mask);
      const fewer = 2 * count > ring.length ? ~cells : cells;
      return `${count}${letters.get(fewer & mask) ?? ''}`;
    },
  };
}

function lettersByArrangement(
  ring: number[],
  turns: number,
  examples: Examples,
): Map<number, string> {
  const letters = new Map<number, string>();
  for (const [letter, picture] of Object.values(examples).flatMap(Object.entries<string>)) {
    const marks = picture.replaceAll(' ', '');
    const onRing = ring.flatMap((place, at) => (marks[place] === 'o' ? at : []));
    for (let by = 0; by < ring.length; by += ring.length / turns) {
      for (const way of [1, -1]) {
        letters.set(bitsOf(onRing.map((at) => ring.at((way * at + by) % ring.length)!)), letter);
      }
    }
  }
  return letters;
}
