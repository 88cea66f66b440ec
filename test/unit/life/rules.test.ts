import fc from 'fast-check';
import assert from 'node:assert/strict';
import { parseGeneration } from '../../../src/games/life/generationText';
import { nameOf } from '../../../src/games/life/rules/neighbourhoods';
import { formatRule, parseRule } from '../../../src/games/life/rules/rule';
import { anyRule, GRIDS } from '../../support/lifeArbitraries';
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
  };
  for (const [canonical, others] of Object.entries(spellings)) {
    it(`knows the spellings of ${canonical}`, () => {
      for (const spelling of [canonical, ...others]) {
        assert.equal(formatRule(parseRule(spelling)), canonical, spelling);
      }
    });
  }

  it('reads back every rule that it writes', () => {
    holds(
      300,
      fc.property(anyRule, fc.oneof(...Object.values(GRIDS)), (name, grid) => {
        const rule = parseRule(name + grid);
        assert.deepEqual(parseRule(formatRule(rule)), rule);
      }),
    );
  });

  it("sorts the neighbourhoods into Hensel's 51 classes", () => {
    const names = new Set(Array.from({ length: 512 }, (_, cells) => nameOf(cells)));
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
