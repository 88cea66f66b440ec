// Usage: npm run bench:life [-- --runs N --patterns FOLDER]. docs/performance.md has the method.
import { globSync } from 'glob';
import { mkdirSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { buildAll } from '../build/bundle';
import { findProgram, inProject, runScript } from '../project';
import { SHARED_CORPUS } from '../testing/conformance';
import {
  type GollyAlgorithm,
  type Measurement,
  median,
  type RecessMeasurement,
  runGolly,
  runRecess,
} from './lifeRunners';
import { measureSlices } from './lifeSlices';
import { soupRle } from './soup';

interface Task {
  file: string;
  generations: bigint;
}

interface Workload extends Task {
  name: string;
  population: number;
  /** Tried first. The other algorithm is stopped once it has taken twice as long. */
  likelyBest: GollyAlgorithm;
}

const LONGEST_GOLLY_SECONDS = 120;
/** A bgolly run slower than this is not repeated. */
const REPEATED_BELOW_SECONDS = 5;

const { values } = parseArgs({
  options: {
    runs: { type: 'string', default: '7' },
    patterns: { type: 'string', default: SHARED_CORPUS },
  },
});
const runs = Number(values.runs);

function soupFile(side: number, rule = 'B3/S23'): string {
  const file = inProject('out/bench', `soup-${side}-${rule.replace(/\W/g, '')}.rle`);
  mkdirSync(inProject('out/bench'), { recursive: true });
  writeFileSync(file, soupRle(side, rule));
  return file;
}

function workloads(): Workload[] {
  const soup = (name: string, file: string, generations: bigint, population: number): Workload => ({
    name,
    file,
    generations,
    population,
    likelyBest: 'QuickLife',
  });
  const classic = (name: string, generations: bigint, population: number): Workload => {
    const [file] = globSync(`**/${name}`, { cwd: values.patterns, absolute: true });
    if (!file) {
      throw new Error(
        `${name} is not under ${values.patterns}. Give Golly's patterns with --patterns.`,
      );
    }
    return { name, file, generations, population, likelyBest: 'HashLife' };
  };
  return [
    soup('soup 2048², open plane', soupFile(2048), 1024n, 187_928),
    soup('soup 1024², open plane', soupFile(1024), 65_536n, 35_072),
    soup('soup 2048², torus', soupFile(2048, 'B3/S23:T2048,2048'), 1000n, 184_257),
    classic('lidka-predecessor.rle', 2n ** 30n, 1623),
    classic('Turing-Machine-3-state.rle', 2n ** 30n, 36_606),
    classic('metapixel-galaxy.mc.gz', 2n ** 20n, 6_835_194),
    classic('twinprimes.rle', 2n ** 18n, 1_130_855),
  ];
}

function finishedGolly(algorithm: GollyAlgorithm, { file, generations }: Task): Measurement {
  const measured = runGolly(algorithm, file, generations, LONGEST_GOLLY_SECONDS);
  if (!measured) {
    throw new Error(`bgolly did not finish ${file}.`);
  }
  return measured;
}

function bestOfGolly(workload: Workload): [GollyAlgorithm, Measurement] {
  const { file, generations, likelyBest } = workload;
  const first = finishedGolly(likelyBest, workload);
  const otherAlgorithm = likelyBest === 'HashLife' ? 'QuickLife' : 'HashLife';
  const other = runGolly(otherAlgorithm, file, generations, 2 * first.seconds);
  return other && other.seconds < first.seconds ? [otherAlgorithm, other] : [likelyBest, first];
}

function compareAll(): object[] {
  const trials = workloads().map((workload) => {
    const [algorithm, firstRun] = bestOfGolly(workload);
    return { workload, algorithm, golly: [firstRun], recess: [] as RecessMeasurement[] };
  });
  // In rounds, so that a change in the machine's speed falls on all alike.
  for (let round = 0; round < runs; round++) {
    for (const { workload, algorithm, golly, recess } of trials) {
      recess.push(runRecess(workload.file, workload.generations));
      if (round > 0 && golly[0]!.seconds < REPEATED_BELOW_SECONDS) {
        golly.push(finishedGolly(algorithm, workload));
      }
    }
  }
  return trials.map(({ workload: { name, population }, algorithm, golly, recess }) => {
    checkPopulations(name, [...recess, ...golly], String(population));
    return {
      workload: name,
      algorithm,
      ...ratios(recess, golly),
      'peak MB': round(median(recess).megabytes, 0),
    };
  });
}

function checkPopulations(name: string, measured: Measurement[], expected: string): void {
  const wrong = measured.find(({ population }) => population !== expected);
  if (wrong) {
    throw new Error(`${name} ended with ${wrong.population} cells, not ${expected}.`);
  }
}

function ratios(recess: Measurement[], golly: Measurement[]): object {
  const fastest = (measured: Measurement[]): number =>
    Math.min(...measured.map(({ seconds }) => seconds));
  return {
    'Recess s': round(median(recess).seconds, 3),
    'bgolly s': round(median(golly).seconds, 3),
    'times faster': round(median(golly).seconds / median(recess).seconds, 2),
    'by fastest runs': round(fastest(golly) / fastest(recess), 2),
  };
}

/** Each soup has ten times the cells of the one before. */
function scaling(): object[] {
  const sides = [648, 2048, 6476];
  const results = sides.map((side) => {
    const file = soupFile(side);
    return median(Array.from({ length: runs }, () => runRecess(file, 1024n)));
  });
  return results.map(({ seconds, megabytes }, index) => {
    const smaller = results[index - 1];
    return {
      soup: `${sides[index]}²`,
      seconds: round(seconds, 3),
      'peak MB': round(megabytes, 0),
      'time ×': smaller ? round(seconds / smaller.seconds, 1) : '',
      'memory ×': smaller ? round(megabytes / smaller.megabytes, 1) : '',
    };
  });
}

function otherRules(): object[] {
  return ['B3/S23', 'B36/S23', 'B3678/S34678', 'B3/S2-i34q'].map((rule) => {
    const file = soupFile(1024, rule);
    const recess = Array.from({ length: runs }, () => runRecess(file, 1024n));
    const golly = recess.map(() => finishedGolly('QuickLife', { file, generations: 1024n }));
    checkPopulations(rule, recess, golly[0]!.population);
    return { 'soup 1024², 1,024 generations': rule, ...ratios(recess, golly) };
  });
}

function round(value: number, digits: number): number {
  return Number(value.toFixed(digits));
}

runScript(async () => {
  if (!findProgram('bgolly')) {
    throw new Error('This benchmark needs bgolly. On Debian: sudo apt-get install golly');
  }
  await buildAll();
  console.log(`${cpus()[0]?.model}, Node ${process.version}, median of ${runs} runs`);
  console.table(compareAll());
  console.table(scaling());
  console.table(otherRules());
  console.table(await measureSlices(workloads()));
});
