import fc from 'fast-check';
import assert from 'node:assert/strict';
import { parseGeneration } from '../../../src/games/life/generationText';
import { HEXAGONAL, MOORE } from '../../../src/games/life/rules/neighbourhoods';
import { parseRule } from '../../../src/games/life/rules/parse';
import { formatRule } from '../../../src/games/life/rules/rule';
import { anyRule, GRIDS, RANGE_RULES } from '../../support/lifeArbitraries';
import { assertReadsOrRefuses, mutated } from '../../support/mutations';
import { holds } from '../../support/seeded';

describe('Life rules', () => {
  const spellings = {
    'B3/S23': ['b3s23', 'S23/B3', '23/3', 'Life', 'B3_S32', 's23b3', '23/3/2', 'B3/S23:T0,0'],
    'B2/S': ['/2', 'B2', 'Seeds'],
    'B2-a/S12': ['B2cekin/S12', 'b2-as12', 'B2-A/S12', '12/2-a'],
    'B23/S': ['B2aceikn3/S', 'B2-3/S'],
    'B4aceikny/S': ['B4-qjrtwz/S'],
    '345/2/4': ['B2/S345/C4', 'B2/S345/4', 'B2S345C4', 'g4b2s345', 'Star Wars'],
    'LifeHistory:T31,20': ['lifehistory:t31,20'],
    'B3/S23:T8,8': ['Life:T8'],
    'B3/S23:T8+3,6': ['Life:T8+19,6'],
    'B3/S23:K8,6*': ['Life:K8,6'],
    'B3/S23:K8*+1,6': ['Life:K8*+4,6'],
    'B3/S23:K7*,6': ['Life:K7*+1,6'],
    'B3/S23:S30': ['Life:S30,30'],
    'B2/S34H': ['b2s34h', '34/2H', 'B2omp/S34H'],
    'B2o/S2m34H': ['B2-mp/S2m34H'],
    'B13/S012V': ['012/13v'],
    '12/2/5H': ['B2/S12/C5H'],
    W110: ['w110'],
    'R5,C0,M1,S34..58,B34..45,NM': ['Bosco', '5,34,45,34,58', 'r5,c2,m1,s34..58,b34..45'],
    'R2,C2,S4-6,9,B5-6,8': ['R2,C0,S9,4,5-6,B8,5,6,NM'],
    'R5,C0,M1,S34..58,B34..45,NM:T10,30': ['Bosco:T4,30'],
    'B36/S23History': ['HighLifeHistory', '23/36history'],
    LifeSuper: ['B3/S23Super'],
    WireWorld: ['wireworld', 'Wire World'],
    'Langtons-Loops': ["Langton's Loops"],
  };
  for (const [canonical, others] of Object.entries(spellings)) {
    it(`knows the spellings of ${canonical}`, () => {
      for (const spelling of [canonical, ...others]) {
        assert.equal(formatRule(parseRule(spelling)), canonical, spelling);
      }
    });
  }

  it('reads back every rule that it writes', () => {
    const onGrids = fc
      .tuple(anyRule, fc.oneof(...Object.values(GRIDS)))
      .map((parts) => parts.join(''));
    holds(
      400,
      fc.property(fc.oneof(onGrids, onGrids, ...Object.values(RANGE_RULES)), (text) => {
        const rule = parseRule(text);
        assert.equal(JSON.stringify(parseRule(formatRule(rule))), JSON.stringify(rule));
      }),
    );
  });

  it('answers a mutated rule with a rule or a clear error, and nothing else', () => {
    const rules = fc.oneof(anyRule, ...Object.values(RANGE_RULES));
    const pieces = ['0', '-', '..', ',', '/', ':', 'H', 'N', '@', 'W', '999999999', 'Super', '='];
    holds(
      2000,
      fc.property(mutated(rules, pieces), (text) => {
        assertReadsOrRefuses(() => {
          const written = formatRule(parseRule(text));
          assert.equal(formatRule(parseRule(written)), written);
        });
      }),
    );
  });

  it('names the engines that can run each family', () => {
    const enginesOf = (text: string) => parseRule(text).engines.join();
    assert.deepEqual(['B3/S23', 'WireWorld', 'Bosco'].map(enginesOf), [
      'tiles,hashLife',
      'tiles,hashLife',
      'ranges',
    ]);
  });

  it("sorts the hexagonal neighbourhoods into Callahan's 13 classes", () => {
    const names = new Set(Array.from({ length: 512 }, (_, cells) => HEXAGONAL.nameOf(cells)));
    assert.equal([...names].sort().join(' '), '0 1 2m 2o 2p 3m 3o 3p 4m 4o 4p 5 6');
  });

  it("sorts the neighbourhoods into Hensel's 51 classes", () => {
    const names = new Set(Array.from({ length: 512 }, (_, cells) => MOORE.nameOf(cells)));
    assert.equal(names.size, 51);
    assert.deepEqual([...names].filter((name) => name.length === 1).sort(), ['0', '8']);
  });
});

describe('Go to Generation', () => {
  it('reads plain, grouped, power and relative numbers', () => {
    const inputs = ['1000000', ' 1,000,000 ', '10^6', '1e6', '0.1E+7', '+999 900'];
    assert.deepEqual(
      new Set(inputs.map((text) => parseGeneration(text, 100n, 0n))),
      new Set([1_000_000n]),
    );
    assert.equal(parseGeneration('1.5e6', 0n, 0n), 1_500_000n);
    assert.equal(parseGeneration('2^64', 0n, 0n), 18446744073709551616n);
  });

  it('goes back as far as the start', () => {
    assert.equal(parseGeneration('-5', 9n, 4n), 4n);
    assert.equal(parseGeneration('6', 9n, 4n), 6n);
    assert.throws(() => parseGeneration('-6', 9n, 4n), /begins at generation 4/);
    assert.throws(() => parseGeneration('3', 9n, 4n), /begins at generation 4/);
  });

  it('refuses what is not a generation', () => {
    assert.throws(() => parseGeneration('1,00', 0n, 0n), /such as/);
    assert.throws(() => parseGeneration('1.25e1', 0n, 0n), /whole number/);
    assert.throws(() => parseGeneration('+-5', 0n, 0n), /such as/);
    assert.throws(() => parseGeneration('9^999999999', 0n, 0n), /300 digits/);
  });
});
