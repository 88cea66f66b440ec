import fc from 'fast-check';
import assert from 'node:assert/strict';
import { writePacked } from '../../../src/games/life/formats/packed';
import { soupRle } from '../../../scripts/bench/soup';
import { OutOfMemory } from '../../../src/games/life/outOfMemory';
import { MEGABYTE } from '../../../src/games/life/limits';
import { parseRule } from '../../../src/games/life/rules/parse';
import type { World } from '../../../src/games/life/world';
import { cellsOf, GLIDER, GUN, loadKernels, open, rle, rleOf, toggle } from '../../support/life';
import { anyRule, GRIDS, randomRows, RANGE_RULES, RULES } from '../../support/lifeArbitraries';
import { referenceStep } from '../../support/referenceLife';
import { holds } from '../../support/seeded';

const steps = fc.array(fc.integer({ min: 1, max: 11 }), { minLength: 1, maxLength: 3 });
const place = fc.integer({ min: -60, max: 50 });

function assertFollowsReference(world: World, stepSizes: number[]) {
  let expected = cellsOf(world);
  for (const size of stepSizes) {
    for (let done = 0; done < size; done++) {
      expected = referenceStep(expected, world.rule, Number(world.generation) + done);
    }
    world.advanceTo(world.generation + BigInt(size));
    assert.deepEqual(cellsOf(world), expected);
  }
}

/** A clock that moves when it is read, so that slices and changes of engine are repeatable. */
function tickingClock(millisecondsPerRead: number) {
  let time = 0;
  return () => (time += millisecondsPerRead);
}

function rleAfter(world: World, generation: bigint) {
  world.advanceTo(generation);
  return [...cellsOf(world)].join();
}

describe('Life engines', () => {
  before(loadKernels);

  for (const engine of ['tiles', 'hashLife'] as const) {
    for (const [family, rules] of Object.entries(RULES)) {
      it(`${engine} agrees with the reference stepper: ${family}`, () => {
        holds(
          12,
          fc.property(rules, fc.nat(), place, place, steps, (rule, seed, x, y, sizes) => {
            const rows = randomRows(seed, 18, 14, parseRule(rule).states);
            assertFollowsReference(open(rleOf(rule, rows, x, y), engine), sizes);
          }),
        );
      });
    }
  }

  for (const [family, rules] of Object.entries(RANGE_RULES)) {
    it(`ranges agrees with the reference stepper: ${family}`, () => {
      const grids = fc.constantFrom('', '', ':T40,18', ':P24,70', ':T0,20');
      const fewSteps = fc.array(fc.integer({ min: 1, max: 2 }), { minLength: 1, maxLength: 2 });
      const nearEdges = fc.integer({ min: -16, max: 4 });
      holds(
        12,
        fc.property(
          rules,
          grids,
          fc.nat(),
          nearEdges,
          nearEdges,
          fewSteps,
          (rule, grid, seed, x, y, sizes) => {
            const rows = randomRows(seed, 12, 10, parseRule(rule).states);
            assertFollowsReference(open(rleOf(rule + grid, rows, x, y)), sizes);
          },
        ),
      );
    });
  }

  for (const [name, grids] of Object.entries(GRIDS)) {
    it(`agrees with the reference stepper at the edges of a ${name}`, () => {
      const corner = fc.constantFrom(-1, 0, 1);
      holds(
        25,
        fc.property(
          anyRule,
          grids,
          fc.nat(),
          corner,
          corner,
          steps,
          (rule, suffix, seed, x, y, sizes) => {
            const { grid, states } = parseRule(rule + suffix);
            const left = x * (grid.width >> 1) - 7;
            const top = y * (grid.height >> 1) - 7;
            const text = rleOf(rule + suffix, randomRows(seed, 14, 14, states), left, top);
            assertFollowsReference(open(text), sizes);
          },
        ),
      );
    });
  }

  it('keeps triangles the same way up on any grid', () => {
    const after = (grid: string) =>
      rleAfter(open(`#CXRLE Pos=0,1\n${rle(`R1,C2,S0,B1,NL${grid}`, 'o!')}`), 2n);
    assert.deepEqual([':T40,18', ':P42,20'].map(after), [after(''), after('')]);
  });

  it('shifts a Klein bottle the way that bgolly 3.3 does', () => {
    const runs = [
      ['B1/S:K8*+1,6', '#CXRLE Pos=-1,-3', '#CXRLE Pos=-2,-3\nobo$3o4$3o!'],
      ['B1/S:K6,8*+1', '#CXRLE Pos=-3,-2', '#CXRLE Pos=-3,-3\n2o$bo$2o3bo$5bo$5bo!'],
    ];
    for (const [rule, position, expected] of runs) {
      const world = open(`${position}\n${rle(rule, 'o!')}`);
      world.advanceTo(1n);
      assert.deepEqual(cellsOf(world), cellsOf(open(expected)));
    }
  });

  it('wakes settled tiles that a glider reaches, across joined edges too', () => {
    for (const grid of [
      '',
      ':P100,100',
      ':T100,100',
      ':T100+7,90',
      ':K100*,100',
      ':C100,100',
      ':S100',
    ]) {
      const blocks = '2o10b2o10b2o$2o10b2o10b2o11$'.repeat(2);
      const world = open(
        `#CXRLE Pos=-45,-45\n${rle(`B3/S23${grid}`, `${blocks}40$60b3o$62bo$61bo!`)}`,
        'tiles',
      );
      assertFollowsReference(world, [203, 8, 400]);
    }
  });

  it('gives the same cells however the work is sliced, and whichever engines share it', () => {
    const soup = soupRle(96);
    const expected = rleAfter(open(soup, 'tiles'), 3001n);
    assert.equal(rleAfter(open(soup, 'hashLife'), 3001n), expected);

    for (const tick of [0.05, 0.7, 9]) {
      const now = tickingClock(tick);
      const world = open(soup, undefined, { now });
      while (world.generation < 3001n) {
        world.advanceTo(3001n, now() + 20);
        world.frame({ x: 0n, y: 0n, scale: 0, columns: 8, rows: 8 });
      }
      assert.equal([...cellsOf(world)].join(), expected);
    }
  });

  it('copies a large world between its engines in slices, with edits between', () => {
    const soup = soupRle(3400);
    const now = tickingClock(1);
    const [sliced, whole] = [open(soup, undefined, { now }), open(soup, 'tiles')];
    for (const target of [16n, 24n, 40n]) {
      let idleSlices = 0;
      while (sliced.generation < target) {
        const before = sliced.generation;
        sliced.advanceRewindably(target, now());
        idleSlices += Number(sliced.generation === before);
      }
      assert.ok(idleSlices > 20, `${idleSlices} slices`);
      whole.advanceTo(target);
      [sliced, whole].forEach((world) => world.edit(toggle({ x: target, y: -5n })));
    }
    assert.ok(Buffer.from(writePacked(sliced.pattern)).equals(writePacked(whole.pattern)));
  });

  it('returns at its deadline in the middle of a step, and later finishes it', () => {
    for (const engine of ['tiles', 'hashLife'] as const) {
      const now = tickingClock(1);
      const world = open(soupRle(700), engine, { now });
      world.advanceTo(8n, now());
      assert.equal(world.generation, 0n);
      assert.equal(rleAfter(world, 8n), rleAfter(open(soupRle(700)), 8n));
    }
  });

  it('takes a Gosper gun to generation 2^64, exactly', () => {
    const world = open(GUN);
    world.advanceTo(2n ** 64n);
    // Every 30 generations add one glider of five cells.
    const early = open(GUN);
    early.advanceTo(3000n + (2n ** 64n % 30n));
    assert.equal(world.generation, 2n ** 64n);
    assert.equal(world.population, early.population + (5n * (2n ** 64n - early.generation)) / 30n);
  });

  it('keeps coordinates exact far beyond 2^53', () => {
    const far = 10n ** 40n + 7n;
    const world = open(`#CXRLE Pos=${-far},${far}\n${GLIDER}`);
    world.advanceTo(4n * 2n ** 70n);
    assert.deepEqual(world.bounds(), {
      x: 2n ** 70n - far,
      y: 2n ** 70n + far,
      width: 3n,
      height: 3n,
    });
  });

  it('skips the whole periods of a bounded world', () => {
    const world = open(rle('B3/S23:T50,30', GLIDER));
    const start = cellsOf(world);
    world.advanceTo(600n * 10n ** 30n);
    assert.deepEqual(cellsOf(world), start);
  });

  it('skips them in a later jump too, though it is shorter than the first', () => {
    const now = tickingClock(1);
    const world = open(rle('B3/S23:T64,64', GLIDER), undefined, { now });
    const start = cellsOf(world);
    for (const jump of [2n ** 100n, 2n ** 60n]) {
      const target = world.generation + jump;
      world.advanceTo(target, now() + 50_000);
      assert.equal(world.generation, target);
      assert.deepEqual(cellsOf(world), start);
    }
  });

  it('collects garbage to stay under a small memory limit, and still gets it right', () => {
    const memoryLimit = 2 * MEGABYTE;
    const world = open(soupRle(128), 'hashLife', { memoryLimit });
    assert.equal(rleAfter(world, 2048n), rleAfter(open(soupRle(128), 'tiles'), 2048n));
    assert.ok(world.pattern.tree.store.kernel.memory.buffer.byteLength <= memoryLimit);
  });

  for (const rule of ['B2/S', 'B2/S:T9000,9000', '/2/3']) {
    it(`refuses to outgrow the memory limit under ${rule}, and keeps a whole world`, () => {
      const start = soupRle(24, rule);
      const world = open(start, undefined, { memoryLimit: 2 * MEGABYTE });
      assert.throws(() => world.advanceTo(100_000n), /memory/);
      const unlimited = open(start);
      unlimited.advanceTo(world.generation);
      assert.ok(world.generation > 100n);
      assert.equal(world.population, unlimited.population);
    });
  }

  it('refuses a file that does not fit in the memory limit', () => {
    assert.throws(() => open(soupRle(3000), undefined, { memoryLimit: 2 * MEGABYTE }), OutOfMemory);
  });

  it('does not grow while a world runs a generation at a time', () => {
    const world = open(soupRle(64, 'B1357/S02468:T63,61'));
    const bytesAfter = (generations: number) => {
      for (let done = 0; done < generations; done++) {
        world.advanceTo(world.generation + 1n);
        assert.ok(world.population > 0n);
      }
      return world.pattern.tree.store.kernel.memory.buffer.byteLength;
    };
    assert.equal(bytesAfter(8000), bytesAfter(8000));
  });
});
