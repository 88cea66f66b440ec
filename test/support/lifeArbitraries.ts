import fc from 'fast-check';
import {
  HEXAGONAL,
  MOORE,
  type Neighbourhood,
  VON_NEUMANN,
} from '../../src/games/life/rules/neighbourhoods';
import { Random } from '../../src/games/random';

type Conditions = (from: number) => fc.Arbitrary<string>;

const countsIn = ({ ring }: Neighbourhood, from: number) =>
  Array.from({ length: ring.length + 1 }, (_, count) => count).slice(from);

const counts =
  (neighbourhood: Neighbourhood): Conditions =>
  (from) =>
    fc.subarray(countsIn(neighbourhood, from)).map((chosen) => chosen.join(''));

const lettered =
  (neighbourhood: Neighbourhood): Conditions =>
  (from) =>
    fc
      .tuple(
        ...countsIn(neighbourhood, from).map((count) =>
          fc.option(
            fc.subarray(neighbourhood.lettersFor(count)).map((letters) => count + letters.join('')),
            { nil: '', freq: 2 },
          ),
        ),
      )
      .map((terms) => terms.join(''));

const twoState = (conditions: Conditions, suffix = '') =>
  fc
    .tuple(conditions(1), conditions(0))
    .map(([birth, survival]) => `B${birth}/S${survival}${suffix}`);

const generations = (conditions: Conditions, suffix = '') =>
  fc
    .tuple(conditions(0), conditions(1), fc.constantFrom(3, 4, 5, 8, 9, 30, 256))
    .map((parts) => parts.join('/') + suffix);

const withB0 = (rule: string) => rule.replace('B', 'B0');

const lifeLike = twoState(counts(MOORE));
const isotropic = twoState(lettered(MOORE));
const hexagonal = fc.oneof(twoState(counts(HEXAGONAL), 'H'), twoState(lettered(HEXAGONAL), 'H'));
const vonNeumann = twoState(counts(VON_NEUMANN), 'V');

/** Of eight, six or four neighbours. */
const map = fc
  .constantFrom(64, 16, 4)
  .chain((length) => fc.uint8Array({ minLength: length, maxLength: length }))
  .map((bytes) => `MAP${Buffer.from(bytes).toString('base64')}`);

const markable = fc.oneof(lifeLike, isotropic, hexagonal, vonNeumann);

/** Those that are compiled to logic. */
export const LOGIC_RULES = {
  'B3/S23': fc.constant('B3/S23'),
  'Life-like': lifeLike,
  B0: markable.map(withB0),
  isotropic,
  hexagonal,
  'von Neumann': vonNeumann,
  MAP: map,
  Wolfram: fc.nat(127).map((half) => `W${2 * half}`),
  Generations: fc.oneof(
    generations(counts(MOORE)),
    generations(lettered(MOORE)),
    generations(lettered(HEXAGONAL), 'H'),
    generations(counts(VON_NEUMANN), 'V'),
  ),
  LifeHistory: fc.constant('LifeHistory'),
};

/** Those of range 1. */
export const RULES = {
  ...LOGIC_RULES,
  History: markable.map((rule) => `${rule}History`),
  Super: fc.oneof(fc.constant('Life'), markable).map((rule) => `${rule}Super`),
  'built-in tables': fc.constantFrom(
    'WireWorld',
    'Langtons-Ant',
    'Langtons-Loops',
    'JvN29',
    'Nobili32',
    'Hutton32',
  ),
};

export const anyRule = fc.oneof(...Object.values(RULES));

const interval = (least: number, most: number) =>
  fc
    .tuple(fc.integer({ min: least, max: most }), fc.nat(most >> 1))
    .map(([at, more]) => [at, at + more]);

const digits = (length: number) =>
  fc
    .array(fc.nat(15), { minLength: length, maxLength: length })
    .map((all) => all.map((digit) => digit.toString(16)).join(''));

const hrot = (
  range: number,
  shapes: fc.Arbitrary<string>,
  states = fc.constantFrom(2, 2, 3, 40),
) => {
  const list = (least: number) =>
    fc
      .array(interval(least, 4 * range + 2), { minLength: 1, maxLength: 3 })
      .map((all) => all.map((limits) => limits.join('-')).join());
  return fc
    .tuple(states, list(0), list(1), shapes)
    .map(
      ([count, survival, birth, shape]) => `R${range},C${count},S${survival},B${birth},N${shape}`,
    );
};

const range = fc.integer({ min: 1, max: 4 });
const figure = fc.constantFrom(...'MNC2BD+X*#HA3LG');

export const RANGE_RULES = {
  'Larger than Life': range.chain((far) =>
    fc
      .tuple(
        fc.constantFrom(0, 3, 200),
        fc.nat(1),
        interval(0, 2 * far * far),
        interval(1, 2 * far * far),
        fc.constantFrom(...'MNC'),
      )
      .map(
        ([states, middle, survival, birth, shape]) =>
          `R${far},C${states},M${middle},S${survival.join('..')},B${birth.join('..')},N${shape}`,
      ),
  ),
  HROT: range.chain((far) => hrot(far, figure)),
  'HROT with B0': range
    .chain((far) => hrot(far, figure, fc.constant(2)))
    .chain((rule) =>
      fc
        .constantFrom('S', 'S5-9999,')
        .map((start) => rule.replace(',B', ',B0,').replace('S', start)),
    ),
  'custom neighbourhood': hrot(
    2,
    digits(6).map((bits) => `@${bits}`),
  ),
  'weighted neighbourhood': hrot(
    2,
    digits(25).map((weights) => `W${weights}`),
  ),
  'weighted states': hrot(
    1,
    digits(9).map((weights) => `W${weights},021`),
    fc.constant(3),
  ),
};

/** Around the sizes of a leaf, a tile and its window, and down to a single cell. */
const side = fc.oneof(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 44, max: 110 }));
const sides = fc.tuple(side, side);
const shift = fc.integer({ min: -9, max: 30 }).map((by) => (by < 0 ? String(by) : `+${by}`));

export const GRIDS = {
  plane: sides.map(([width, height]) => `:P${width},${height}`),
  torus: sides.map(([width, height]) => `:T${width},${height}`),
  'strip or tube': fc
    .tuple(fc.constantFrom('P', 'T'), side, fc.boolean())
    .map(([kind, length, isWide]) => (isWide ? `:${kind}0,${length}` : `:${kind}${length},0`)),
  'shifted torus': fc
    .tuple(side, side, shift, fc.boolean())
    .map(([width, height, by, top]) =>
      top ? `:T${width}${by},${height}` : `:T${width},${height}${by}`,
    ),
  'Klein bottle': fc
    .tuple(side, side, fc.constantFrom('*', '*+1'), fc.boolean())
    .map(([width, height, by, top]) =>
      top ? `:K${width}${by},${height}` : `:K${width},${height}${by}`,
    ),
  'cross-surface': sides.map(([width, height]) => `:C${width},${height}`),
  sphere: side.map((length) => `:S${length}`),
};

export function randomRows(seed: number, width: number, height: number, states: number) {
  const dice = Random.fromSeed(seed);
  const cell = () => {
    const roll = dice.between(1, 10);
    return roll <= 6 ? 0 : roll <= 9 ? 1 : dice.between(1, states - 1);
  };
  return Array.from({ length: height }, () => Array.from({ length: width }, cell));
}
