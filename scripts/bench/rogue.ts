// Usage: npm run bench:rogue [-- --mode classic|descent --runs N --seed FIRST --jobs N]. It fails if a target is missed.
import { build } from 'esbuild';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { MODES } from '../../src/games/rogue/ruleSets';
import { inProject, runScript } from '../project';
import { benchClassic } from './rogueClassic';
import { benchDescent } from './rogueDescent';
import { BUNDLES, misses } from './rogueTargets';

const { values } = parseArgs({
  options: {
    mode: { type: 'string' },
    runs: { type: 'string' },
    seed: { type: 'string', default: '1000001' },
    jobs: { type: 'string', default: '1' },
  },
});

const BENCHES = {
  classic: { bench: benchClassic, usualRuns: 1000 },
  descent: { bench: benchDescent, usualRuns: 300 },
};

runScript(async () => {
  const modes = MODES.filter((mode) => (values.mode ?? mode) === mode);
  if (modes.length === 0) {
    throw new Error(`The modes are: ${MODES.join(', ')}.`);
  }
  const entryPoints = ['rogueRuns', 'descentRuns'].map((name) =>
    inProject(`scripts/bench/${name}.ts`),
  );
  await build({ entryPoints, outdir: BUNDLES, bundle: true, platform: 'node' });
  for (const mode of modes) {
    const { bench, usualRuns } = BENCHES[mode];
    const runs = Number(values.runs ?? usualRuns);
    console.log(`\n${mode}: ${cpus()[0]?.model}, ${runs} runs a figure, seeds from ${values.seed}`);
    await bench({ firstSeed: +values.seed, runs }, +values.jobs);
  }
  if (misses.length > 0) {
    throw new Error(`Missed:\n${misses.join('\n')}`);
  }
});
