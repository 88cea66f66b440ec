// The neighbourhoods of Larger than Life and HROT rules, by what follows the N.
import { message, Refusal } from '../../../messages';
import type { ByCount, Lattice } from '../rule';

const LONGEST_RANGE = 500;

export interface Shape extends Pick<ByCount, 'range' | 'weightAt'> {
  lattice: Lattice;
  /** Only where the notation gives them. */
  stateWeights?: number[];
}

interface Figure {
  holds: (x: number, y: number, range: number) => boolean;
  lattice?: Lattice;
  /** Lower for a figure that has no long runs of cells, as each run costs time. */
  longestRange?: number;
}

const { abs } = Math;

const FIGURES: Record<string, Figure> = {
  M: { holds: () => true },
  N: { holds: (x, y, range) => abs(x) + abs(y) <= range },
  C: { holds: (x, y, range) => x * x + y * y <= range * range + range },
  2: { holds: (x, y, range) => x * x + y * y <= range * range },
  B: { holds: (x, y) => (x + y) % 2 !== 0, longestRange: 100 },
  D: { holds: (x, y) => (x + y) % 2 === 0, longestRange: 100 },
  '+': { holds: (x, y) => x === 0 || y === 0 },
  X: { holds: (x, y) => abs(x) === abs(y) },
  '*': { holds: (x, y) => x === 0 || y === 0 || abs(x) === abs(y) },
  '#': { holds: (x, y) => abs(x) === 1 || abs(y) === 1 },
  H: { holds: (x, y, range) => abs(x - y) <= range, lattice: 'hexagonal' },
  A: { holds: (x, y) => x === 0 || y === 0 || x === y, lattice: 'hexagonal' },
  3: {
    holds: (x, y) => (x === 0 && y < 0) || (y === 0 && x < 0) || (x === y && x > 0),
    lattice: 'hexagonal',
  },
};

const LATTICES_BY_SUFFIX: Record<string, Lattice> = { H: 'hexagonal', L: 'triangular' };

/** `middle` is 1 if a cell counts itself. Gives nothing if the upper-case text is no neighbourhood. */
export function parseShape(text: string, range: number, middle: number): Shape | undefined {
  const withMiddle = (holds: (x: number, y: number) => boolean): Shape['weightAt'] => {
    return (x, y) => (x === 0 && y === 0 ? middle : Number(holds(x, y)));
  };
  const figure = Object.hasOwn(FIGURES, text) ? FIGURES[text] : undefined;
  const longestOther = { L: LONGEST_RANGE / 2, G: 50 }[text.charAt(0)];
  checkRange(range, figure?.longestRange ?? longestOther ?? LONGEST_RANGE);

  if (figure) {
    const weightAt = withMiddle((x, y) => figure.holds(x, y, range));
    return { range, weightAt, lattice: figure.lattice ?? 'square' };
  }
  if (text === 'L') {
    const holds = (x: number, y: number): boolean =>
      abs(y) <= range && abs(x) <= 2 * range - (y < 0 ? -y - 1 : y);
    return { range: 2 * range, weightAt: withMiddle(holds), lattice: 'triangular' };
  }
  if (text === 'G') {
    const weightAt = (x: number, y: number): number =>
      (range + 1 - abs(x)) * (range + 1 - abs(y)) + (x === 0 && y === 0 ? middle : 0);
    return { range, weightAt, lattice: 'square' };
  }
  return customShape(text, range, middle) ?? weightedShape(text, range);
}

/** `@`, and in hexadecimal a bit for each cell but the middle one. */
function customShape(text: string, range: number, middle: number): Shape | undefined {
  const [, digits, suffix = ''] = /^@([\dA-F]+)([HL]?)$/.exec(text) ?? [];
  const neighbours = (2 * range + 1) ** 2 - 1;
  if (digits?.length !== neighbours / 4) {
    return undefined;
  }
  const weights = [...digits].flatMap((digit) =>
    [3, 2, 1, 0].map((bit) => (parseInt(digit, 16) >> bit) & 1),
  );
  return shapeOfWeights(weights.toSpliced(neighbours / 2, 0, middle), range, suffix);
}

/** `W`, and one or two hexadecimal digits for each cell, whose top bit is the sign. */
function weightedShape(text: string, range: number): Shape | undefined {
  const [, digits = '', ofStates, suffix = ''] =
    /^W([\dA-F]+)(?:,([\dA-F]+))?([HL]?)$/.exec(text) ?? [];
  const width = digits.length / (2 * range + 1) ** 2;
  if (width !== 1 && width !== 2) {
    return undefined;
  }
  const sign = 16 ** width / 2;
  const weights = digits
    .match(width === 1 ? /./g : /../g)!
    .map((weight) => parseInt(weight, 16))
    .map((weight) => (weight < sign ? weight : sign - weight));
  const stateWeights = ofStates?.split('').map((digit) => parseInt(digit, 16));
  return { ...shapeOfWeights(weights, range, suffix), stateWeights };
}

function shapeOfWeights(weights: number[], range: number, suffix: string): Shape {
  return {
    range,
    weightAt: (x, y) => weights[(y + range) * (2 * range + 1) + x + range]!,
    lattice: LATTICES_BY_SUFFIX[suffix] ?? 'square',
  };
}

function checkRange(range: number, longest: number): void {
  if (range < 1 || range > longest) {
    throw new Refusal(
      message('With this neighbourhood the range is from 1 to {0}, not {1}.', longest, range),
    );
  }
}
