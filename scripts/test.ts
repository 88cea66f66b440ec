// Usage: npm test [-- STEP... --grep TEXT --shuffle SEED --full]. With no step named, it runs them all.
// --full runs the drills at their whole length, as npm run drill does.
import { globSync } from 'glob';
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { buildAll } from './build/bundle';
import { packVsix } from './build/vsix';
import { inProject, ROOT, runScript } from './project';
import { checkCorpora, SHARED_CORPUS } from './testing/conformance';
import { runHostTests } from './testing/hostTests';
import { runMocha, type Tally } from './testing/mocha';
import { findVsCode } from './vscode/find';

const NO_TESTS = { passed: 0, failed: 0 };
/** In the title of a suite or test that desktop VS Code cannot run. */
const ONLY_CODE_SERVER = '[code-server]';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { grep: { type: 'string' }, shuffle: { type: 'string' }, full: { type: 'boolean' } },
});
process.env.RECESS_DRILLS = values.full ? 'full' : 'quick';

/** These run in processes of their own, beside the steps before them. */
const CHECKS: Record<string, string[]> = {
  format: ['prettier/bin/prettier.cjs', '--check', '.'],
  lint: ['eslint/bin/eslint.js', '--max-warnings=0', '.'],
  types: ['typescript/bin/tsc', '--build', '.', 'scripts', 'webview-ui'],
};

const STEPS: Record<string, () => Promise<Tally>> = {
  unit: () => runMocha(filesIn('unit'), { timeout: 60_000, grep: values.grep, failZero: true }),
  conformance: checkSharedCorpus,
  format: () => reportCheck('format'),
  lint: () => reportCheck('lint'),
  types: () => reportCheck('types'),
  host: runHostTests,
  e2e: () => runInWorkbench('e2e', 120_000, values.shuffle),
  drills: runDrills,
};

const checks = new Map<string, Promise<{ output: string; hasPassed: boolean }>>();

function startCheck(name: string, [tool, ...args]: string[]): void {
  const command = [inProject('node_modules', tool!), ...args];
  checks.set(
    name,
    new Promise((resolve) => {
      execFile(process.execPath, command, { cwd: ROOT }, (error, stdout, stderr) =>
        resolve({ output: stdout + stderr, hasPassed: !error }),
      );
    }),
  );
}

/** A check adds nothing to the count of tests unless it fails. */
async function reportCheck(name: string): Promise<Tally> {
  const { output, hasPassed } = await checks.get(name)!;
  process.stdout.write(output);
  return { passed: 0, failed: hasPassed ? 0 : 1 };
}

/** The corpus is other people's work and no part of the project, so it may well be absent. */
async function checkSharedCorpus(): Promise<Tally> {
  if (existsSync(SHARED_CORPUS)) {
    return checkCorpora();
  }
  console.log(`There is no pattern corpus at ${SHARED_CORPUS}.`);
  return NO_TESTS;
}

/** They read /proc, and the `globalState` of a browser. */
async function runDrills(): Promise<Tally> {
  if (process.platform === 'linux' && (await findVsCode()).isCodeServer) {
    return runInWorkbench('drills', values.full ? 3_600_000 : 300_000);
  }
  console.log('Left out: the drills, which need Linux and code-server.');
  return NO_TESTS;
}

function filesIn(folder: string): string[] {
  return globSync(`test/${folder}/**/*.test.ts`, { cwd: ROOT, absolute: true });
}

let packed: Promise<void> | undefined;

async function runInWorkbench(folder: string, timeout: number, shuffle?: string): Promise<Tally> {
  await (packed ??= packVsix());
  return runMocha(filesIn(folder), {
    timeout,
    grep: values.grep,
    failZero: true,
    leaveOut: (await findVsCode()).isCodeServer ? undefined : ONLY_CODE_SERVER,
    shuffle: shuffle === undefined ? undefined : Number(shuffle),
  });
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
  const names = positionals.length > 0 ? positionals : Object.keys(STEPS);
  Object.entries(CHECKS).forEach(
    ([name, command]) => names.includes(name) && startCheck(name, command),
  );
  const total = { ...NO_TESTS };
  for (const name of names) {
    const startedAt = Date.now();
    const { passed, failed } = await runStep(name);
    console.log(`== ${name} took ${Math.round((Date.now() - startedAt) / 1000)} s`);
    total.passed += passed;
    total.failed += failed;
  }
  console.log(`\n${total.passed} passed, ${total.failed} failed`);
  process.exit(total.failed > 0 ? 1 : 0);
});
