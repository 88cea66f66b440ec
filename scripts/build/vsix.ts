import { createVSIX } from '@vscode/vsce';
import { ROOT, VSIX } from '../project';

/** Packs what is in dist/, so build first. `.vscodeignore` lists what goes in. */
export async function packVsix(): Promise<void> {
  await createVSIX({
    cwd: ROOT,
    packagePath: VSIX,
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
}
