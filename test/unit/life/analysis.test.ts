import fc from 'fast-check';
import assert from 'node:assert/strict';
import { soupRle } from '../../../scripts/bench/soup';
import { finish } from '../../../scripts/finish';
import { takeCensus } from '../../../src/games/life/analysis/census';
import { identify } from '../../../src/games/life/analysis/identify';
import { GENERATIONS_WATCHED } from '../../../src/games/life/analysis/separation';
import { subjectOf } from '../../../src/games/life/analysis/subject';
import { cellsOfCode } from '../../../src/games/life/formats/apgcode';
import { apgcodeOf } from '../../../src/games/life/formats/apgcodeWriter';
import type { Cell } from '../../../src/games/life/geometry';
import { LIBRARY } from '../../../src/games/life/library/library';
import { OBJECT_NAMES } from '../../../src/games/life/library/names';
import { ORIENTATIONS } from '../../../src/games/life/orientation';
import { CONWAY } from '../../../src/games/life/rules/parse';
import { SQUARE_MOTIONS } from '../../../src/games/life/rules/symmetries';
import { World } from '../../../src/games/life/world';
import { GLIDER, GUN, loadKernels, machine, open, read, rle } from '../../support/life';
import { holds } from '../../support/seeded';

const JOINED_GRIDS =
  'T20,30 T20+7,30 T20,30-4 T0,30 K20*,30 K20,30* K20*+1,30 K20,30*+1 C20,30 S30'.split(' ');

const identityOf = (text: string, area?) =>
  finish(identify(subjectOf(open(text).pattern.tree, 'identify', area), 0n));
const runsOf = (name: string) => LIBRARY.find((entry) => entry.name === name)!.runs;
const cycle = (period: number, x: number, y: number, apgcode?: string, after = 0) => ({
  kind: 'repeats',
  after,
  period,
  x,
  y,
  apgcode,
});

function censusOf(world: World) {
  const { objects, unsettled } = finish(
    takeCensus(subjectOf(world.pattern.tree, 'census', undefined)),
  );
  const named = objects.map(({ apgcode, count }) => [OBJECT_NAMES[apgcode] ?? apgcode, count]);
  return Object.fromEntries(unsettled ? [...named, ['unsettled', unsettled]] : named);
}

function after(text: string, generations: bigint) {
  const world = open(text);
  world.advanceTo(generations);
  return world;
}

describe('Identify', () => {
  before(loadKernels);

  it('knows the classic objects', () => {
    assert.deepEqual(identityOf(GLIDER), cycle(4, 1, 1, 'xq4_153'));
    assert.deepEqual(identityOf(runsOf('Lightweight spaceship')), cycle(4, 2, 0, 'xq4_6frc'));
    assert.deepEqual(identityOf(runsOf('Pentadecathlon')), cycle(15, 0, 0, 'xp15_4r4z4r4'));
    assert.deepEqual(
      identityOf(runsOf('Pulsar')),
      cycle(3, 0, 0, 'xp3_co9nas0san9oczgoldlo0oldlogz1047210127401'),
    );
    assert.deepEqual(identityOf('2o$2o!'), cycle(1, 0, 0, 'xs4_33'));
  });

  it('gives each named object the code that it is listed under', () => {
    for (const code of Object.keys(OBJECT_NAMES)) {
      assert.equal(identityOf(code).apgcode, code);
    }
  });

  it('writes codes that read back to the same shape, across any gap', () => {
    const cell = fc.tuple(fc.nat(130), fc.nat(23));
    holds(
      60,
      fc.property(fc.uniqueArray(cell, { minLength: 1, selector: String }), (cells: Cell[]) => {
        const code = apgcodeOf([cells], false, SQUARE_MOTIONS);
        const decoded = cellsOfCode(code.split('_')[1]);
        assert.equal(decoded.length, cells.length);
        assert.equal(apgcodeOf([decoded], false, SQUARE_MOTIONS), code);
      }),
    );
  });

  it('says what becomes of a pattern that is not yet an object', () => {
    assert.deepEqual(identityOf('10o!'), cycle(15, 0, 0, 'xp15_4r4z4r4', 2));
    assert.deepEqual(identityOf('2o!'), { kind: 'dies', after: 1 });
    assert.deepEqual(identityOf('x = 0, y = 0\n!'), { kind: 'empty' });
    assert.deepEqual(identityOf(GUN), { kind: 'grows', period: 30, growth: 5, watched: 1024 });
  });

  it('looks at the selection alone, and under the rule of the world', () => {
    assert.deepEqual(
      identityOf(GUN, { x: -1n, y: 0n, width: 4n, height: 9n }),
      cycle(1, 0, 0, 'xs4_33'),
    );
    assert.equal(identityOf(rle('B36/S23', '2b3o$bo2bo$o3bo$o2bo$3o!')).kind === 'repeats', false);
    assert.deepEqual(identityOf(rle('/2/3', '2A$2B!')), cycle(1, 0, -1));
    assert.deepEqual(identityOf(rle('LifeHistory', 'BAB$2BA$3A!')), cycle(4, 1, 1, 'xq4_153'));
  });

  it('runs a world on its own grid only if an edge holds it', () => {
    assert.deepEqual(
      identityOf(`#CXRLE Pos=0,0\n${rle('B3/S23:T40,40', GLIDER)}`),
      cycle(4, 1, 1, 'xq4_153'),
    );
    assert.deepEqual(
      identityOf(`#CXRLE Pos=-4,-4\n${rle('B3/S23:T8,8', GLIDER)}`),
      cycle(4, 1, 1, 'xq4_153'),
    );
    assert.deepEqual(identityOf(rle('B3/S23:T6,6', '6o2$6o2$6o!')), cycle(1, 0, 0));
  });

  for (const grid of JOINED_GRIDS) {
    it(`knows a glider on ${grid} wherever it is, as Census does`, () => {
      const world = open(`#CXRLE Pos=-7,1\n${rle(`B3/S23:${grid}`, GLIDER)}`);
      for (let generation = 1n; generation <= 100n; generation += 3n) {
        world.advanceTo(generation);
        for (const selection of [undefined, world.bounds()]) {
          const found = finish(identify(subjectOf(world.pattern.tree, 'identify', selection), 0n));
          assert.deepEqual(
            [found.apgcode, found.after],
            ['xq4_153', 0],
            `generation ${generation}`,
          );
        }
        assert.deepEqual(censusOf(world), { Glider: 1 }, `generation ${generation}`);
      }
    });
  }

  it('gives up on chaos when its time is over', () => {
    let time = 0;
    const { tree } = read(soupRle(64, 'B34/S34'), { now: () => (time += 5) });
    assert.equal(finish(identify(tree, 0n)).kind, 'unknown');
  });
});

describe('Census', () => {
  before(loadKernels);

  it('finds what the R-pentomino and the acorn are known to leave', () => {
    assert.deepEqual(censusOf(after(runsOf('R-pentomino'), 2n ** 40n)), {
      Block: 8,
      Glider: 6,
      Beehive: 4,
      Blinker: 4,
      Boat: 1,
      Loaf: 1,
      Ship: 1,
    });
    assert.deepEqual(censusOf(after(runsOf('Acorn'), 5206n)), {
      Blinker: 41,
      Block: 34,
      Beehive: 30,
      Glider: 13,
      Boat: 8,
      Loaf: 5,
      Ship: 3,
      Barge: 2,
      Pond: 2,
      Mango: 1,
    });
  });

  it('keeps an object whole in every phase and every way up', () => {
    const codes = Object.keys(OBJECT_NAMES);
    // Two ships that fly at each other must not meet while they are watched.
    const apart = GENERATIONS_WATCHED + 38;
    const world = World.empty(machine, CONWAY);
    for (const [row, code] of codes.entries()) {
      for (const [column, orientation] of ORIENTATIONS.entries()) {
        const { tree } = after(code, BigInt(2 * column + (column >> 2))).pattern;
        world.edit({
          kind: 'paste',
          pattern: tree,
          orientation,
          corner: { x: BigInt(apart * column), y: BigInt(apart * row) },
        });
      }
    }
    assert.deepEqual(
      censusOf(world),
      Object.fromEntries(codes.map((code) => [OBJECT_NAMES[code], 8])),
    );
  });

  it('tells neighbours that only stand close apart', () => {
    assert.deepEqual(censusOf(open('2ob2o$2ob2o!')), { Block: 2 });
    assert.deepEqual(censusOf(after('bo$3o!', 20n)), { Blinker: 4 });
    assert.deepEqual(censusOf(after('7o!', 20n)), { Beehive: 4 });
  });

  it('knows a hexagonal glider as one object, whichever of the twelve ways it lies', () => {
    const rule = 'B2o/S2m34H';
    const codes = ['xq4_3oe', 'xq4_7o6'].flatMap((code) =>
      Object.keys(censusOf(open(`Rule: ${rule}\n${code}`))),
    );
    assert.deepEqual(codes, ['xq4_3oe', 'xq4_3oe']);
    // The two touch at a corner, where hexagons are no neighbours.
    assert.deepEqual(Object.values(censusOf(open(rle('B/S1H', '2b2o$2o!')))), [2]);
  });

  it('says where the objects lie', () => {
    const { objects } = finish(
      takeCensus(open('#CXRLE Pos=-5,7\n2o900b2o$2o900b2o!').pattern.tree),
    );
    assert.deepEqual(
      objects[0].places.map(({ x, y, width, height }) => [x, y, width, height].join()),
      ['-5,7,2,2', '897,7,2,2'],
    );
  });

  it('puts an object together across the edges of a torus', () => {
    const corners = `#CXRLE Pos=-100,-100\n${rle('B3/S23:T200,200', 'o198bo199$o198bo!')}`;
    assert.deepEqual(censusOf(open(corners)), { Block: 1 });
  });

  it('counts a still life that lies across a twisted edge once, also under an isotropic rule', () => {
    // The boat's last row shows mirrored at the top.
    for (const rule of ['B3/S23', 'B3/S2-i34q']) {
      const boat = `#CXRLE Pos=-10,-10\n${rle(`${rule}:K20*,20`, '16bo18$2b2o$2bobo!')}`;
      assert.deepEqual(censusOf(open(boat)), { Boat: 1 });
    }
  });

  it('counts what is still changing apart, and refuses a rule by name', () => {
    assert.deepEqual(censusOf(open('b2o90b2o$2o91b2o$bo!')), { Block: 1, unsettled: 1 });
    assert.throws(() => censusOf(open(rle('/2/3', 'A!'))), /\/2\/3/);
  });
});
