import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { inProject } from '../../../scripts/project';
import { DEFAULT_MEMORY_LIMIT } from '../../../src/games/life/limits';
import { RemoteWorld } from '../../../src/host/games/life/remoteWorld';
import { Runner } from '../../../src/host/games/life/runner';
import { WorkerDied } from '../../../src/host/base/worker';
import { eventually } from '../../support/eventually';
import { GLIDER, line, toggle } from '../../support/life';

describe('running Life in its worker', () => {
  let world: RemoteWorld;
  let runner: Runner;
  let slices: number;
  const generation = () => world.summary!.generation;
  const population = async () => (await world.pack())!.summary.population;

  async function open(pattern: string) {
    await world.open({ kind: 'file', bytes: Buffer.from(pattern) });
  }

  async function assertIdle() {
    await world.pack();
    await sleep(20);
    const before = slices;
    await sleep(200);
    assert.equal(slices, before);
  }

  beforeEach(() => {
    slices = 0;
    world = new RemoteWorld(inProject('dist/workers/life.js'), () => DEFAULT_MEMORY_LIMIT);
    runner = new Runner(world, {
      onAdvance: () => slices++,
      onError: assert.ifError,
      isWorkRunning: () => false,
    });
    runner.setWatched(true);
  });
  afterEach(async () => {
    runner.stop();
    await world.release();
  });

  it('runs only while it is watched', async () => {
    await open(GLIDER);
    runner.start();
    await eventually(() => assert.ok(generation() >= 3n));
    runner.setWatched(false);
    await assertIdle();
    assert.ok(runner.isRunning);
  });

  it('computes nothing for a still world, until an edit stirs it', async () => {
    await open('2o$o!');
    runner.start();
    await eventually(() => assert.ok(runner.isStill));
    await assertIdle();
    await world.edit(line({ x: 9n, y: 0n }, { x: 11n, y: 0n }));
    runner.noteChange();
    await eventually(() => assert.ok(generation() >= 6n));
  });

  it('adds up steps that come faster than it takes them', async () => {
    await open(GLIDER);
    for (let step = 0; step < 25; step++) {
      runner.jumpBy(1n);
    }
    await eventually(() => assert.equal(runner.jump, undefined));
    assert.equal(generation(), 25n);
  });

  it('finishes a jump unwatched, and stops one that would never end', async () => {
    await open(GLIDER);
    runner.setWatched(false);
    runner.jumpTo(2n ** 80n);
    await eventually(() => assert.equal(generation(), 2n ** 80n));

    await open('x = 0, y = 0, rule = B34/S34:T900,900\n5o$ob3o$2obo$b4o$o2b2o!');
    runner.jumpTo(2n ** 80n);
    await sleep(50);
    runner.stop();
    await assertIdle();
  });

  it('comes back whole after its worker was released', async () => {
    await open(GLIDER);
    await world.release();
    await world.edit(toggle({ x: 50n, y: 50n }));
    assert.equal(await population(), 6n);
  });

  it('comes back from its last packed copy after its worker died', async () => {
    await open(GLIDER);
    await world.pack();
    await world.edit(toggle({ x: 50n, y: 50n }));
    await assert.rejects(world.edit(toggle(undefined as never)), WorkerDied);
    await world.edit(toggle({ x: 0n, y: 2n }));
    assert.equal(await population(), 4n);
  });
});
