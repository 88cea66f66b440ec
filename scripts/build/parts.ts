import { build, type BuildOptions, type Metafile, transform } from 'esbuild';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/**
 * Puts what is imported lazily into files of its own, so that activation does not read it. esbuild
 * splits only ES modules, and VS Code 1.99 loads only CommonJS, so each part is converted after.
 */
export async function buildInParts(options: BuildOptions): Promise<{ metafile: Metafile }> {
  const { outputFiles, metafile } = await build({
    ...options,
    format: 'esm',
    splitting: true,
    chunkNames: 'parts/[name]-[hash]',
    sourcemap: 'inline',
    metafile: true,
    write: false,
  });
  for (const { path: file, text } of outputFiles) {
    const { code, map } = await transform(text, {
      format: 'cjs',
      sourcemap: 'external',
      supported: { 'dynamic-import': false },
    });
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, `${code}//# sourceMappingURL=${path.basename(file)}.map\n`);
    writeFileSync(`${file}.map`, map);
  }
  return { metafile };
}
