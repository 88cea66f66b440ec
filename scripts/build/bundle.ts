import { build, type BuildOptions } from 'esbuild';
import { globSync } from 'glob';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { inProject, ROOT } from '../project';
import { usedIconsOnly } from './icons';
import { buildKernels } from './kernels';
import { writeNotices } from './notices';
import { buildInParts } from './parts';
import { writeReadme } from './readme';

const SHARED = {
  absWorkingDir: ROOT,
  bundle: true,
  sourcemap: 'linked',
  metafile: true,
  logLevel: 'warning',
} satisfies BuildOptions;

const EXTENSION = {
  ...SHARED,
  outdir: 'dist',
  external: ['vscode'],
  // Puts constants where they are used, which the hot loops of Life depend on.
  minifySyntax: true,
} satisfies BuildOptions;

const NODE_EXTENSION = {
  ...EXTENSION,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
} satisfies BuildOptions;

const WEB_EXTENSION = {
  ...EXTENSION,
  platform: 'browser',
  target: 'es2022',
  // NAME.web.ts stands in for NAME.ts.
  resolveExtensions: ['.web.ts', '.ts', '.js'],
  entryNames: '[dir]/[name].web',
} satisfies BuildOptions;

/** These are copied out of the extension, to where users may read them. */
const HOOK = {
  ...SHARED,
  platform: 'node',
  target: 'node20',
  sourcemap: false,
  banner: {
    js: '// Tells Recess, the VS Code extension, when an agent works, asks or is done.\n// "Recess: Disconnect an Agent..." removes it.',
  },
} satisfies BuildOptions;

/** Writes everything under dist/. */
export async function buildAll(): Promise<void> {
  rmSync(inProject('dist'), { recursive: true, force: true });

  await buildKernels();
  const extension = { in: 'src/extension.ts', out: 'extension' };
  const workers = entriesByFolder('src/workers/*/main.ts', 'workers/');
  const bundles = await Promise.all([
    buildInParts({ ...NODE_EXTENSION, entryPoints: [extension] }),
    build({
      ...NODE_EXTENSION,
      entryPoints: [{ in: 'src/headless.ts', out: 'headless' }, ...workers],
    }),
    build({
      ...HOOK,
      entryPoints: ['src/platform/hooks/report.ts'],
      outfile: 'dist/hooks/report.cjs',
    }),
    build({
      ...HOOK,
      entryPoints: ['src/platform/hooks/opencode.ts'],
      outdir: 'dist/hooks',
      format: 'esm',
    }),
    build({ ...WEB_EXTENSION, entryPoints: [extension], format: 'cjs' }),
    build({ ...WEB_EXTENSION, entryPoints: workers, format: 'iife' }),
    build({
      ...SHARED,
      entryPoints: entriesByFolder('webview-ui/*/main.tsx', ''),
      outdir: 'dist/webview',
      target: 'es2022',
      // esbuild reads no tsconfig.json in a copy that lies under node_modules.
      jsx: 'automatic',
      jsxImportSource: 'preact',
      minify: true,
      plugins: [usedIconsOnly],
    }),
  ]);
  writeNotices(bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs)));
  writeReadme();
}

/** Each bundle takes the name of its game's folder. */
function entriesByFolder(pattern: string, outFolder: string): { in: string; out: string }[] {
  return globSync(pattern, { cwd: ROOT }).map((entry) => ({
    in: entry,
    out: outFolder + path.basename(path.dirname(entry)),
  }));
}
