import { build, type BuildOptions } from 'esbuild';
import { globSync } from 'glob';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { inProject, ROOT } from '../project';
import { buildKernels } from './kernels';
import { writeNotices } from './notices';

const SHARED = {
  absWorkingDir: ROOT,
  bundle: true,
  sourcemap: 'linked',
  metafile: true,
  logLevel: 'warning',
} satisfies BuildOptions;

/** Writes everything under dist/. */
export async function buildAll(): Promise<void> {
  rmSync(inProject('dist'), { recursive: true, force: true });

  await buildKernels();
  const bundles = await Promise.all([
    build({
      ...SHARED,
      entryPoints: [
        { in: 'src/extension.ts', out: 'extension' },
        { in: 'src/headless.ts', out: 'headless' },
        ...entriesByFolder('src/workers/*/main.ts', 'workers/'),
      ],
      outdir: 'dist',
      platform: 'node',
      target: 'node20',
      mainFields: ['module', 'main'],
      external: ['vscode'],
      // Puts constants where they are used, which the hot loops of Life depend on.
      minifySyntax: true,
    }),
    build({
      ...SHARED,
      entryPoints: entriesByFolder('webview-ui/*/main.tsx', ''),
      outdir: 'dist/webview',
      target: 'es2022',
      minify: true,
      loader: { '.ttf': 'file' },
    }),
  ]);
  writeNotices(bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs)));
}

/** Each bundle takes the name of its game's folder. */
function entriesByFolder(pattern: string, outFolder: string): { in: string; out: string }[] {
  return globSync(pattern, { cwd: ROOT }).map((entry) => ({
    in: entry,
    out: outFolder + path.basename(path.dirname(entry)),
  }));
}
