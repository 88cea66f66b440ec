import { NetworkSearch } from '../../games/2048/coach/networkSearch';
import type { ReadAsset } from '../../protocol/calls';

const KERNEL = 'dist/kernels/search.wasm';
const WEIGHTS = 'media/coach/weights.gz';
export const NETWORK_ASSETS = [KERNEL, WEIGHTS];

export function loadNetwork(read: ReadAsset): NetworkSearch {
  return new NetworkSearch(new WebAssembly.Module(read(KERNEL)), read(WEIGHTS));
}
