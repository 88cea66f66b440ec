import { build, type BuildOptions } from 'esbuild';
import { globSync } from 'glob';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { inProject, ROOT } from '../project';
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
  const panels = globSync('webview-ui/*/main.tsx', { cwd: ROOT }).map((entry) => ({
    in: entry,
    out: path.basename(path.dirname(entry)),
  }));

  const bundles = await Promise.all([
    build({
      ...SHARED,
      entryPoints: ['src/extension.ts', 'src/headless.ts'],
      outdir: 'dist',
      platform: 'node',
      target: 'node20',
      mainFields: ['module', 'main'],
      external: ['vscode'],
    }),
    build({
      ...SHARED,
      entryPoints: panels,
      outdir: 'dist/webview',
      target: 'es2022',
      minify: true,
      loader: { '.ttf': 'file' },
    }),
  ]);
  writeNotices(bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs)));
}
