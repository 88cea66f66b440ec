// Usage: npm run bench:ui [-- PART... --runs N --patterns FOLDER].
// docs/performance.md has the method.
import { globSync } from 'glob';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { buildAll } from '../../scripts/build/bundle';
import { packVsix } from '../../scripts/build/vsix';
import { runScript } from '../../scripts/project';
import { SHARED_CORPUS } from '../../scripts/testing/conformance';
import { packProbe } from '../e2e/support/otherExtensions';
import { Workbench } from '../e2e/support/workbench';
import { benchRefusals, benchSaving } from './bigInput';
import { benchKeys } from './keys';
import { benchLife } from './lifeUi';
import { benchMemory } from './memory';
import { benchOutput } from './output';
import { benchCourtesy, benchIdle } from './processor';
import { benchPromptness } from './promptness';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string', default: '5' },
    patterns: { type: 'string', default: SHARED_CORPUS },
  },
});

const PARTS: Record<string, (workbench: Workbench, runs: number) => Promise<void>> = {
  promptness: benchPromptness,
  keys: benchKeys,
  idle: benchIdle,
  courtesy: benchCourtesy,
  life: (workbench, runs) => benchLife(workbench, findMetapixel(), runs),
  memory: benchMemory,
  output: benchOutput,
  refusals: benchRefusals,
  saving: benchSaving,
};

function findMetapixel() {
  const [metapixel] = globSync('**/metapixel-galaxy.mc.gz', {
    cwd: values.patterns,
    absolute: true,
  });
  if (!metapixel) {
    throw new Error(
      `metapixel-galaxy.mc.gz is not under ${values.patterns}. Give Golly's patterns with --patterns.`,
    );
  }
  return metapixel;
}

runScript(async () => {
  const names = positionals.length > 0 ? positionals : Object.keys(PARTS);
  if (names.some((name) => !PARTS[name])) {
    throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);
  }
  await buildAll();
  await packVsix();
  const probe = await packProbe();
  console.log(
    `${cpus()[0]?.model}, ${cpus().length} cores. Median (range) of ${values.runs} runs.`,
  );
  for (const name of names) {
    const workbench = new Workbench();
    await workbench.start(undefined, name === 'idle' ? [] : [probe]);
    try {
      await PARTS[name](workbench, Number(values.runs));
    } catch (error) {
      await workbench.screenshot(`failed-bench-${name}`);
      throw error;
    } finally {
      await workbench.stop();
    }
  }
});
