// A neighbourhood is nine bits in reading order: bit 0 is the north-west cell, bit 4 the centre.

export const CENTRE = 1 << 4;
export const WHOLE_NEIGHBOURHOOD = 511;

/** One example of each of Alan Hensel's letters. Five to seven are the inverses of three to one. */
const EXAMPLES: Record<number, Record<string, string>> = {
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

/** Where each cell goes in a quarter turn, and in a mirror. */
const TURNED = [2, 5, 8, 1, 4, 7, 0, 3, 6];
const MIRRORED = [2, 1, 0, 5, 4, 3, 8, 7, 6];

const LETTERS = lettersByNeighbourhood();

export function neighbourCount(neighbourhood: number): number {
  let count = 0;
  for (let cells = neighbourhood & ~CENTRE; cells; cells &= cells - 1) {
    count++;
  }
  return count;
}

/** In alphabetical order. Counts 0 and 8 have none. */
export function lettersFor(count: number): string[] {
  return Object.keys(EXAMPLES[Math.min(count, 8 - count)] ?? {});
}

/** As in `3a`, or just `0` and `8`. */
export function nameOf(neighbourhood: number): string {
  const count = neighbourCount(neighbourhood);
  const cells = count > 4 ? WHOLE_NEIGHBOURHOOD ^ neighbourhood : neighbourhood;
  return `${count}${LETTERS.get(cells & ~CENTRE) ?? ''}`;
}

function lettersByNeighbourhood(): Map<number, string> {
  const letters = new Map<number, string>();
  for (const [letter, picture] of Object.values(EXAMPLES).flatMap(Object.entries<string>)) {
    let cells = [...picture.replaceAll(' ', '')].flatMap((mark, cell) =>
      mark === 'o' ? cell : [],
    );
    for (let turn = 0; turn < 4; turn++) {
      cells = cells.map((cell) => TURNED[cell]!);
      letters.set(bitsOf(cells), letter);
      letters.set(bitsOf(cells.map((cell) => MIRRORED[cell]!)), letter);
    }
  }
  return letters;
}

function bitsOf(cells: number[]): number {
  return cells.reduce((bits, cell) => bits | (1 << cell), 0);
}
