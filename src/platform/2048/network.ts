import type { Networks } from '../../games/2048/coach/coach';
import { CornerNetwork } from '../../games/2048/coach/cornerNetwork';
import { NetworkSearch } from '../../games/2048/coach/networkSearch';
import type { ReadAsset } from '../../protocol/calls';
import { gunzip } from '../gzip';

const KERNEL = 'dist/kernels/search.wasm';
const STRONGEST = 'media/coach/weights.gz';
const CORNER = 'media/coach/corner.gz';
const CHANCES = 'media/coach/chances.gz';
export const NETWORK_ASSETS = [KERNEL, STRONGEST, CORNER, CHANCES];

export async function readNetworks(read: ReadAsset): Promise<Networks> {
  const unzip = (asset: string): Promise<Uint8Array> => gunzip(read(asset));
  const [strongest, corner, chances] = await Promise.all([
    unzip(STRONGEST),
    unzip(CORNER),
    unzip(CHANCES),
  ]);
  const kernel = new WebAssembly.Module(read(KERNEL));
  return {
    strongest: () => new NetworkSearch(kernel, strongest),
    corner: () => new CornerNetwork(kernel, corner, chances),
  };
}
