import fc from 'fast-check';
import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { soupRle } from '../../../scripts/bench/soup';
import { readPacked, writePacked } from '../../../src/games/life/formats/packed';
import { MOST_LINES } from '../../../src/games/life/limits';
import { areaOf } from '../../../src/games/life/rules/grid';
import { CONWAY, parseRule } from '../../../src/games/life/rules/parse';
import { outlineOf } from '../../../src/games/life/rules/rule';
import { welcomePattern } from '../../../src/games/life/welcome';
import { World } from '../../../src/games/life/world';
import { WorldService } from '../../../src/workers/life/worldService';
import {
  cellsOf,
  GLIDER,
  line,
  loadKernels,
  machine,
  open,
  rle,
  rleOf,
  toggle,
} from '../../support/life';
import { anyRule, randomRows } from '../../support/lifeArbitraries';
import { holds } from '../../support/seeded';

const NO_FILES = new Map();

describe('a Life world', () => {
  before(loadKernels);

  it('toggles a cell, near or far, but none outside the board', () => {
    const far = { x: -(2n ** 80n), y: 2n ** 70n };
    const plane = World.empty(machine, CONWAY);
    assert.ok(plane.edit(toggle(far)));
    assert.deepEqual(plane.bounds(), { ...far, width: 1n, height: 1n });
    assert.ok(plane.edit(toggle(far)));
    assert.equal(plane.population, 0n);

    const board = World.empty(machine, parseRule('B3/S23:P10,10'));
    assert.deepEqual(
      [-6n, -5n, 4n, 5n].map((x) => board.edit(toggle({ x, y: 0n }))),
      [false, true, true, false],
    );
  });

  it('draws a line without gaps, and erases it', () => {
    const point = fc.record({ x: fc.bigInt(-90n, 90n), y: fc.bigInt(-90n, 90n) });
    holds(
      60,
      fc.property(point, point, (from, to) => {
        const world = World.empty(machine, CONWAY);
        world.edit(line(from, to));
        const cells = [...cellsOf(world).keys()].map((key) => key.split(',').map(Number));
        const { width, height } = world.bounds()!;
        assert.equal(new Set(cells.map(([x]) => x)).size, Math.abs(Number(to.x - from.x)) + 1);
        assert.equal(new Set(cells.map(([, y]) => y)).size, Math.abs(Number(to.y - from.y)) + 1);
        assert.equal(cells.length, Math.max(Number(width), Number(height)));
        world.edit(line(from, to, 0));
        assert.equal(world.population, 0n);
      }),
    );
  });

  it('takes an edit into account in the next step', () => {
    const world = open('2o$2o!');
    world.advanceTo(16n);
    world.edit(line({ x: 10n, y: 0n }, { x: 12n, y: 0n }));
    world.advanceTo(17n);
    assert.deepEqual(world.bounds(), { x: 0n, y: -1n, width: 12n, height: 3n });
  });

  it('keeps the cells that fit when the board is resized', () => {
    const world = open(rleOf('B3/S23', randomRows(1, 40, 40, 2), -20, -20));
    const fitting = [...cellsOf(world)].filter(([key]) => {
      const [x, y] = key.split(',').map(Number);
      return x >= -10 && x <= 10 && y >= -3 && y <= 2;
    });
    const smaller = world.withRule(parseRule('B3/S23:T21,6'));
    assert.deepEqual(cellsOf(smaller), new Map(fitting));
    assert.equal(smaller.clippedCells, world.population - smaller.population);
  });

  it('carries only the live cells over to another family of rules', () => {
    const world = open(rle('LifeHistory', 'ABCDEF!')).withRule(CONWAY);
    assert.deepEqual([...cellsOf(world).keys()], ['0,0', '2,0', '4,0']);
  });

  it('fills a board at random, to its edges and no further', () => {
    const rule = parseRule('B3/S23:P101,77');
    const world = World.empty(machine, rule);
    world.edit({ kind: 'fill', area: areaOf(rule.grid), density: 3 / 8, state: 1, seed: 5 });
    assert.deepEqual(world.bounds(), areaOf(rule.grid));
    assert.ok(Math.abs(Number(world.population) / (101 * 77) - 3 / 8) < 0.02);
  });

  it('draws frames that match its cells, at any scale', () => {
    const place = fc.bigInt(-70n, 70n);
    holds(
      80,
      fc.property(
        fc.constantFrom('B3/S23', '/2/9'),
        place,
        place,
        fc.nat(7),
        (rule, x, y, scale) => {
          const world = open(rleOf(rule, randomRows(3, 50, 40, parseRule(rule).states), -20, -10));
          const frame = world.frame({ x, y, scale, columns: 37, rows: 21 });
          const expected = new Uint8Array(frame.samples.length);
          const isWithin = (at: number, from: bigint, samples: number) =>
            at >= from && at < Number(from) + ((samples - 1) << scale);
          for (const [key, state] of cellsOf(world)) {
            const [cellX, cellY] = key.split(',').map(Number);
            const column = (cellX - Number(frame.x)) >> scale;
            const row = (cellY - Number(frame.y)) >> scale;
            const at = row * frame.columns + column;
            if (column < 0 || column >= frame.columns || row < 0 || row >= frame.rows) {
              assert.ok(!isWithin(cellX, x, 37) || !isWithin(cellY, y, 21), 'a cell is left out');
            } else if (frame.bitsPerSample === 8) {
              expected[at] = Math.min(state, expected[at] || state);
            } else {
              expected[at >> 3] |= 1 << (at & 7);
            }
          }
          assert.deepEqual(frame.samples, expected);
        },
      ),
    );
  });

  it('welcomes with a mirrored scene that fits any board', () => {
    for (const [width, height] of [
      [3, 4],
      [20, 20],
      [54, 73],
      [115, 72],
    ]) {
      const world = new World(welcomePattern(machine, parseRule(`B3/S23:P${width},${height}`)));
      assert.deepEqual([world.clippedCells, world.population > 0n], [0n, true]);
      const cells = cellsOf(world);
      for (const [x, y] of [...cells.keys()].map((key) => key.split(',').map(Number))) {
        assert.ok(cells.has(`${(width % 2) - 1 - x},${y}`));
        assert.ok(cells.has(`${x},${(height % 2) - 1 - y}`));
      }
    }
  });

  it('welcomes with a scene that stays lively for half a minute on a panel', () => {
    for (const size of ['54,73', '58,90', '115,73', '150,110', '300,150']) {
      const world = new World(welcomePattern(machine, parseRule(`B3/S23:P${size}`)));
      world.advanceTo(600n);
      const earlier = cellsOf(world);
      world.advanceTo(630n);
      assert.notDeepEqual(cellsOf(world), earlier, size);
    }
  });
});

describe('a Life worker', () => {
  before(loadKernels);

  async function serviceWith(text: string) {
    const service = new WorldService(machine);
    await service.open(NO_FILES, { kind: 'file', bytes: Buffer.from(text) }, machine.memoryLimit);
    return service;
  }

  it('reports an empty or still world, but not an oscillator seen at its period', async () => {
    assert.equal((await serviceWith('o!')).advance(1n).isStill, true);
    assert.equal((await serviceWith('2o$2o!')).advance(1n).isStill, true);
    const blinker = await serviceWith('3o!');
    assert.deepEqual(
      [2n, 4n, 5n].map((target) => blinker.advance(target).isStill),
      [false, false, false],
    );
  });

  it('keeps its world when a file is refused', async () => {
    const service = await serviceWith(GLIDER);
    await assert.rejects(
      service.open(NO_FILES, { kind: 'file', bytes: Buffer.from('nothing') }, machine.memoryLimit),
    );
    assert.equal(service.pack().summary.population, 5n);
  });

  it('reads back a world whose file had a second, large pattern after the first', async () => {
    const service = await serviceWith(`${rle('B3/S23', GLIDER)}\n${soupRle(40)}`);
    const { bytes } = service.pack();
    const { summary } = await service.open(
      NO_FILES,
      { kind: 'packed', bytes, edits: [] },
      machine.memoryLimit,
    );
    assert.equal(summary.population, 5n);
  });

  it('reads back a world of version 2 with more lines than a file may have', async () => {
    const service = await serviceWith(GLIDER);
    const text = Buffer.from(service.write('macrocell', undefined).bytes).toString();
    const bytes = gzipSync(text.replace('\n', `\n${'#\n'.repeat(MOST_LINES)}`), { level: 1 });
    await assert.rejects(
      service.open(NO_FILES, { kind: 'file', bytes }, machine.memoryLimit),
      /too large/,
    );
    const { summary } = await service.open(
      NO_FILES,
      { kind: 'packed', bytes, edits: [] },
      machine.memoryLimit,
    );
    assert.equal(summary.population, 5n);
  });

  it('packs and unpacks any world unchanged', async () => {
    const texts = [
      'x = 0, y = 0\n!',
      '#CXRLE Pos=-7,90000000000000000000 Gen=12\n#N A name\n#C A note\nx = 1, y = 1\no!',
      rle('345/2/40:T9,9', '.A$2.B$pA2C!'),
      soupRle(40),
      `${'2o14b2o14b'.repeat(40)}$${'2o14b2o14b'.repeat(40)}!`,
    ];
    for (const text of texts) {
      const service = await serviceWith(text);
      const before = service.write('rle', undefined);
      const { bytes } = service.pack();
      await service.open(NO_FILES, { kind: 'packed', bytes, edits: [] }, machine.memoryLimit);
      assert.deepEqual(service.write('rle', undefined), before);
    }
  });

  it('packs any cells under any rule', () => {
    holds(
      40,
      fc.property(anyRule, fc.nat(), fc.bigInt(-(2n ** 70n), 2n ** 70n), (rule, seed, x) => {
        const world = open(rleOf(rule, randomRows(seed, 50, 20, parseRule(rule).states), x, -3));
        const again = new World(readPacked(machine, writePacked(world.pattern)));
        assert.deepEqual(
          [cellsOf(again), outlineOf(again.rule)],
          [cellsOf(world), outlineOf(world.rule)],
        );
      }),
    );
  });

  it('stops a run whose save has outgrown its share of the memory limit, and goes on once it is smaller', async () => {
    const service = new WorldService(machine);
    await service.open(NO_FILES, { kind: 'empty', rule: 'B2/S345/C256' }, 32 * 2 ** 20);
    const area = { x: '0', y: '0', width: '1600', height: '1600' };
    service.edit({ kind: 'fill', area, density: 0.5, state: 255, seed: 1 });
    assert.ok(service.pack().bytes.length > (32 / 14) * 2 ** 20);
    assert.throws(() => service.advance(1n), /limit of 32 MB/);
    service.edit({ kind: 'clear', area: { ...area, height: '20' }, part: 'outside' });
    service.pack();
    assert.doesNotThrow(() => service.advance(1n));
  });

  it('tells of cells that lay outside the grid', async () => {
    const bytes = Buffer.from('x = 6, y = 1, rule = B3/S23:T4,4\n6o!');
    const { notes } = await new WorldService(machine).open(
      NO_FILES,
      { kind: 'file', bytes },
      machine.memoryLimit,
    );
    assert.deepEqual(
      notes.map(({ values }) => values),
      [['2']],
    );
  });
});
