import fc from 'fast-check';
import assert from 'node:assert/strict';
import * as v from 'valibot';
import { soupRle } from '../../../scripts/bench/soup';
import { CONWAY } from '../../../src/games/life/rules/parse';
import { outlineOf } from '../../../src/games/life/rules/rule';
import { History } from '../../../src/host/games/life/history';
import { fromSaved, SAVE_KIND, toSaved } from '../../../src/host/games/life/save';
import { NO_TIMELINE } from '../../../src/host/games/life/savedTimeline';
import { type Sample, withSample } from '../../../src/protocol/life/samples';
import { cellsOf, loadKernels, open, toggle } from '../../support/life';
import { holds } from '../../support/seeded';

function packed(
  generation: number,
  population = 5,
  bytes = new Uint8Array([generation, population]),
) {
  const counts = { generation: BigInt(generation), population: BigInt(population) };
  return {
    bytes,
    edits: undefined,
    summary: { rule: outlineOf(CONWAY), name: undefined, ...counts },
  };
}

describe("a Life world's past", () => {
  before(loadKernels);

  it('is undone and redone across edits and runs, and a new edit ends the redoing', () => {
    const history = new History(() => 64 * 2 ** 20);
    const worlds = [packed(0), packed(0, 6), packed(40), packed(40, 7)];
    history.begin(worlds[0]);
    assert.deepEqual([history.canUndo(0n), history.canUndo(1n)], [false, true]);
    history.noteEdit(worlds[1]);
    history.noteRun(worlds[2]);
    history.noteEdit(worlds[3]);
    assert.deepEqual(
      [-1, -1, -1, -1, 1].map((step) => history.move(step)),
      [worlds[2], worlds[1], worlds[0], undefined, worlds[1]],
    );
    assert.deepEqual([history.canRedo(0n), history.canRedo(1n)], [true, false]);
    history.noteEdit(packed(0, 8));
    assert.equal(history.move(1), undefined);
  });

  it('goes back through an edit in mid-run to the start, and Undo brings the edit back', () => {
    const history = new History(() => 64 * 2 ** 20);
    const [start, edited] = [packed(0), packed(40, 7)];
    history.begin(start);
    history.noteEdit(edited);
    assert.deepEqual([history.originFor(40n), history.originFor(39n)], [edited, start]);
    assert.equal(history.originFor(45n), start);
    assert.ok(history.hasMoved(40n));
    history.noteRun(packed(40));
    assert.deepEqual([history.move(-1), history.originFor(45n)], [edited, edited]);
  });

  it('does not start at an empty world', () => {
    const history = new History(() => 64 * 2 ** 20);
    history.begin(packed(0, 0));
    history.noteEdit(packed(3));
    assert.deepEqual(history.origins, [packed(3)]);
    history.noteEdit(packed(5, 0));
    history.noteEdit(packed(9));
    assert.deepEqual(history.originFor(8n), packed(5, 0));
  });

  it('moves its start up rather than skip an edit', () => {
    const history = new History(() => 64 * 2 ** 20);
    history.begin(packed(0));
    for (let generation = 1; generation <= 150; generation++) {
      history.noteEdit(packed(generation));
    }
    assert.deepEqual([history.originFor(50n), history.originFor(51n)], [undefined, packed(51)]);
  });

  it('keeps within its memory, but always has the last edit', () => {
    const history = new History(() => 64 * 2 ** 20);
    const huge = new Uint8Array(40 * 2 ** 20);
    history.begin(packed(0, 1, huge));
    [2, 3, 4].forEach((population) => history.noteEdit(packed(0, population, huge)));
    assert.deepEqual([history.move(-1)?.summary.population, history.move(-1)], [3n, undefined]);
  });

  it('counts the worlds that going back needs against its memory', () => {
    const history = new History(() => 1000);
    history.begin(packed(0, 1, new Uint8Array(200)));
    for (let generation = 1; generation <= 20; generation++) {
      history.noteEdit(packed(generation, 5, new Uint8Array(200)));
    }
    assert.deepEqual(
      history.origins.map(({ summary }) => summary.generation),
      [19n, 20n],
    );
  });

  it('is saved with its origins, which count as work when the pattern has died', () => {
    const world = {
      now: packed(130, 0),
      origins: [packed(0, 7), packed(60, 9)],
      timeline: NO_TIMELINE,
    };
    const drawing = { line: 'mine', changes: 2 };
    const { state, bulk } = toSaved(world, { ...drawing, speed: 'doubling' }, Infinity);
    const stored = v.parse(SAVE_KIND.schema, JSON.parse(JSON.stringify(state)));
    assert.deepEqual(fromSaved({ state: stored, bulk }), { ...world, drawing });
    assert.ok(SAVE_KIND.isWork(stored));
  });

  it('is worked out again exactly, from checkpoints that outlive collections', () => {
    const text = soupRle(40, 'B34/S34:T40,40');
    holds(
      5,
      fc.property(fc.array(fc.bigInt(0n, 300n), { minLength: 6, maxLength: 6 }), (targets) => {
        let time = 0;
        const world = open(text, undefined, { now: () => (time += 30) });
        for (const target of [300n, ...targets]) {
          assert.ok(target >= world.generation || world.rewind(target));
          while (world.generation < target) {
            world.advanceRewindably(target, 0);
          }
          world.evolution.startCollection(true);
          const direct = open(text);
          direct.advanceTo(target);
          assert.deepEqual([world.generation, cellsOf(world)], [target, cellsOf(direct)]);
        }
        world.edit(toggle({ x: 0n, y: 0n }));
        assert.equal(world.rewind(0n), false);
      }),
    );
  });

  it('is graphed from end to end in a bounded number of points, and forgets what was undone', () => {
    let samples: Sample[] = [];
    for (let generation = 0n; generation <= 3000n; generation++) {
      samples = withSample(samples, generation, generation % 7n);
    }
    const gaps = samples.slice(1).map(([generation], at) => generation - samples[at][0]);
    assert.ok(samples.length <= 601 && Math.max(...gaps) <= 30);
    assert.deepEqual(
      [samples[0], samples.at(-1)],
      [
        [0, 0],
        [3000, 4],
      ],
    );
    assert.deepEqual(withSample(samples, 0n, 9n), [[0, 9]]);
  });
});
