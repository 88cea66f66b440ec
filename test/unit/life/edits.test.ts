import fc from 'fast-check';
import assert from 'node:assert/strict';
import { ORIENTATIONS, quarterTurned, turned, UPRIGHT } from '../../../src/games/life/orientation';
import { CONWAY, NO_RULE_FILES, parseRule } from '../../../src/games/life/rules/parse';
import { World } from '../../../src/games/life/world';
import { copiedText, previewOf } from '../../../src/workers/life/clipboard';
import {
  cellsOf,
  GLIDER,
  GUN,
  loadKernels,
  machine,
  open,
  read,
  rle,
  rleOf,
  toggle,
} from '../../support/life';
import { randomRows } from '../../support/lifeArbitraries';
import { holds } from '../../support/seeded';

const AREA = { x: -7n, y: -4n, width: 21n, height: 12n };

function isInArea(key: string) {
  const [x, y] = key.split(',').map(BigInt);
  return x >= AREA.x && x < AREA.x + AREA.width && y >= AREA.y && y < AREA.y + AREA.height;
}

const soup = (rule = 'B3/S23') =>
  open(rleOf(rule, randomRows(7, 40, 40, parseRule(rule).states), -20, -20));

describe("Life's edits", () => {
  before(loadKernels);

  it('paste a pattern any way up, anywhere, with its states', () => {
    const place = fc.oneof(fc.bigInt(-70n, 70n), fc.bigInt(-(2n ** 90n), 2n ** 90n));
    const ways = fc.constantFrom(...ORIENTATIONS);
    const rules = fc.constantFrom('B3/S23', '/2/9');
    holds(
      80,
      fc.property(
        rules,
        fc.nat(),
        place,
        place,
        place,
        ways,
        (rule, seed, from, x, y, orientation) => {
          const rows = randomRows(seed, 37, 19, parseRule(rule).states);
          rows[0][0] = rows[18][36] = 1;
          const world = World.empty(machine, parseRule(rule));
          const pattern = read(rleOf(rule, rows, from, -from)).tree;
          world.edit({ kind: 'paste', pattern, orientation, corner: { x, y } });

          let expected = orientation.transposes
            ? rows[0].map((_, at) => rows.map((row) => row[at]))
            : rows;
          expected = expected.map((row) => (orientation.flipsX ? row.toReversed() : row));
          expected = orientation.flipsY ? expected.toReversed() : expected;
          assert.deepEqual(cellsOf(world), cellsOf(open(rleOf(rule, expected, x, y))));
        },
      ),
    );
  });

  it('paste a pattern of any size without listing its cells', () => {
    const gun = open(GUN);
    gun.advanceTo(2n ** 60n);
    const world = World.empty(machine, CONWAY);
    const orientation = turned(UPRIGHT, 'clockwise');
    world.edit({ kind: 'paste', pattern: gun.pattern.tree, orientation, corner: { x: 3n, y: 5n } });
    const { width, height } = gun.bounds()!;
    assert.equal(world.population, gun.population);
    assert.deepEqual(world.bounds(), { x: 3n, y: 5n, width: height, height: width });
  });

  it('rotate as a clock does', () => {
    const world = open('3o$o!');
    world.edit({ kind: 'turn', area: world.bounds()!, turn: 'clockwise' });
    assert.deepEqual(cellsOf(world), cellsOf(open('2o$bo$bo!')));
  });

  it('bring a selection back to where it was after four turns, or a turn each way', () => {
    const round = Array(4).fill('clockwise');
    for (const turns of [round, ['clockwise', 'anticlockwise']]) {
      const world = soup();
      world.edit({ kind: 'clear', area: AREA, part: 'outside' });
      const before = cellsOf(world);
      let area = AREA;
      for (const turn of turns) {
        world.edit({ kind: 'turn', area, turn });
        area = quarterTurned(area);
      }
      assert.deepEqual([area, cellsOf(world)], [AREA, before]);
    }
  });

  it('clear inside and outside an area', () => {
    for (const part of ['inside', 'outside'] as const) {
      const world = soup('/2/9');
      const kept = [...cellsOf(world)].filter(([key]) => isInArea(key) === (part === 'outside'));
      world.edit({ kind: 'clear', area: AREA, part });
      assert.deepEqual(cellsOf(world), new Map(kept));
    }
  });

  it('fill an area at the density asked for, and nothing else', () => {
    const area = { x: -100n, y: 3n, width: 203n, height: 200n };
    for (const density of [0.01, 0.2, 0.5, 0.83, 1]) {
      const world = World.empty(machine, CONWAY);
      world.edit({ kind: 'fill', area, density: 1, state: 1, seed: 1 });
      world.edit({ kind: 'fill', area, density, state: 1, seed: 2 });
      assert.ok(Math.abs(Number(world.population) / (203 * 200) - density) < 0.01, `${density}`);
      assert.equal(world.edit({ kind: 'clear', area, part: 'outside' }), false);
    }
  });

  it('refuse a fill that is too large, and change nothing', () => {
    const world = open(GLIDER);
    const area = { x: 0n, y: 0n, width: 10n ** 9n, height: 10n ** 9n };
    assert.throws(
      () => world.edit({ kind: 'fill', area, density: 0.5, state: 1, seed: 1 }),
      /at most/,
    );
    assert.equal(world.population, 5n);
  });

  it('draw in the state that was picked', () => {
    const world = open(rle('LifeHistory', 'A!'));
    const cell = { x: 0n, y: 0n };
    world.edit(toggle(cell, 6));
    assert.deepEqual([...cellsOf(world).values()], [6]);
    world.edit(toggle(cell, 6));
    assert.equal(world.population, 0n);
  });

  it('copy plain RLE, without the place or the grid', () => {
    const world = open(`#CXRLE Pos=0,0 Gen=9\n#N Two\n${rle('B36/S23:T90,90', 'bo8b2o$2bo$3o!')}`);
    const { text } = copiedText(world, { x: -1n, y: -1n, width: 6n, height: 6n })!;
    assert.equal(text, `x = 3, y = 3, rule = B36/S23\n${GLIDER}\n`);
    assert.equal(copiedText(world, { x: 20n, y: 20n, width: 2n, height: 2n }), undefined);
    assert.deepEqual(
      [text, GLIDER].map(
        (pasted) => previewOf(world, Buffer.from(pasted), NO_RULE_FILES).rule?.name,
      ),
      ['B36/S23', undefined],
    );
  });
});
