import { createVSIX } from '@vscode/vsce';
import { ROOT, VSIX } from '../project';

/** Packs what is in dist/, so build first. `.vscodeignore` and the manifest's `vsce` say how. */
export async function packVsix(): Promise<void> {
  await createVSIX({ cwd: ROOT, packagePath: VSIX });
}
