import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { ReadAsset } from '../protocol/calls';

/** `root` is the extension's folder. */
export function assetsUnder(root: string): ReadAsset {
  return (asset) => {
    const bytes = readFileSync(path.join(root, asset));
    return asset.endsWith('.gz') ? gunzipSync(bytes) : bytes;
  };
}
