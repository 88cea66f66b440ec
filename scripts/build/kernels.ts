import { globSync } from 'glob';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readFileSync, renameSync } from 'node:fs';
import { FIRST_PAGES } from '../../src/games/life/kernels';
import { inProject, ROOT } from '../project';

/**
 * The stepping loops are written as small named functions, which V8 would not inline. Larger
 * functions stay apart, since V8 optimises a small one sooner.
 */
const LARGEST_INLINED_FUNCTION = 150;

/** One this small is inlined even if it makes calls itself. */
const LARGEST_WRAPPER = 20;

const LIFE_OPTIONS = [
  // The tree reads the empty square from address 0, so no data may lie there.
  ['--memoryBase', '1024'],
  // For one atomic operation, which reads and writes at once. No memory is shared.
  ['--enable', 'threads'],
  // The rule's stepper, which a kernel imports, works in the same memory.
  ['--importMemory', '--initialMemory', String(FIRST_PAGES)],
].flat();

/** Puts the compiled AssemblyScript kernels in dist/kernels/. Compiling is slow, so it is cached. */
export async function buildKernels(): Promise<void> {
  const inputs = globSync(
    ['src/kernels/**/*.ts', 'scripts/build/kernels.ts', 'package-lock.json'],
    {
      cwd: ROOT,
      absolute: true,
    },
  );
  const hash = createHash('sha256');
  inputs.sort().forEach((file) => hash.update(readFileSync(file)));
  const cached = inProject('out', 'kernels', hash.digest('hex').slice(0, 16));

  if (!existsSync(cached)) {
    for (const name of ['tree', 'tiles', 'ranges']) {
      await compileKernel(`life/${name}/index.ts`, `${cached}.partial/${name}.wasm`, LIFE_OPTIONS);
    }
    await compileKernel('2048/search.ts', `${cached}.partial/search.wasm`);
    renameSync(`${cached}.partial`, cached);
  }
  cpSync(cached, inProject('dist', 'kernels'), { recursive: true });
}

export async function compileKernel(
  entry: string,
  file: string,
  extra: string[] = [],
): Promise<void> {
  const { default: compiler } = await import('assemblyscript/asc');
  const { default: binaryen } = await import('assemblyscript/binaryen');
  binaryen.setFlexibleInlineMaxSize(LARGEST_INLINED_FUNCTION);
  binaryen.setAlwaysInlineMaxSize(LARGEST_WRAPPER);
  binaryen.setOneCallerInlineMaxSize(LARGEST_INLINED_FUNCTION);

  const options = [
    ['--baseDir', ROOT, '--outFile', file],
    ['--enable', 'simd', '--runtime', 'stub', '--use', 'abort=', '--noAssert'],
    ['--optimizeLevel', '3', '--shrinkLevel', '0', '--zeroFilledMemory'],
    // Neither applies: no vector crosses to the host, and addresses are always 32 bits.
    ['--disableWarning', '112', '--disableWarning', '201'],
    extra,
  ];
  const { error } = await compiler.main([`src/kernels/${entry}`, ...options.flat()], {
    stderr: process.stderr,
  });
  if (error) {
    throw new Error(`The kernel ${entry} does not compile.`);
  }
}
