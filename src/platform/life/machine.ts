import type { Machine } from '../../games/life/kernels';
import { DEFAULT_MEMORY_LIMIT } from '../../games/life/limits';
import type { ReadAsset } from '../../protocol/calls';

const TREE_KERNEL = 'dist/kernels/tree.wasm';
const TILES_KERNEL = 'dist/kernels/tiles.wasm';
const RANGES_KERNEL = 'dist/kernels/ranges.wasm';
export const MACHINE_ASSETS = [TREE_KERNEL, TILES_KERNEL, RANGES_KERNEL];

export function loadMachine(read: ReadAsset): Machine {
  // The files are small, and waiting for other threads to read and compile them takes longer.
  return {
    treeModule: new WebAssembly.Module(read(TREE_KERNEL)),
    tilesModule: new WebAssembly.Module(read(TILES_KERNEL)),
    rangesModule: new WebAssembly.Module(read(RANGES_KERNEL)),
    memoryLimit: DEFAULT_MEMORY_LIMIT,
    now: () => performance.now(),
  };
}
