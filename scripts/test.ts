// Usage: npm test [-- STEP... --grep TEXT --full]. With no step named, it runs them all.
// --full runs the drills at their whole length, as npm run drill does.
import { globSync } from 'glob';
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { buildAll } from './build/bundle';
import { packVsix } from './build/vsix';
import { inProject, ROOT, run, runScript } from './project';
import { checkConformance, SHARED_CORPUS } from './testing/conformance';
import { runHostTests } from './testing/hostTests';
import { runMocha, type Tally } from './testing/mocha';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { grep: { type: 'string' }, full: { type: 'boolean' } },
});

const STEPS: Record<string, () => Tally | Promise<Tally>> = {
  format: () => check('prettier/bin/prettier.cjs', '--check', '.'),
  lint: () => check('eslint/bin/eslint.js', '--max-warnings=0', '.'),
  types: () => check('typescript/bin/tsc', '--build', '.', 'scripts', 'webview-ui'),
  unit: () => runFolder('unit', 30_000),
  conformance: checkSharedCorpus,
  host: runHostTests,
  e2e: () => runInWorkbench('e2e', 120_000),
  drills: () => {
    process.env.RECESS_DRILLS = values.full ? 'full' : 'quick';
    return runInWorkbench('drills', values.full ? 3_600_000 : 300_000);
  },
};

/** A check adds nothing to the count of tests unless it fails. */
function check(tool: string, ...args: string[]): Tally {
  run(process.execPath, [inProject('node_modules', tool), ...args]);
  return { passed: 0, failed: 0 };
}

/** The corpus is other people's work and no part of the project, so it may well be absent. */
async function checkSharedCorpus(): Promise<Tally> {
  if (existsSync(SHARED_CORPUS)) {
    return checkConformance(SHARED_CORPUS, `${SHARED_CORPUS}.tsv`);
  }
  console.log(`There is no pattern corpus at ${SHARED_CORPUS}.`);
  return { passed: 0, failed: 0 };
}

function runFolder(folder: string, timeout: number): Promise<Tally> {
  const files = globSync(`test/${folder}/**/*.test.ts`, { cwd: ROOT, absolute: true });
  return runMocha(files, { timeout, grep: values.grep, failZero: true });
}

let packed: Promise<void> | undefined;

async function runInWorkbench(folder: string, timeout: number): Promise<Tally> {
  await (packed ??= packVsix());
  return runFolder(folder, timeout);
}

async function runStep(name: string): Promise<Tally> {
  console.log(`\n== ${name}`);
  try {
    const step = STEPS[name];
    if (!step) {
      throw new Error(`There is no step ${name}. The steps: ${Object.keys(STEPS).join(', ')}.`);
    }
    return await step();
  } catch (error) {
    console.error(error);
    return { passed: 0, failed: 1 };
  }
}

runScript(async () => {
  await buildAll();
  const total = { passed: 0, failed: 0 };
  for (const name of positionals.length > 0 ? positionals : Object.keys(STEPS)) {
    const { passed, failed } = await runStep(name);
    total.passed += passed;
    total.failed += failed;
  }
  console.log(`\n${total.passed} passed, ${total.failed} failed`);
  process.exit(total.failed > 0 ? 1 : 0);
});
