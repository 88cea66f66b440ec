// Usage: npm run bench:ui [-- --runs N --patterns FOLDER]. docs/performance.md has the method.
import { globSync } from 'glob';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { buildAll } from '../../scripts/build/bundle';
import { packVsix } from '../../scripts/build/vsix';
import { runScript } from '../../scripts/project';
import { SHARED_CORPUS } from '../../scripts/testing/conformance';
import { Workbench } from '../e2e/support/workbench';
import { benchLife } from './lifeUi';
import { packProbe } from './probe';

const { values } = parseArgs({
  options: {
    runs: { type: 'string', default: '5' },
    patterns: { type: 'string', default: SHARED_CORPUS },
  },
});

runScript(async () => {
  const [metapixel] = globSync('**/metapixel-galaxy.mc.gz', {
    cwd: values.patterns,
    absolute: true,
  });
  if (!metapixel) {
    throw new Error(
      `metapixel-galaxy.mc.gz is not under ${values.patterns}. Give Golly's patterns with --patterns.`,
    );
  }
  await buildAll();
  await packVsix();
  const workbench = new Workbench();
  await workbench.start(undefined, [await packProbe()]);
  try {
    console.log(
      `${cpus()[0]?.model}, ${cpus().length} cores. Median (range) of ${values.runs} runs.`,
    );
    await benchLife(workbench, metapixel, Number(values.runs));
  } finally {
    await workbench.stop();
  }
});
