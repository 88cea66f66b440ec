import { NetworkSearch } from '../../games/2048/coach/networkSearch';
import type { ReadAsset } from '../../protocol/calls';
import { gunzip } from '../gzip';

const KERNEL = 'dist/kernels/search.wasm';
const WEIGHTS = 'media/coach/weights.gz';
export const NETWORK_ASSETS = [KERNEL, WEIGHTS];

/** The network takes time and memory to build, so the function that this gives does that on demand. */
export async function networkBuilder(read: ReadAsset): Promise<() => NetworkSearch> {
  const weights = await gunzip(read(WEIGHTS));
  return () => new NetworkSearch(new WebAssembly.Module(read(KERNEL)), weights);
}
