import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { ReadAsset } from '../protocol/calls';

/** `root` is the extension's folder. */
export function assetsUnder(root: string): ReadAsset {
  return (asset) => readFileSync(path.join(root, asset));
}
