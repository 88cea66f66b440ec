import fc from 'fast-check';
import { lettersFor } from '../../src/games/life/rules/neighbourhoods';
import { Random } from '../../src/games/random';

const counts = (from: number) =>
  fc.subarray([0, 1, 2, 3, 4, 5, 6, 7, 8].slice(from)).map((chosen) => chosen.join(''));

const lettered = (from: number) =>
  fc
    .tuple(
      ...[0, 1, 2, 3, 4, 5, 6, 7, 8].slice(from).map((count) =>
        fc.option(
          fc.subarray(lettersFor(count)).map((letters) => count + letters.join('')),
          { nil: '', freq: 2 },
        ),
      ),
    )
    .map((terms) => terms.join(''));

const twoState = (conditions: typeof counts, birthFrom: number) =>
  fc
    .tuple(conditions(birthFrom), conditions(0))
    .map(([birth, survival]) => `B${birth}/S${survival}`);

const generations = (conditions: typeof counts) =>
  fc
    .tuple(conditions(0), conditions(1), fc.constantFrom(3, 4, 5, 8, 9, 30, 256))
    .map((parts) => parts.join('/'));

export const RULES = {
  'B3/S23': fc.constant('B3/S23'),
  'Life-like': twoState(counts, 1),
  B0: fc.oneof(twoState(counts, 1), twoState(lettered, 1)).map((rule) => rule.replace('B', 'B0')),
  isotropic: twoState(lettered, 1),
  Generations: fc.oneof(generations(counts), generations(lettered)),
  LifeHistory: fc.constant('LifeHistory'),
};

export const anyRule = fc.oneof(...Object.values(RULES));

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
