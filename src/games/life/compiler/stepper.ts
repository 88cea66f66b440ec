// Compiles a rule into the WebAssembly that both kernels call for one generation of a block.
import type { Rule } from '../rules/rule';
import { alternates, tablesOf } from '../rules/tables';
import { Emitter } from './emitter';
import { costOf, type Signal, singleRowParts } from './logic';
import { logicOf } from './ruleLogic';
import * as wasm from './wasm';

const VECTOR_BYTES = 16;
/** A short loop is written out several times, which spreads the cost of going round. */
const SHORT_LOOP_OPERATIONS = 60;
const COPIES_OF_SHORT_LOOP = 4;

/** The routine's arguments: the addresses of the vector before those to step, and of the last. */
const BEFORE = 0;
const LAST = 1;

let latest: { rule: Rule; module: WebAssembly.Module } | undefined;

/** It exports `stepEven` and `stepOdd`, as src/kernels/life/stepper.ts declares them. */
export function stepperFor(rule: Rule): WebAssembly.Module {
  // One module serves all of a world's kernels, so that it is optimised only once.
  if (latest?.rule.birth !== rule.birth || latest.rule.survival !== rule.survival) {
    const tables = tablesOf(rule).slice(0, alternates(rule) ? 2 : 1);
    const routines = tables.map((table) => routineOf(logicOf(table)));
    const bytes = wasm.moduleOf(routines, { stepEven: 0, stepOdd: routines.length - 1 });
    latest = { rule, module: new WebAssembly.Module(bytes) };
  }
  return latest.module;
}

/** Each round steps vectors 1 and 2 from `BEFORE`, and hands on what it knows of 2 and 3. */
function routineOf(logic: Signal): wasm.Routine {
  const emitter = new Emitter();
  const rowParts = singleRowParts(logic);
  const readRow = (vector: number): number[] => {
    const row = emitter.compute(wasm.get(BEFORE), wasm.loadVector(vector * VECTOR_BYTES));
    return [row, ...emitter.evaluate(rowParts, { own: row, partner: row, outer: row })];
  };
  const writeRow = (vector: number, own: number, partner: number, outer: number): void => {
    const [next] = emitter.evaluate([logic], { own, partner, outer });
    emitter.add(wasm.get(BEFORE), wasm.get(next!), wasm.storeVector(vector * VECTOR_BYTES));
  };

  const [above, first] = [readRow(0), readRow(1)];
  const start = emitter.takeCode();

  const [second, below] = [readRow(2), readRow(3)];
  writeRow(1, first[0]!, second[0]!, above[0]!);
  writeRow(2, second[0]!, first[0]!, below[0]!);
  emitter.add(wasm.get(BEFORE), wasm.integer(2 * VECTOR_BYTES), wasm.ADD, wasm.set(BEFORE));
  emitter.add(wasm.get(BEFORE), wasm.get(LAST), wasm.EQUALS, wasm.RETURN_IF);
  emitter.copy(second, above);
  emitter.copy(below, first);
  const copies = costOf(logic) < SHORT_LOOP_OPERATIONS ? COPIES_OF_SHORT_LOOP : 1;
  const rounds = Array<wasm.Code>(copies).fill(emitter.takeCode());

  const code = start.concat(wasm.LOOP, ...rounds, wasm.REPEAT, wasm.END);
  return { vectorLocals: emitter.vectorLocals, code };
}
