import fc from 'fast-check';
import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { soupRle } from '../../../scripts/bench/soup';
import { checkCase, readCases } from '../../../scripts/testing/conformance';
import { inEnglish } from '../../../src/games/messages';
import { type Format, writePattern } from '../../../src/games/life/formats/write';
import { parseRule } from '../../../src/games/life/rules/parse';
import { formatRule } from '../../../src/games/life/rules/rule';
import { unpack } from '../../../src/platform/life/patternFile';
import { cellsOf, GLIDER, loadKernels, open, read, rle, rleOf } from '../../support/life';
import { anyRule, GRIDS, randomRows } from '../../support/lifeArbitraries';
import { assertReadsOrRefuses, mutated } from '../../support/mutations';
import { holds } from '../../support/seeded';

/** One glider under HighLife, where the format can say so. */
const SAMPLES = {
  RLE: '#N Glider\n#C It flies.\nx = 3, y = 3, rule = B36/S23\nbo$2bo$\n3o!\n',
  'bare RLE': 'bo$2bo$3o!\n',
  plaintext: '!Name: Glider\n!It flies.\n.O.\n..O\nOOO\n',
  'bare plaintext': '.O\n..O\nOOO\n',
  'Life 1.05': '#Life 1.05\n#D Glider\n#R 23/36\n#P -1 -1\n.*\n..*\n***\n',
  'Life 1.06': '#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n',
  macrocell: '[M2] (golly 3.3)\n#R B36/S23\n#C It flies.\n.*$..*$***$\n4 0 0 0 1\n5 0 0 0 2\n',
  apgcode: 'xq4_153\n',
};

const eachLine = (text: string, prefix: string) => text.replace(/^(?=.)/gm, prefix);
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

const PASTES: Record<string, (text: string) => string | Uint8Array> = {
  'Windows line ends': (text) => text.replaceAll('\n', '\r\n'),
  'doubled carriage returns': (text) => text.replaceAll('\n', '\r\r\n'),
  'old Mac line ends': (text) => text.replaceAll('\n', '\r'),
  'no last line end': (text) => text.trimEnd(),
  'blank lines around it': (text) => `\n\n${text}\n\n`,
  'a byte-order mark': (text) => `\ufeff${text}`,
  'UTF-16': (text) => utf16(`\ufeff${text}`),
  'UTF-16, big end first': (text) => utf16(`\ufeff${text}`).swap16(),
  'UTF-16 without a mark': utf16,
  'Latin-1': (text) => Buffer.from(`Voilà:\n${text}`, 'latin1'),
  indentation: (text) => eachLine(text, '\t  '),
  'trailing spaces': (text) => text.replaceAll('\n', ' \t\n'),
  'non-breaking spaces': (text) => eachLine(text, ' ').replaceAll(' ', '\u00a0'),
  'mail quoting': (text) => `Ann wrote:\n${eachLine(text, '> > ')}`,
  'comment marks': (text) => eachLine(text, '// '),
  'quote marks': (text) => `"${text.trimEnd()}"`,
  'curly quote marks': (text) => `“${text.trimEnd()}”`,
  backticks: (text) => `\`${text.trimEnd()}\``,
  'a string literal': (text) => `${JSON.stringify(text)};`,
  'a fence among sentences': (text) => `Try this!\n\`\`\`rle\n${text}\`\`\`\nIt costs $5.`,
  'forum markup': (text) => `[code]${text.trimEnd()}[/code]`,
  'a sentence first': (text) => `Look at this, it is so good!\n\n${text}`,
  'one line': (text) => text.replaceAll('\n', ' '),
  'a DOS end of file': (text) => `${text}\x1a`,
};

const REFUSALS: [input: string, cause: RegExp][] = [
  ['', /No pattern/],
  ['Hello! It costs $5.', /No pattern/],
  ['<!doctype html>\n<title>404</title>', /No pattern/],
  [rle('B2/S37H', GLIDER), /Line 1.*"B2\/S37H"/],
  [rle('B2/S015V', GLIDER), /"B2\/S015V"/],
  [rle('W111', GLIDER), /even number/],
  [rle('R501,C0,M1,S34..58,B34..45,NM', GLIDER), /from 1 to 500, not 501/],
  [rle('Bosco:K40*,40', GLIDER), /plane or a plain torus/],
  [rle('B03/S23History', GLIDER), /History and Super need/],
  [rle('Zebra', GLIDER), /Line 1.*Put Zebra.rule beside the pattern.*rulesFolder/],
  [rle('../Zebra', GLIDER), /not in a notation/],
  [rle('B1a/S', GLIDER), /"B1a\/S"/],
  [rle('23/3/999', GLIDER), /2 to 256 states/],
  [rle('23/03/4', GLIDER), /B0/],
  [rle('B3/S23:X5', GLIDER), /not a grid/],
  [rle('B3/S23:S5,6', GLIDER), /cannot be joined/],
  [rle('B3/S23:T9999999999,5', GLIDER), /too large/],
  [`#r Zebra\n${GLIDER}`, /Line 1.*Zebra/],
  ['!Rule: Zebra\nOO', /Line 1.*Zebra/],
  ['xq4_153/zebra', /zebra/],
  [rle('B3/S23', 'A$\n.B!'), /Line 3.*state 2/],
  [rle('B3/S23', 'bo$2bo$3o\nthanks'), /Line 3.*"t"/],
  [rle('B3/S23', 'bo$2bo$3'), /Line 2.*cut off/],
  [rle('B3/S23', '9999999999o!'), /Line 2.*too long/],
  [rle('B3/S23', `${'9'.repeat(400)}bo!`), /too long/],
  [rle('B3/S23', '9000000o$'.repeat(99)), /too many cells/],
  [
    `${soupRle(200).replace('!', '')}oo?`,
    new RegExp(`Line ${soupRle(200).split('\n').length}:.*"\\?"`),
  ],
  [`#CXRLE Pos=1e9,0\n${GLIDER}`, /Line 1.*whole number/],
  [`#CXRLE Gen=-1\n${GLIDER}`, /negative/],
  ['.O.\n.?O\nOOO', /Line 2.*not a row/],
  ['.O.\n..O\nOO0', /Line 3.*not a row/],
  ['#Life 1.06\n1 2\n3\n4 5', /Line 3.*pair/],
  ['#Life 1.06\n0 0\n99999999999999999999 0', /Line 3.*too wide/],
  ['#Life 1.05\n#P 0 0\n.*\nwhat', /Line 4/],
  ['[M2]\n*$\n5 1 0 0 0', /Line 3.*wrong size/],
  ['[M2]\n*********$', /Line 2.*8×8/],
  ['[M2]\n9999 0 0 0 0', /Line 2.*levels/],
  ['[M2]\n#R B3/S23\n1 0 2 0 0', /Line 3.*state 2/],
  ['\n'.repeat(5_000_001), /over 5,000,000 lines/],
  ['#MCell 4.20\n#GAME Margolus\n#L .A$..A$3A', /Line 2.*"Margolus"/],
  ['#MCell 4.20\n#RULE 23/3\n#L .A$..?$3A', /Line 3.*not a run/],
  [`local g = golly()\ng.putcells(g.parse("${GLIDER}"))`, /script for Golly/],
  ['xq4_153 xs4_33', /more than one/],
  ['yl144_1_16_afb5f3db909e60548f086e22ee3353ac', /does not hold its cells/],
];

describe('Life formats', () => {
  before(loadKernels);

  describe('shared cases, through dist/headless.js', () => {
    for (const expected of readCases()) {
      it(expected.name, () => checkCase(expected));
    }
  });

  for (const [format, sample] of Object.entries(SAMPLES)) {
    it(`reads ${format} the same however it was pasted or packed`, async () => {
      const clean = open(sample);
      assert.equal(clean.population, 5n);
      const packed = await unpack(gzipSync(gzipSync(sample)));
      const inputs = Object.entries(PASTES).map(([how, paste]) => [how, paste(sample)] as const);
      for (const [how, input] of [...inputs, ['gzipped', packed] as const]) {
        assert.doesNotThrow(() => open(input), how);
        assert.deepEqual(cellsOf(open(input)), cellsOf(clean), how);
        assert.equal(formatRule(open(input).rule), formatRule(clean.rule), how);
      }
    });
  }

  it('reads a large RLE body the same however it was pasted', () => {
    const soup = soupRle(120);
    for (const [how, paste] of Object.entries(PASTES)) {
      assert.deepEqual(cellsOf(open(paste(soup))), cellsOf(open(soup)), how);
    }
  });

  it('finds the rule in headers as people write them', () => {
    const headers = {
      'x = 3, y = 3,\nrule = B36/S23\n': 'B36/S23',
      'x = 3, y = 3, rule =\nB36/S23\n': 'B36/S23',
      'X=3 Y=3 RULE=b36/s23\n': 'B36/S23',
      'x = 3, y = 3, h = 1, rule = B36 / S23, v = 0\n': 'B36/S23',
      'x = 3, y = 3, rule = Day & Night ': 'B3678/S34678',
      "x = 3, y = 3, rule = Conway's Life\n": 'B3/S23',
      'x = 3, y = 3, rule = B3/S23:T30, 20 ': 'B3/S23:T30,20',
      'x = 3, y = 3, rule =\n': 'B3/S23',
      'x = 3, y = 3\n#r 23/36\n': 'B36/S23',
      'Here: x = 3, y = 3, rule = 23/36 ': 'B36/S23',
      'rule = B36/S23\n': 'B36/S23',
    };
    for (const [header, rule] of Object.entries(headers)) {
      const world = open(header + GLIDER);
      assert.deepEqual([formatRule(world.rule), world.population], [rule, 5n], header);
    }
  });

  it('says when a file names two rules, or seems cut short', () => {
    const notesOn = (text: string) => read(text).notes.map(inEnglish).join();
    assert.match(
      notesOn(`#r 23/36\n${rle('B3/S23', GLIDER)}`),
      /B36\/S23 and B3\/S23. It runs B3\/S23/,
    );
    assert.match(notesOn('[M2]\n*$\n4 1 0 0 0\n**$\n4 3 0 0 0'), /cut short/);
    assert.equal(notesOn(SAMPLES.macrocell), '');
  });

  for (const [input, cause] of REFUSALS) {
    it(`refuses ${JSON.stringify(input.slice(-45))}`, () => {
      assert.throws(() => open(input), cause);
    });
  }

  it('refuses damaged gzip, zip archives and gzip bombs', async () => {
    await assert.rejects(unpack(gzipSync(soupRle(64)).subarray(0, 200)), /damaged or cut short/);
    await assert.rejects(unpack(Buffer.from('PK\x03\x04')), /zip archive/);
    const member = gzipSync(Buffer.alloc(2 ** 24));
    await assert.rejects(unpack(Buffer.concat(Array(64).fill(member))), /too large when unpacked/);
  });

  it('opens, clips, draws and saves a few lines that describe 2^398 cells', () => {
    const nodes = Array.from(
      { length: 197 },
      (_, index) => `${index + 4}${` ${index + 1}`.repeat(4)}`,
    );
    const tree = `**..**$**..**$$$**..**$**..**$\n${nodes.join('\n')}`;
    const world = open(`[M2]\n${tree}`);
    world.advanceTo(2n ** 100n);
    assert.equal(world.population, 2n ** 398n);
    assert.equal(
      world.frame({ x: 0n, y: 1n, scale: 0, columns: 8, rows: 1 }).samples[0],
      0b00110011,
    );
    assert.equal(open(writePattern(world.pattern, 'macrocell')).population, 2n ** 398n);
    assert.throws(() => writePattern(world.pattern, 'rle'), /too many cells/);

    const bounded = open(`[M2]\n#R B3/S23:T80000000,80000000\n${tree}`);
    assert.equal(bounded.population, 80_000_000n ** 2n / 4n);
    assert.throws(() => bounded.advanceTo(1n), /too large to run/);
  });

  for (const format of ['rle', 'plaintext', 'macrocell'] satisfies Format[]) {
    it(`reads back the ${format} that it writes`, () => {
      const rules = anyRule.filter(
        (rule) => format !== 'plaintext' || parseRule(rule).states === 2,
      );
      const grids = fc.oneof(fc.constant(''), fc.constant(''), GRIDS.torus, GRIDS['Klein bottle']);
      const place = fc.oneof(fc.bigInt(-40n, 40n), fc.bigInt(-(2n ** 90n), 2n ** 90n));
      const text = fc.stringMatching(/^[\w<>&"é#!=$,.]+( [\w"'`é.]+)*$/);
      const size = fc.integer({ min: 0, max: 90 });
      const about = fc.record({
        name: text,
        author: text,
        comments: fc.array(text, { maxLength: 3 }),
      });
      holds(
        60,
        fc.property(
          rules,
          grids,
          place,
          place,
          size,
          fc.nat(),
          about,
          (rule, grid, x, y, width, seed, said) => {
            const rows = randomRows(seed, width, 20, parseRule(rule).states);
            const world = open(rleOf(rule + grid, rows, x, y));
            const pattern = {
              ...world.pattern,
              about: { ...said },
              generation: BigInt(seed) ** 3n,
            };
            const again = open(writePattern(pattern, format));
            assert.deepEqual(cellsOf(again), cellsOf(world));
            assert.deepEqual(
              [formatRule(again.rule), again.generation, again.about],
              [formatRule(world.rule), pattern.generation, pattern.about],
            );
          },
        ),
      );
    });
  }

  it('answers mutated input with a pattern or a clear error, and nothing else', () => {
    const samples = [
      ...Object.values(SAMPLES),
      rle('345/2/40:T9,9', '.A$2.B$pA2C!'),
      '[M2]\n#R /2/3\n1 0 1 2 0\n2 1 0 0 1',
      '#MCell 4.20\n#GAME Generations\n#RULE 345/2/40\n#BOARD 30x20\n#WRAP 1\n#D Hi\n#L .A$2.aB\n#L $3A',
      '! A glider\n5k10h@!\n.O\n2.O\n3O',
      `#C [[ ZOOM 8 X 1/2 LABEL 1 2 4 "Hi" GPS 10 THEME Blues ]]\n${SAMPLES.RLE}`,
    ];
    const pieces = [...'0-$!#\n yz*:=,\0é', '99999999999', '#P ', '#L ', ' ]] '];
    holds(
      4000,
      fc.property(mutated(fc.constantFrom(...samples), pieces), (input) =>
        assertReadsOrRefuses(() => {
          const world = open(input);
          assert.equal(open(writePattern(world.pattern, 'macrocell')).population, world.population);
        }),
      ),
    );
  });
});
