import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Machine } from '../../games/life/kernels';
import { DEFAULT_MEMORY_LIMIT } from '../../games/life/limits';

/** Compiles the kernels under `dist`, the build's folder. */
export function loadMachine(dist: string): Machine {
  // The files are small, and waiting for other threads to read and compile them takes longer.
  const compile = (name: string): WebAssembly.Module =>
    new WebAssembly.Module(readFileSync(path.join(dist, 'kernels', `${name}.wasm`)));
  return {
    treeModule: compile('tree'),
    tilesModule: compile('tiles'),
    memoryLimit: DEFAULT_MEMORY_LIMIT,
    now: () => performance.now(),
  };
}
