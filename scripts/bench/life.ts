// Usage: npm run bench:life [-- --runs N --patterns FOLDER]. docs/performance.md has the method.
import { globSync } from 'glob';
import { mkdirSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { buildAll } from '../build/bundle';
import { findProgram, inProject, runScript } from '../project';
import { SHARED_CORPUS } from '../testing/conformance';
import { type GollyAlgorithm, type Measurement, median, runGolly, runRecess } from './lifeRunners';
import { soupRle } from './soup';

interface Workload {
  name: string;
  file: string;
  generations: bigint;
  population: number;
  /** Tried first. The other algorithm is stopped once it has taken twice as long. */
  likelyBest: GollyAlgorithm;
}

const LONGEST_GOLLY_SECONDS = 120;
/** A bgolly run slower than this is not repeated. */
const REPEATED_BELOW_SECONDS = 5;

const { values } = parseArgs({
  options: {
    runs: { type: 'string', default: '5' },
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
    ...{ name, file, generations, population },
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

function bestOfGolly({
  name,
  file,
  generations,
  likelyBest,
}: Workload): [GollyAlgorithm, Measurement] {
  const first = runGolly(likelyBest, file, generations, LONGEST_GOLLY_SECONDS);
  if (!first) {
    throw new Error(`bgolly did not finish ${name}.`);
  }
  const otherAlgorithm = likelyBest === 'HashLife' ? 'QuickLife' : 'HashLife';
  const other = runGolly(otherAlgorithm, file, generations, 2 * first.seconds);
  return other && other.seconds < first.seconds ? [otherAlgorithm, other] : [likelyBest, first];
}

function compare(workload: Workload): object {
  const { name, file, generations, population } = workload;
  const [algorithm, firstRun] = bestOfGolly(workload);
  const golly = [firstRun];
  const recess = [];
  // In turns, so that a change in the machine's speed falls on both.
  for (let run = 0; run < runs; run++) {
    recess.push(runRecess(file, generations));
    if (run > 0 && firstRun.seconds < REPEATED_BELOW_SECONDS) {
      golly.push(runGolly(algorithm, file, generations, LONGEST_GOLLY_SECONDS) ?? firstRun);
    }
  }
  const wrong = [...recess, ...golly].find((run) => run.population !== String(population));
  if (wrong) {
    throw new Error(`${name} ended with ${wrong.population} cells, not ${population}.`);
  }
  const ours = median(recess);
  return {
    workload: name,
    'Recess s': round(ours.seconds, 3),
    'bgolly s': round(median(golly).seconds, 3),
    algorithm,
    'times faster': round(median(golly).seconds / ours.seconds, 1),
    'peak MB': round(ours.megabytes, 0),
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
    const ours = median(Array.from({ length: runs }, () => runRecess(file, 1024n)));
    const golly = median(
      Array.from({ length: runs }, () =>
        runGolly('QuickLife', file, 1024n, LONGEST_GOLLY_SECONDS)!,
      ),
    );
    if (ours.population !== golly.population) {
      throw new Error(`${rule} ended with ${ours.population} cells, not ${golly.population}.`);
    }
    return {
      'soup 1024², 1,024 generations': rule,
      'Recess s': round(ours.seconds, 3),
      'QuickLife s': round(golly.seconds, 3),
      'times faster': round(golly.seconds / ours.seconds, 1),
    };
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
  console.table(workloads().map(compare));
  console.table(scaling());
  console.table(otherRules());
});
