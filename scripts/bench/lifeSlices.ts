import { readFileSync } from 'node:fs';
import { DEFAULT_MEMORY_LIMIT } from '../../src/games/life/limits';
import { SYSTEM_CLOCK } from '../../src/host/base/clock';
import type { WorkerContext } from '../../src/host/base/worker';
import { RemoteWorld } from '../../src/host/games/life/remoteWorld';
import { startThread } from '../../src/platform/thread';
import { inProject } from '../project';
import { rulesIn } from '../testing/conformance';
import type { Workload } from './lifeWorkloads';

/** Long enough for a growing pattern to fill the memory, and so to be collected. */
const SECONDS_EACH = 15;
const OUT_OF_REACH = 2n ** 200n;

export const WORKERS: WorkerContext = {
  clock: SYSTEM_CLOCK,
  startThread: (name, listener) => startThread(inProject(`dist/workers/${name}.js`), listener),
};

/** How long the real worker goes without hearing a Stop, in the middle of an endless jump. */
export async function measureSlices(patterns: Workload[]): Promise<object[]> {
  const rows = [];
  for (const { name, file, rules = '' } of patterns) {
    const world = new RemoteWorld(
      WORKERS,
      () => DEFAULT_MEMORY_LIMIT,
      (rule) => Promise.resolve(rulesIn(rules)(rule)),
    );
    await world.open({ kind: 'file', bytes: readFileSync(file) });
    const slices: number[] = [];
    const endAt = performance.now() + 1000 * SECONDS_EACH;
    while (performance.now() < endAt && world.summary?.generation !== OUT_OF_REACH) {
      const startedAt = performance.now();
      await world.advance(() => OUT_OF_REACH);
      slices.push(Math.round(performance.now() - startedAt));
    }
    world.dispose();
    slices.sort((first, second) => first - second);
    rows.push({
      'jump to 2^200': name,
      slices: slices.length,
      'median ms': slices[slices.length >> 1],
      'over 100 ms': slices.filter((length) => length > 100).length,
      'longest ms': slices.at(-1),
    });
  }
  return rows;
}
