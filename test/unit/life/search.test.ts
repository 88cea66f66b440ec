import assert from 'node:assert/strict';
import { finish } from '../../../scripts/finish';
import { takeCensus } from '../../../src/games/life/analysis/census';
import { CONWAY, parseRule } from '../../../src/games/life/rules/parse';
import { Searcher } from '../../../src/games/life/search/searcher';
import { soupOf, SYMMETRIES } from '../../../src/games/life/search/soups';
import { NO_TALLY, rareKindsOf, UNSETTLED, withSoups } from '../../../src/games/life/search/tally';
import { loadKernels, machine, open } from '../../support/life';

const soupAt = (number: number, symmetry = 'C1') => soupOf({ seed: 'recess', symmetry }, number);

describe('a soup', () => {
  it('is what its seed and number have always given', () => {
    const rowOf = (cells, y) =>
      cells
        .filter((cell) => cell[1] === y)
        .map(([x]) => x)
        .sort((a, b) => a - b)
        .join();
    assert.deepEqual(
      [SYMMETRIES.map((symmetry) => soupAt(7, symmetry).length), rowOf(soupAt(7), 3)],
      [[130, 260, 496, 254, 123, 496, 468], '5,8,9,11,12,15'],
    );
  });

  it('has the symmetry that was asked for, and no more', () => {
    const MOTIONS = {
      half: ([x, y]) => [-x, -y],
      quarter: ([x, y]) => [-y, x],
      mirror: ([x, y]) => [-x, y],
      diagonal: ([x, y]) => [y, x],
    };
    const symmetriesOf = (cells) => {
      const all = new Set(cells.map(String));
      return Object.keys(MOTIONS)
        .filter((name) => cells.every((cell) => all.has(String(MOTIONS[name](cell)))))
        .join();
    };
    assert.deepEqual(
      Object.fromEntries(
        SYMMETRIES.map((symmetry) => [symmetry, symmetriesOf(soupAt(0, symmetry))]),
      ),
      {
        C1: '',
        C2_1: 'half',
        C4_1: 'half,quarter',
        'D2_+1': 'mirror',
        D2_x: 'diagonal',
        'D4_+1': 'half,mirror',
        D8_1: 'half,quarter,mirror,diagonal',
      },
    );
  });
});

describe('a soup search', () => {
  before(loadKernels);

  it('finds what a census does long after the soup has settled', () => {
    const searcher = new Searcher(machine, CONWAY);
    for (let number = 0; number < 28; number++) {
      const soup = soupAt(number, SYMMETRIES[number % SYMMETRIES.length]);
      const world = open(`#Life 1.06\n${soup.map((cell) => cell.join(' ')).join('\n')}`);
      world.advanceTo(30_000n);
      const { objects } = finish(takeCensus(world.pattern.tree));
      assert.deepEqual(
        finish(searcher.objectsFrom(soup)).sort(),
        objects.flatMap(({ apgcode, count }) => Array(count).fill(apgcode)).sort(),
        `soup ${number}`,
      );
    }
  });

  it('gives up on a soup that explodes, and refuses a rule that has no census', () => {
    const searcher = new Searcher(machine, parseRule('B2/S'));
    assert.deepEqual(finish(searcher.objectsFrom(soupAt(0))), [UNSETTLED]);
    assert.throws(() => new Searcher(machine, parseRule('WireWorld')), /two states/);
  });

  it('counts objects, and knows the first soup of each rare one', () => {
    const soups = Array.from({ length: 1000 }, () => ['xs4_33', 'xs4_33']);
    soups[5] = ['xs14_69bqic'];
    soups[700] = ['xq4_6frc'];
    const early = withSoups(NO_TALLY, soups.slice(0, 600));
    const tally = withSoups(early, soups.slice(600));
    assert.deepEqual([rareKindsOf(early), tally.soups, tally.objects], [[], 1000, 1998]);
    assert.deepEqual(rareKindsOf(tally), [
      ['xq4_6frc', 1, 700],
      ['xs14_69bqic', 1, 5],
    ]);
  });

  it('stays small, and keeps the common kinds and the most notable', () => {
    const soups = Array.from({ length: 5000 }, (_, at) => [
      'xs4_33',
      at === 2500 ? 'xp8_a' : `xs20_${at}`,
    ]);
    const { kinds } = soups.reduce((tally, soup) => withSoups(tally, [soup]), NO_TALLY);
    assert.deepEqual(
      [kinds.length, kinds[0], kinds[80]],
      [160, ['xs4_33', 5000, 0], ['xp8_a', 1, 2500]],
    );
  });
});
