import fc from 'fast-check';
import assert from 'node:assert/strict';
import { costOf } from '../../../src/games/life/compiler/logic';
import { logicOf } from '../../../src/games/life/compiler/ruleLogic';
import { stepperFor } from '../../../src/games/life/compiler/stepper';
import { parseRule } from '../../../src/games/life/rules/parse';
import type { ByLogic } from '../../../src/games/life/rules/rule';
import { heldTables } from '../../../src/games/life/rules/tables';
import { LOGIC_RULES } from '../../support/lifeArbitraries';
import { holds } from '../../support/seeded';

const VECTORS = 32;

/** Steps a column of rows with the neighbourhood in its three lowest bits, about the row `at`. */
function outcomeOf(step, memory: WebAssembly.Memory, neighbourhood: number, at: number) {
  const bytes = new Uint8Array(memory.buffer, 0, 16 * (VECTORS + 2)).fill(0);
  for (const row of [0, 1, 2]) {
    bytes[16 * (at - 1 + row)] = (neighbourhood >> (3 * row)) & 7;
  }
  step(0, 16 * VECTORS);
  return (bytes[16 * at] & 2) !== 0;
}

const methodOf = (text: string) => parseRule(text).method as ByLogic;

function assertCompilesRightly(text: string) {
  const method = methodOf(text);
  const memory = new WebAssembly.Memory({ initial: 1 });
  const { exports } = new WebAssembly.Instance(stepperFor(method), { env: { memory } });
  for (const [parity, table] of heldTables(method.table).entries()) {
    const step = parity === 0 ? exports.stepEven : exports.stepOdd;
    for (const at of [1, 2, 9, VECTORS]) {
      const outcomes = table.map((_, neighbourhood) => outcomeOf(step, memory, neighbourhood, at));
      assert.deepEqual(outcomes, table, `${text}, row ${at}`);
    }
  }
}

describe("Life's rule compiler", () => {
  it('gets all 512 neighbourhoods right under well-known and extreme rules', () => {
    const rules = ['B3/S23', 'B36/S23', 'B3/S2-i34q', 'B/S', 'B/S012345678', 'B12345678/S'];
    [...rules, 'B0/S', 'B012345678/S012345678', 'B3/S238', 'B38/S023'].forEach(
      assertCompilesRightly,
    );
  });

  it('gets all 512 neighbourhoods right under any rule', () => {
    holds(60, fc.property(fc.oneof(...Object.values(LOGIC_RULES)), assertCompilesRightly));
  });

  it('needs little more logic for any Life-like rule than for B3/S23', () => {
    const costOfRule = (text: string) => {
      const { table, neighbourhood } = methodOf(text);
      return costOf(logicOf(heldTables(table)[0], neighbourhood).at(-1)!);
    };
    const counts = fc.subarray([...'012345678']).map((digits) => digits.join(''));
    holds(
      40,
      fc.property(counts, counts, (birth, survival) => {
        assert.ok(costOfRule(`B${birth}/S${survival}`) <= 1.7 * costOfRule('B3/S23'));
      }),
    );
  });
});
