import { createVSIX } from '@vscode/vsce';
import { inProject } from '../../../scripts/project';

export const MIRROR_FOLDER = 'mirror:/project';

/** Gives the path of an extension that shows the workspace's files under `MIRROR_FOLDER`. */
export async function packMirror() {
  const packagePath = inProject('out/mirror.vsix');
  await createVSIX({
    cwd: inProject('test/e2e/support/mirror'),
    packagePath,
    dependencies: false,
    allowMissingRepository: true,
    skipLicense: true,
  });
  return packagePath;
}
