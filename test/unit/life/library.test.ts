import assert from 'node:assert/strict';
import { finish } from '../../../scripts/finish';
import { takeCensus } from '../../../src/games/life/analysis/census';
import { identify } from '../../../src/games/life/analysis/identify';
import { cellsOfEntry, type Entry, fileOf } from '../../../src/games/life/library/entry';
import { LIBRARY } from '../../../src/games/life/library/library';
import { OBJECT_NAMES } from '../../../src/games/life/library/names';
import { UPRIGHT } from '../../../src/games/life/orientation';
import { World } from '../../../src/games/life/world';
import { cellsOf, loadKernels, machine, open, read } from '../../support/life';

/** The clock stands still, so that a slow machine runs as many generations as a fast one. */
const identityOf = (entry: Entry) =>
  finish(identify(read(fileOf(entry), { now: () => 0 }).tree, 0n));

function worldOf(entry: Entry, generation = 0) {
  const world = open(fileOf(entry));
  world.advanceTo(BigInt(generation));
  return world;
}

const objectsIn = (world: World) => finish(takeCensus(world.pattern.tree)).objects;
const namesIn = (world: World) =>
  objectsIn(world).map(({ apgcode, count }) => `${count} ${OBJECT_NAMES[apgcode]}`);

/** The gliders that stand free, each with its step in four generations. */
function glidersIn(world: World) {
  const keys = [...cellsOf(world).keys()].map((key) => key.split(',').map(BigInt));
  const areas = keys.flatMap(([x, y]) =>
    [0n, 1n, 2n].map((back) => ({ x: x - back, y, width: 3n, height: 3n })),
  );
  const partIn = (area) => new World(world.patternIn(area));
  const found = areas.flatMap((area) => {
    const around = { x: area.x - 1n, y: area.y - 1n, width: 5n, height: 5n };
    if (partIn(area).population !== 5n || partIn(around).population !== 5n) {
      return [];
    }
    const alone = partIn(area);
    alone.advanceTo(world.generation + 4n);
    const { x, y } = alone.bounds() ?? area;
    const step = [Number(x - area.x), Number(y - area.y)];
    const isGlider = alone.population === 5n && step.every((by) => Math.abs(by) === 1);
    return isGlider ? [[`${area.x},${area.y}`, { area, step }] as const] : [];
  });
  return [...new Map(found).values()];
}

function assertRepeats(entry: Entry, period: number, shift = [0, 0]) {
  const found = identityOf(entry);
  const moved = [Math.abs(found.x), Math.abs(found.y)].sort((first, second) => second - first);
  assert.deepEqual([found.kind, found.after, found.period, moved], ['repeats', 0, period, shift]);
}

function assertGrows(entry: Entry, period: number, growth: number) {
  const found = identityOf(entry);
  assert.deepEqual([found.period, found.growth], [period, growth]);
}

/** By kind of behaviour. */
const CHECKS = {
  stillLife: (entry) => assertRepeats(entry, 1),
  oscillator: (entry, { period }) => assertRepeats(entry, period),
  loop: (entry, { period }) => assertRepeats(entry, period),
  spaceship: (entry, { period, x, y }) => assertRepeats(entry, period, [x, y]),
  gun: (entry, { period }) => assertGrows(entry, period, 5),
  puffer: (entry, { period, growth }) => assertGrows(entry, period, growth),

  methuselah(entry, { lifespan }) {
    const { kind, after } = identityOf(entry);
    assert.deepEqual([['settles', 'repeats'].includes(kind), after], [true, lifespan]);
  },

  vanishes: (entry, { lifespan }) =>
    assert.deepEqual(identityOf(entry), { kind: 'dies', after: lifespan }),

  quadratic(entry) {
    // HashLife cannot leap through the disorder of a Wolfram rule.
    const time = entry.rule ? 400 : 2 ** 16;
    const ratio =
      Number(worldOf(entry, 2 * time).population) / Number(worldOf(entry, time).population);
    assert.ok(Math.abs(ratio - 4) < 0.2, `${ratio} times the cells in twice the time`);
  },

  reflector(entry, { degrees }) {
    const [start, end] = [worldOf(entry), worldOf(entry, 600)];
    const gliders = [start, end].map((world) => {
      const [glider, ...others] = glidersIn(world);
      assert.deepEqual(others, []);
      world.edit({ kind: 'clear', area: glider.area, part: 'inside' });
      return glider.step;
    });
    assert.deepEqual(cellsOf(end), cellsOf(start), 'the reflector is whole again');
    assert.equal(90 * gliders[0].filter((by, axis) => by !== gliders[1][axis]).length, degrees);
  },

  synthesis(entry, { gliders, makes }) {
    const start = worldOf(entry);
    const fleet = glidersIn(start);
    assert.deepEqual([fleet.length, Number(start.population)], [gliders, 5 * gliders]);
    // They can come from afar, without meeting on the way.
    const afar = World.empty(machine, start.rule);
    for (const { area, step } of fleet) {
      const corner = { x: area.x - BigInt(30 * step[0]), y: area.y - BigInt(30 * step[1]) };
      afar.edit({
        kind: 'paste',
        pattern: start.patternIn(area).tree,
        orientation: UPRIGHT,
        corner,
      });
    }
    afar.advanceTo(120n);
    assert.deepEqual(cellsOf(afar), cellsOf(start));
    assert.deepEqual(namesIn(worldOf(entry, 400)), [`1 ${makes}`]);
  },

  replicator(entry, { period }) {
    const shape = [...cellsOf(worldOf(entry))].map(([key, state]) => [
      ...key.split(',').map(Number),
      state,
    ]);
    const hasCopy = (generation: number) => {
      const cells = cellsOf(worldOf(entry, generation));
      return [...cells.keys()].some((key) => {
        const [across, down] = key.split(',').map((at, axis) => Number(at) - shape[0][axis]);
        const isThere = ([x, y, state]) => cells.get(`${x + across},${y + down}`) === state;
        return (across !== 0 || down !== 0) && shape.every(isThere);
      });
    };
    assert.deepEqual([hasCopy(period - 1), hasCopy(period)], [false, true]);
  },
};

describe("Life's library", () => {
  before(loadKernels);

  it('has 100 different patterns, each with a true thumbnail', () => {
    assert.equal(new Set(LIBRARY.map(({ runs }) => runs)).size, 100);
    for (const entry of LIBRARY) {
      const world = worldOf(entry);
      assert.deepEqual([world.about.author, world.about.script?.ignored ?? []], [entry.credit, []]);
      assert.deepEqual(cellsOfEntry(entry).map(String), [...cellsOf(world).keys()]);
    }
  });

  for (const entry of LIBRARY) {
    it(`is right about ${entry.name}`, () => CHECKS[entry.behaviour.kind](entry, entry.behaviour));
  }

  for (const entry of LIBRARY) {
    const { kind, period = 1 } = entry.behaviour;
    if (!entry.rule && ['stillLife', 'oscillator', 'spaceship'].includes(kind)) {
      it(`has Census name ${entry.name} in every phase`, () => {
        for (let phase = 0; phase < period; phase++) {
          assert.deepEqual(namesIn(worldOf(entry, phase)), [`1 ${entry.name}`], `phase ${phase}`);
        }
      });
    }
  }
});
