// Compiles a rule's table into the WebAssembly that both kernels call for one generation of a block.
import type { ByLogic, Table } from '../rules/rule';
import { heldTables } from '../rules/tables';
import { Emitter } from './emitter';
import { costOf, type RowName, type Signal, singleRowParts } from './logic';
import { logicOf } from './ruleLogic';
import * as wasm from './wasm';

/** As src/kernels/life/stepper.ts declares them. */
export const STEPPER_NAMES = ['stepEven', 'stepFoldedEven', 'stepOdd', 'stepFoldedOdd'];

const VECTOR_BYTES = 16;
/** A loop of one stage is written out several times, which spreads the cost of going round. */
const COPIES_OF_SHORT_LOOP = 4;
/** A longer one has no registers to spare for what it could hand on to its next round. */
const LONG_LOOP_OPERATIONS = 100;

/** The routine's arguments: the addresses of the vector before those to step, and of the last. */
const BEFORE = 0;
const LAST = 1;

/**
 * How the vectors before and after one give the rows above and below. With `either` the rule cannot
 * tell, and with `folded` they are the other way round in the second lane.
 */
type Sides = 'either' | 'upright' | 'folded';

let latest: { key: string; module: WebAssembly.Module } | undefined;

export function stepperFor({ table, neighbourhood }: ByLogic): WebAssembly.Module {
  // One module serves all of a world's kernels, so that it is optimised only once.
  const key = table.join();
  if (latest?.key !== key) {
    const [even, odd] = heldTables(table);
    const routines: wasm.Routine[] = [];
    const placesOf = (held: Table): number[] => {
      const stages = logicOf(held, neighbourhood);
      const kinds: Sides[] = tellsUpFromDown(held) ? ['upright', 'folded'] : ['either'];
      const places = kinds.map((sides) => routines.push(routineOf(stages, sides)) - 1);
      return [places[0]!, places.at(-1)!];
    };
    const ofEven = placesOf(even);
    const places = [...ofEven, ...(odd.join() === even.join() ? ofEven : placesOf(odd))];
    const exported = Object.fromEntries(STEPPER_NAMES.map((name, at) => [name, places[at]!]));
    latest = { key, module: new WebAssembly.Module(wasm.moduleOf(routines, exported)) };
  }
  return latest.module;
}

function tellsUpFromDown(table: Table): boolean {
  const upsideDown = (cells: number): number => (cells >> 6) | (cells & 0o70) | ((cells & 7) << 6);
  return table.some((isAlive, cells) => isAlive !== table[upsideDown(cells)]);
}

/** Each round steps vectors 1 and 2 from `BEFORE`, and hands on what it knows of 2 and 3. */
function routineOf(stages: Signal[], sides: Sides): wasm.Routine {
  const emitter = new Emitter();
  const logic = stages.at(-1)!;
  const rowParts =
    sides === 'either' && costOf(logic) < LONG_LOOP_OPERATIONS ? singleRowParts(logic) : [];
  let fences = 0;
  const readRow = (vector: number): number[] => {
    const row = emitter.compute(wasm.get(BEFORE), wasm.loadVector(vector * VECTOR_BYTES));
    return [row, ...emitter.evaluate(rowParts, { own: row, partner: row, outer: row })];
  };
  const blend = (first: number, second: number): number =>
    emitter.compute(wasm.get(first), wasm.get(second), wasm.BLEND);
  const rowsFor = (
    vector: number,
    [before, own, after]: [number, number, number],
  ): Record<RowName, number> => {
    if (sides === 'folded') {
      return { own, outer: blend(before, after), partner: blend(after, before) };
    }
    return sides === 'either' && vector === 2
      ? { own, outer: after, partner: before }
      : { own, outer: before, partner: after };
  };
  const writeRow = (vector: number, rows: [number, number, number]): void => {
    const named = rowsFor(vector, rows);
    for (const stage of stages) {
      const [next] = emitter.evaluate([stage], named);
      emitter.add(wasm.get(BEFORE), wasm.get(next!), wasm.storeVector(vector * VECTOR_BYTES));
      // V8 would work on all the stages at once, and run out of registers. A branch between them
      // keeps them in order. It is never taken, as no vector has an odd address.
      if (stages.length > 1) {
        emitter.add(wasm.get(BEFORE), wasm.integer(2 * fences++ + 1), wasm.EQUALS, wasm.RETURN_IF);
      }
    }
  };

  const [above, first] = [readRow(0), readRow(1)];
  const start = emitter.takeCode();

  const [second, below] = [readRow(2), readRow(3)];
  writeRow(1, [above[0]!, first[0]!, second[0]!]);
  writeRow(2, [first[0]!, second[0]!, below[0]!]);
  emitter.add(wasm.get(BEFORE), wasm.integer(2 * VECTOR_BYTES), wasm.ADD, wasm.set(BEFORE));
  emitter.add(wasm.get(BEFORE), wasm.get(LAST), wasm.EQUALS, wasm.RETURN_IF);
  emitter.copy(second, above);
  emitter.copy(below, first);
  const copies = stages.length === 1 ? COPIES_OF_SHORT_LOOP : 1;
  const rounds = Array<wasm.Code>(copies).fill(emitter.takeCode());

  const code = start.concat(wasm.LOOP, ...rounds, wasm.REPEAT, wasm.END);
  return { vectorLocals: emitter.vectorLocals, code };
}
