import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { NetworkSearch } from '../../games/2048/coach/networkSearch';

/** `dist` is the build's folder. */
export function loadNetwork(dist: string): NetworkSearch {
  const kernel = new WebAssembly.Module(readFileSync(path.join(dist, 'kernels', 'search.wasm')));
  return new NetworkSearch(
    kernel,
    gunzipSync(readFileSync(path.join(dist, '..', 'media', 'coach', 'weights.gz'))),
  );
}
