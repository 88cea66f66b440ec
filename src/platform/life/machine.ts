import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Machine } from '../../games/life/kernels';
import { DEFAULT_MEMORY_LIMIT } from '../../games/life/limits';

/** Compiles the kernels under `dist`, the build's folder. */
export async function loadMachine(dist: string): Promise<Machine> {
  const compile = async (name: string): Promise<WebAssembly.Module> =>
    WebAssembly.compile(await readFile(path.join(dist, 'kernels', `${name}.wasm`)));
  const [treeModule, tilesModule] = await Promise.all([compile('tree'), compile('tiles')]);
  return {
    treeModule,
    tilesModule,
    memoryLimit: DEFAULT_MEMORY_LIMIT,
    now: () => performance.now(),
  };
}
