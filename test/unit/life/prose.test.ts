import fc from 'fast-check';
import assert from 'node:assert/strict';
import { hasMarkupOnlyAround, MARKUP_SIGN } from '../../../src/games/life/formats/markup';
import { readSelection } from '../../../src/games/life/formats/selection';
import { formatRule } from '../../../src/games/life/rules/rule';
import { World } from '../../../src/games/life/world';
import { inEnglish, Refusal } from '../../../src/games/messages';
import { cellsOf, GLIDER, loadKernels, machine, open, read } from '../../support/life';
import { holds } from '../../support/seeded';

const LIFE = 'B3/S23';
const HIGH_LIFE = 'B36/S23';
const ROWS = ['.O.', '..O', 'OOO'];

/** With `@` where the pattern stands. */
const PROSE: [text: string, rule: string | RegExp][] = [
  ['Try this in B36/S23: @', HIGH_LIFE],
  ['@\nIt runs under b36s23.', HIGH_LIFE],
  ['B36 / S23\n@', HIGH_LIFE],
  ['Born with B36, S23 to survive:\n@', HIGH_LIFE],
  ['(S23/B36)\n\n@', HIGH_LIFE],
  ['rule 23/36\n@', HIGH_LIFE],
  ['23/36\n@', HIGH_LIFE],
  ["This is HighLife's replicator:\n@", HIGH_LIFE],
  ['The Replicator, in High Life:\n@', HIGH_LIFE],
  ['In highlife (B36/S23), a Life-like rule:\n@', HIGH_LIFE],
  ['Use `B36/S23` for this:\n```\n@\n```', HIGH_LIFE],
  ['```\n@\n```\nRun it in **HighLife**!', HIGH_LIFE],
  ['#C It works in HighLife\n@', HIGH_LIFE],
  ['> Rule: HighLife\n@', HIGH_LIFE],
  ['在B36/S23规则下：\n@', HIGH_LIFE],
  ['Try it in Seeds:\n@', 'B2/S'],
  ['try it in seeds\n@', 'B2/S'],
  ['A Seeds spaceship\n@', 'B2/S'],
  ['Seeds\n@', 'B2/S'],
  ['Morley\n@', 'B368/S245'],
  ['Lovely under Day & Night\n@', 'B3678/S34678'],
  ["A ship of Brian's Brain\n@", '/2/3'],
  ['Found in 345/2/4.\n@', '345/2/4'],
  ['It wraps in B3/S23:T20,30, so watch:\n@', 'B3/S23:T20,30'],
  ['Watch it move! It has a long life, and sows seeds in a maze.\n@', LIFE],
  ['A 2x2 block, by Stephen Morley, 11/3/94, moves at 2c/5 or c/4\n@', LIFE],
  ['#N Replicator\n#C A coral in 3/4 of all soups, a B52 bomber\n@', LIFE],
  ['See https://example.org/wiki/HighLife, or run it in HashLife\n@', LIFE],
  ['1984\n@\n5/6/92', LIFE],
  ['In Life it dies, but not in HighLife:\n@', /two rules, B3\/S23 and B36\/S23/],
  ['B36/S23\n@\nOr Seeds, if you like', /two rules/],
  ['Try B2/S34H\n@', 'B2/S34H'],
  ['A WireWorld diode\n@', 'WireWorld'],
  ['It flies in HoneyLife\n@', 'B38/S238'],
  ['R5,C0,M1,S34..58,B34..45,NM\n@', 'R5,C0,M1,S34..58,B34..45,NM'],
  ['Try B39/S23\n@', /"B39\/S23" is not in a notation/],
  ['It flies in ZebraLife\n@', /"ZebraLife" was not found/],
  ['Rule: Zebra\n@', /"Zebra" was not found/],
  ['rule: zebra\n@', /"zebra" was not found/],
  ['My 23/36 toy\n@', /"23\/36" could be a rule/],
];

const spaced = (row: string[], separator: string) => row.join(separator);
const quoted = (row: string[]) => `[${row.map((sign) => JSON.stringify(sign)).join(', ')}]`;
const LAYOUTS: Record<string, (rows: string[][]) => string> = {
  packed: (rows) => rows.map((row) => spaced(row, '')).join('\n'),
  indented: (rows) => rows.map((row) => `    ${spaced(row, '')}`).join('\r\n'),
  spaces: (rows) => rows.map((row) => spaced(row, ' ')).join('\n'),
  tabs: (rows) => rows.map((row) => spaced(row, '\t')).join('\n'),
  commas: (rows) => rows.map((row) => spaced(row, ',')).join('\n'),
  'commas and spaces': (rows) => rows.map((row) => `${spaced(row, ', ')},`).join('\n'),
  semicolons: (rows) => rows.map((row) => spaced(row, ';')).join('\n'),
  table: (rows) => rows.map((row) => `| ${spaced(row, ' | ')} |`).join('\n'),
  'nested lists': (rows) => `[${rows.map((row) => `[${spaced(row, ',')}]`).join(',')}]`,
  'an array in code': (rows) =>
    `int grid[][] = {\n${rows.map((row) => `  {${spaced(row, ', ')}},`).join('\n')}\n};`,
  numpy: (rows) => `[${rows.map((row) => `[${spaced(row, ' ')}]`).join('\n ')}]`,
  'lists of strings': (rows) => `[${rows.map(quoted).join(',\n')}]`,
  'pretty JSON': (rows) => JSON.stringify(rows, null, 2),
  'a list of rows': (rows) =>
    JSON.stringify(
      rows.map((row) => spaced(row, '')),
      null,
      2,
    ),
};

const drawn = (rows: string[], dead: string, alive: string) =>
  rows.map((row) => [...row].map((cell) => (cell === 'O' ? alive : dead)));

/** The live cells, from their own corner. */
function shapeOf(cells: number[][]) {
  const [left, top] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
  return cells.map(([x, y]) => `${x - left},${y - top}`).sort();
}
const shapeOfWorld = (world: World) =>
  shapeOf([...cellsOf(world).keys()].map((key) => key.split(',').map(Number)));
const shapeOfRows = (rows: string[]) =>
  shapeOf(rows.flatMap((row, y) => [...row.matchAll(/O/g)].map(({ index }) => [index, y])));

describe('a rule beside a pattern', () => {
  before(loadKernels);

  for (const [text, rule] of PROSE) {
    it(`${JSON.stringify(text)} gives ${rule}`, () => {
      for (const pattern of [GLIDER, ROWS.join('\n'), 'xq4_153', '010\n001\n111']) {
        const input = text.replace('@', () => pattern);
        if (rule instanceof RegExp) {
          assert.throws(() => open(input), rule, input);
        } else {
          assert.deepEqual(
            [formatRule(open(input).rule), open(input).population],
            [rule, 5n],
            input,
          );
        }
      }
    });
  }

  it('is pointed out, and counts for a paste as one that the pattern names', () => {
    const { notes, namesRule } = read(`In HighLife: ${GLIDER}`);
    assert.deepEqual(
      [notes.map(inEnglish), namesRule],
      [['It runs B36/S23, which the text beside the pattern names.'], true],
    );
  });

  it('gives way to a header, and after one that has no rule is only pointed out', () => {
    assert.equal(formatRule(open(`In Seeds or HighLife:\n!Rule: B3/S23\nOO`).rule), LIFE);
    assert.equal(formatRule(open(`In HighLife:\nx = 3, y = 3\n${GLIDER}`).rule), HIGH_LIFE);
    const { tree, notes } = read(`x = 3, y = 3\n${GLIDER}\nIt also flies in HighLife.`);
    assert.equal(formatRule(tree.store.rule), LIFE);
    assert.match(inEnglish(notes[0]), /names B36\/S23/);
  });

  it('is used for a selection too', () => {
    for (const text of [
      `// In HighLife: "${GLIDER}"`,
      '// HighLife\nconst g = [[0,1,0],[0,0,1],[1,1,1]];',
      'HighLife\n. # .\n. . #\n# # #',
    ]) {
      const world = new World(readSelection(machine, text, 4));
      assert.deepEqual(
        [formatRule(world.rule), shapeOfWorld(world)],
        [HIGH_LIFE, shapeOfRows(ROWS)],
        text,
      );
    }
  });
});

describe('a picture', () => {
  before(loadKernels);

  for (const [name, layout] of Object.entries(LAYOUTS)) {
    it(`is read from ${name}, in any usual signs`, () => {
      for (const [dead, alive] of [
        '.O',
        '.#',
        '-O',
        '_X',
        '01',
        '0#',
        '.0',
        '□■',
        '·●',
        '-+',
        '⬜🟩',
      ].map((pair) => [...pair])) {
        for (const rows of [ROWS, ['OOO.', 'O...', '....', 'OOOO']]) {
          const text = `Look at this one:\n${layout(drawn(rows, dead, alive))}\nNice, isn't it?`;
          assert.deepEqual(shapeOfWorld(open(text)), shapeOfRows(rows), text);
        }
      }
    });
  }

  it('is read with true and false, ragged, or under a header', () => {
    for (const text of [
      '[[False, True, False], [False, False, True], [True, True, True]]',
      '.#\n..#\n###',
      ' #\n  #\n###',
      'x = 3, y = 3\n.o.\n..o\nooo',
      '.#. ..# ###',
      '!-----\n.O.\n..O\nOOO',
    ]) {
      assert.deepEqual(shapeOfWorld(open(text)), shapeOfRows(ROWS), text);
    }
  });

  for (const [text, cause] of [
    ['oXo\nooX\nXXX', /whether "o" or "X" is alive/],
    ['-.-\n--.\n...', /is alive/],
    ['O O\nO O', /spaces are dead/],
    ['\tX\n\t\tX\nX\tX\tX', /spaces are dead/],
    ['[[0,0],[0,1],[1,0],[1,1]]', /picture or a list/],
    ['010\n001\n11', /Line 3.*not a row/],
    ['010\n001\n121', /Line 3.*not a row/],
    ['010\n001\nXXX', /Line 3.*not a row/],
    ['.#.\n..#\n#?#', /Line 3.*not a row/],
    ['.O.\n..O\n###', /Line 3.*not a row/],
    ['.O.\n..O\nOOO is a glider', /Line 3.*not a row/],
    ['010\n\n001\n\n111', /not a row/],
    ['.O.\n..O\nOOO\nor\n010\n001\n111', /more than one|not a row/],
    [`${GLIDER} and 2o$2o!`, /more than one/],
    ['boo!\n.O.\n..O\nOOO', /more than one/],
    [`From bob ${GLIDER}`, /"bob" is a word or cells/],
    ['0 1 0; 0 0 1; 1 1 1', /No pattern/],
  ] as const) {
    it(`is refused as ${JSON.stringify(text)}`, () => assert.throws(() => open(text), cause));
  }

  it('of any size is read, while a long text of another kind is refused by its beginning', () => {
    const rows = Array.from({ length: 800 }, () => [...'01'.repeat(400)]);
    for (const layout of ['spaces', 'commas', 'nested lists']) {
      assert.equal(open(LAYOUTS[layout](rows)).population, 320_000n, layout);
    }
    for (const item of [{ id: 1, name: 'tile' }, [2, 4, 8, 0]]) {
      assert.throws(() => open(JSON.stringify(Array(200_000).fill(item))), /first lines/);
    }
  });

  it('takes no number of a sentence for a count of cells', () => {
    assert.deepEqual(shapeOfWorld(open(`At generation 5 ${GLIDER}`)), shapeOfRows(ROWS));
  });

  it('in random signs and prose gives the right world or a message', () => {
    const PUNCTUATION = [...'!"#$%&\'()*+,/:;<=>?@[\\]^`{|}~'];
    // A sign that people use for one of the two is not given to the other.
    const dead = fc.constantFrom(
      ...'..--__00□·oxbz~',
      ...PUNCTUATION.filter((sign) => !'#*@'.includes(sign)),
    );
    const alive = fc.constantFrom(...'OO##XX11**■●oAé2', ...PUNCTUATION);
    const rows = fc
      .tuple(fc.integer({ min: 2, max: 7 }), fc.integer({ min: 2, max: 6 }))
      .chain(([width, height]) =>
        fc.array(
          fc.string({ unit: fc.constantFrom('.', 'O'), minLength: width, maxLength: width }),
          { minLength: height, maxLength: height },
        ),
      )
      .filter((picture) => /O/.test(picture.join('')) && /\./.test(picture.join('')));
    const prose = fc.constantFrom(
      ...PROSE.filter(([, rule]) => typeof rule === 'string'),
      ['@', LIFE],
      ['Hi!\n@\nOK', LIFE],
    );
    let readRightly = 0;
    holds(
      2000,
      fc.property(
        dead,
        alive,
        rows,
        fc.constantFrom(...Object.keys(LAYOUTS)),
        prose,
        (off, on, picture, layout, [text, rule]) => {
          fc.pre(off !== on);
          const input = text.replace('@', () => LAYOUTS[layout](drawn(picture, off, on)));
          // A block in quote marks, or after the marks of mail or of a comment, is taken to be just that.
          fc.pre(
            !(
              MARKUP_SIGN.test(off + on) &&
              hasMarkupOnlyAround(drawn(picture, off, on).map((row) => ({ text: row.join('') })))
            ),
          );
          try {
            const world = open(input);
            assert.deepEqual(
              [shapeOfWorld(world), formatRule(world.rule)],
              [shapeOfRows(picture), rule],
              input,
            );
            readRightly++;
          } catch (error) {
            if (!(error instanceof Refusal)) {
              throw error;
            }
          }
        },
      ),
    );
    assert.ok(readRightly > 200, `Only ${readRightly} were read.`);
  });
});
