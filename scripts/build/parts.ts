// Activation should read one small file, so all that it imports lazily is built apart.
import { build, type BuildOptions, type Metafile, type Plugin, transform } from 'esbuild';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { inProject } from '../project';

const REQUIRES_LAZILY = { 'dynamic-import': false };

/** The entry shares no module with its parts, so it must not test their objects with `instanceof`. */
export async function buildInParts(options: BuildOptions): Promise<{ metafile: Metafile }> {
  const parts: Record<string, string> = {};
  const setAside: Plugin = {
    name: 'parts',
    setup(bundler) {
      bundler.onResolve({ filter: /^\./ }, ({ kind, resolveDir, path: target }) => {
        const source = path.join(resolveDir, target);
        const name = path.relative(inProject('src/host'), source).replaceAll(path.sep, '-');
        if (kind === 'dynamic-import') {
          parts[`parts/${name}`] = source;
          return { path: `./parts/${name}.js`, external: true };
        }
        return undefined;
      });
    },
  };
  await build({
    ...options,
    plugins: [setAside],
    minifyWhitespace: true,
    supported: REQUIRES_LAZILY,
  });
  return buildSharing({ ...options, entryPoints: parts });
}

/** esbuild splits only ES modules, and VS Code 1.99 loads only CommonJS, so each is converted after. */
async function buildSharing(options: BuildOptions): Promise<{ metafile: Metafile }> {
  const { outputFiles, metafile } = await build({
    ...options,
    format: 'esm',
    splitting: true,
    chunkNames: 'parts/shared-[hash]',
    sourcemap: 'inline',
    metafile: true,
    write: false,
  });
  for (const { path: file, text } of outputFiles) {
    const { code, map } = await transform(text, {
      format: 'cjs',
      sourcemap: 'external',
      supported: REQUIRES_LAZILY,
    });
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, `${code}//# sourceMappingURL=${path.basename(file)}.map\n`);
    writeFileSync(`${file}.map`, map);
  }
  return { metafile };
}
