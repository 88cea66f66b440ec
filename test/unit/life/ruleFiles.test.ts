import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readPattern } from '../../../src/games/life/formats/read';
import { writePattern } from '../../../src/games/life/formats/write';
import { parseRule } from '../../../src/games/life/rules/parse';
import { isSameRule } from '../../../src/games/life/rules/rule';
import { World } from '../../../src/games/life/world';
import { cellsOf, loadKernels, machine, open, rle } from '../../support/life';
import { assertReadsOrRefuses, mutated } from '../../support/mutations';
import { RAIN, RAIN_AS_TREE, tableOf } from '../../support/ruleFiles';
import { holds } from '../../support/seeded';

const ruleIn = (file: string | Uint8Array) => parseRule('Rain', () => file);
const openWith = (file: string, cells: string) =>
  new World(readPattern(machine, Buffer.from(rle('Rain', cells)), () => file));

/** Nine states in reading order, as digits. */
const nextOf = (file: string, cells: string) =>
  ruleIn(file).method.next(Uint8Array.from(cells, Number));

function cellsAfter(world: World, generation: bigint) {
  world.advanceTo(generation);
  return Object.fromEntries(cellsOf(world));
}

/** The places of the neighbours, in the order in which a transition lists them. */
const RINGS = {
  vonNeumann: [1, 5, 7, 3],
  hexagonal: [1, 5, 8, 7, 3, 0],
  Moore: [1, 2, 5, 8, 7, 6, 3, 0],
};
const SYMMETRIES = [
  ['vonNeumann', ['none', 'rotate4', 'rotate4reflect', 'reflect_horizontal', 'permute']],
  ['hexagonal', ['rotate2', 'rotate3', 'rotate6', 'rotate6reflect']],
  ['Moore', ['none', 'rotate4', 'rotate8', 'rotate4reflect', 'rotate8reflect']],
].flatMap(([neighbourhood, all]) => all.map((symmetry) => [neighbourhood, symmetry]));

function permutationsOf(list: number[]): number[][] {
  return list.length < 2
    ? [list]
    : list.flatMap((first, at) =>
        permutationsOf(list.toSpliced(at, 1)).map((rest) => [first, ...rest]),
      );
}

function ordersOf(ring: number[], symmetry: string) {
  const turns = Number(/\d/.exec(symmetry) ?? 1);
  const turned = Array.from({ length: turns }, (_, turn) => (turn * ring.length) / turns).map(
    (by) => [...ring.slice(by), ...ring.slice(0, by)],
  );
  const mirrored = turned.map(([first, ...rest]) => [first, ...rest.reverse()]);
  return symmetry === 'permute'
    ? permutationsOf(ring)
    : [...turned, ...(symmetry.includes('reflect') ? mirrored : [])];
}

describe('rule files', () => {
  before(loadKernels);

  for (const [kind, file] of Object.entries({ table: RAIN, tree: RAIN_AS_TREE })) {
    it(`run a ${kind}, with or without its headings`, () => {
      const bare = /@T[A-Z]+\n([^@]*)/.exec(file)![1];
      for (const text of [file, bare]) {
        assert.deepEqual(cellsAfter(openWith(text, 'A.A3$B!'), 2n), {
          '0,2': 1,
          '2,2': 1,
          '0,3': 2,
        });
        assert.deepEqual(cellsAfter(openWith(text, 'A.A3$B!'), 2n ** 40n), {
          '0,3': 2,
          [`2,${2 ** 40}`]: 1,
        });
      }
    });
  }

  it('give the first transition that fits, as a table written out in full does', () => {
    const SETS = { 0: [0], 1: [1], 2: [2], a: [0, 1], b: [1, 2], c: [0, 1, 2], d: [0, 1, 2] };
    const variables = ['var a={0,1}', 'var b={1,2}', 'var c={a,2}', 'var d={c}'];
    const terms = fc.array(fc.constantFrom(...Object.keys(SETS), '{0,2}', '{0,1,2}'), {
      minLength: 8,
      maxLength: 8,
    });
    const transition = fc.tuple(fc.constantFrom('1', '2', 'b'), terms, fc.nat(2));
    const cells = fc.array(fc.nat(2), { minLength: 9, maxLength: 9 });
    const fits = (asked: string[], states: number[]) =>
      asked.every((term, at) =>
        term in SETS
          ? SETS[term].includes(states[at]) && states[at] === states[asked.indexOf(term)]
          : term.includes(states[at]),
      );
    holds(
      300,
      fc.property(
        fc.constantFrom(...SYMMETRIES),
        fc.array(transition, { maxLength: 40, size: 'max' }),
        fc.array(cells, { minLength: 30, maxLength: 30 }),
        ([neighbourhood, symmetry], transitions, samples) => {
          const ring = RINGS[neighbourhood];
          const lines = transitions.map(([own, around, next]) => [
            own,
            ...around.slice(0, ring.length),
            next,
          ]);
          const file = tableOf(3, neighbourhood, symmetry, [...variables, ...lines.map(String)]);
          for (const sample of samples) {
            const ways = ordersOf(ring, symmetry).map((order) =>
              [4, ...order].map((place) => sample[place]),
            );
            const first = lines.find((line) => ways.some((way) => fits(line.slice(0, -1), way)));
            assert.equal(nextOf(file, sample.join('')), first?.at(-1) ?? sample[4]);
          }
        },
      ),
    );
  });

  it('give a variable that is the output the value that it had', () => {
    const file = tableOf(4, 'oneDimensional', 'none', ['var a={1,2,3}', '0,a,0,a']);
    assert.deepEqual(
      ['000300000', '000200000', '000002000'].map((cells) => nextOf(file, cells)),
      [3, 2, 0],
    );
  });

  it('are the same rule however they were saved', () => {
    const variants = [
      RAIN.replaceAll('\n', '\r\n'),
      RAIN.replaceAll('\n', ' \t\r'),
      `\ufeff\n\n${RAIN}`,
      Buffer.from(`\ufeff${RAIN}`, 'utf16le'),
      Buffer.from(RAIN.replace('@TABLE', '@TABLE\n# café'), 'latin1'),
    ];
    for (const variant of variants) {
      assert.ok(isSameRule(ruleIn(Buffer.from(variant)), ruleIn(RAIN)));
    }
    assert.ok(!isSameRule(ruleIn(RAIN_AS_TREE), ruleIn(RAIN)));
  });

  it('give their states colours and names', () => {
    assert.deepEqual(ruleIn(RAIN).legend, {
      colours: ['', '#0080ff', '#a05a2c'],
      names: ['', 'drop', 'stone'],
    });
    const shaded = `${tableOf(4, 'Moore', 'none', [])}@COLORS\n255 0 0 0 0 255\n`;
    assert.deepEqual(ruleIn(shaded).legend.colours, ['', '#ff0000', '#800080', '#0000ff']);
  });

  for (const format of ['rle', 'macrocell'] as const) {
    it(`travel with their pattern in ${format}`, () => {
      const again = open(writePattern(openWith(RAIN, 'A3$B!').pattern, format));
      assert.deepEqual(
        [again.rule.legend, cellsAfter(again, 1n)],
        [ruleIn(RAIN).legend, { '0,1': 1, '0,3': 2 }],
      );
    });
  }

  it('win over a built-in rule of their name, and the one after the cells over any other', () => {
    assert.deepEqual(
      [parseRule('WireWorld', () => RAIN).states, parseRule('WireWorld').states],
      [3, 4],
    );
    assert.equal(openWith(tableOf(9, 'Moore', 'none', []), `A!\n${RAIN}`).rule.states, 3);
  });

  it('are never asked for by a path', () => {
    for (const name of ['../Rain', 'a/Rain', 'a\\Rain', '.Rain']) {
      assert.throws(() => parseRule(name, assert.fail), /not in a notation/);
    }
  });

  for (const [cause, file] of [
    [/"Rain" was not found\. Put Rain\.rule beside the pattern/, undefined],
    [/no @TABLE or @TREE/, '@RULE Rain\n@COLORS\n1 0 0 0'],
    [/lacks a valid "n_states"/, tableOf(257, 'Moore', 'none', [])],
    [/lacks a valid "symmetries"/, tableOf(3, 'vonNeumann', 'rotate8', [])],
    [/"7", on its line 6, is not understood/, tableOf(3, 'vonNeumann', 'none', ['1,0,0,0,7,1'])],
    [/changes empty space/, tableOf(3, 'vonNeumann', 'none', ['0,0,0,0,0,1'])],
    [/lacks a valid "num_nodes"/, RAIN_AS_TREE.replace(/num_nodes=\d+/, 'num_nodes=99')],
    [
      /over 500,000 transitions/,
      tableOf(3, 'Moore', 'rotate8reflect', Array(31_251).fill('1000000002')),
    ],
    [/the limit is 16 MB/, new Uint8Array(16 * 2 ** 20 + 1)],
  ]) {
    it(`are refused with ${cause}`, () => assert.throws(() => ruleIn(file), cause));
  }

  it('answer mutation with a rule that runs or a clear error, and nothing else', () => {
    const samples = fc.constantFrom(
      RAIN,
      RAIN_AS_TREE,
      tableOf(5, 'Moore', 'permute', ['var a={1,2}', 'var b={a,4}', '1,a,a,b,0,0,0,0,{0,3},b']),
      tableOf(2, 'hexagonal', 'rotate6reflect', ['01100001', '10000000']),
    );
    const pieces = [...'0139,{}=#@:\n -', '99999999999', 'var ', '\n@TREE\n', '\n@COLORS\n'];
    holds(
      1500,
      fc.property(mutated(samples, pieces), (file) =>
        assertReadsOrRefuses(() => {
          const world = openWith(file, '2A$.A!');
          const again = open(writePattern(world.pattern, 'rle'));
          assert.deepEqual(cellsAfter(again, 2n), cellsAfter(world, 2n));
        }),
      ),
    );
  });
});
