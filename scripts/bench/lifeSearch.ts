import { DEFAULT_MEMORY_LIMIT } from '../../src/games/life/limits';
import { SYMMETRIES } from '../../src/games/life/search/soups';
import { RemoteWorld } from '../../src/host/games/life/remoteWorld';
import { WORKERS } from './lifeSlices';

const SOUPS = 5000;

/** The soup search under B3/S23, in a fresh real worker for each symmetry. */
export async function measureSearch(): Promise<object[]> {
  const rows = [];
  for (const symmetry of SYMMETRIES) {
    const world = new RemoteWorld(WORKERS, () => DEFAULT_MEMORY_LIMIT);
    await world.open({ kind: 'empty', rule: 'B3/S23' });
    const startedAt = performance.now();
    let soups = 0;
    while (soups < SOUPS) {
      soups += (await world.ask('searchSoups', { seed: 'bench', symmetry }, soups)).length;
    }
    const seconds = (performance.now() - startedAt) / 1000;
    world.dispose();
    rows.push({ symmetry, 'soups a second': Math.round(soups / seconds) });
  }
  return rows;
}
