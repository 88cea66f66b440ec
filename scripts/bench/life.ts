// Usage: npm run bench:life [-- --runs N --patterns FOLDER --only TEXT]. docs/performance.md has the method.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { buildAll } from '../build/bundle';
import { findProgram, runScript } from '../project';
import { SHARED_CORPUS } from '../testing/conformance';
import {
  type GollyWay,
  type Measurement,
  median,
  type RecessMeasurement,
  runGolly,
  runRecess,
  type Task,
} from './lifeRunners';
import { measureSearch } from './lifeSearch';
import { measureSlices } from './lifeSlices';
import { soupFile, type Workload, workloads } from './lifeWorkloads';

const LONGEST_GOLLY_SECONDS = 120;
/** A bgolly run slower than this is not repeated. */
const REPEATED_BELOW_SECONDS = 5;

const { values } = parseArgs({
  options: {
    runs: { type: 'string', default: '7' },
    patterns: { type: 'string', default: SHARED_CORPUS },
    only: { type: 'string' },
  },
});
const runs = Number(values.runs);

function finishedGolly(way: GollyWay, task: Task): Measurement {
  const measured = runGolly(way, task, LONGEST_GOLLY_SECONDS);
  if (!measured) {
    throw new Error(`bgolly did not finish ${task.file}.`);
  }
  return measured;
}

function bestOfGolly(workload: Workload): { way: GollyWay; measured: Measurement } {
  const [likelyBest, ...others] = workload.ways;
  let best = { way: likelyBest!, measured: finishedGolly(likelyBest!, workload) };
  for (const way of others) {
    const measured = runGolly(way, workload, 2 * best.measured.seconds);
    best = measured && measured.seconds < best.measured.seconds ? { way, measured } : best;
  }
  return best;
}

function compare(chosen: Workload[]): object[] {
  const trials = chosen.map((workload) => {
    const { way, measured } = bestOfGolly(workload);
    return { workload, way, golly: [measured], recess: [] as RecessMeasurement[] };
  });
  // In rounds, so that a change in the machine's speed falls on all alike.
  for (let round = 0; round < runs; round++) {
    for (const { workload, way, golly, recess } of trials) {
      recess.push(runRecess(workload));
      if (round > 0 && golly[0]!.seconds < REPEATED_BELOW_SECONDS) {
        golly.push(finishedGolly(way, workload));
      }
    }
  }
  return trials.map(({ workload: { name, population }, way, golly, recess }) => {
    checkPopulations(name, [...recess, ...golly], String(population ?? golly[0]!.population));
    return {
      workload: name,
      algorithm: way.algorithm + (way.goesByOnes ? ', by ones' : ''),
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
    return median(Array.from({ length: runs }, () => runRecess({ file, generations: 1024n })));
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

function round(value: number, digits: number): number {
  return Number(value.toFixed(digits));
}

runScript(async () => {
  if (!findProgram('bgolly')) {
    throw new Error('This benchmark needs bgolly. On Debian: sudo apt-get install golly');
  }
  await buildAll();
  console.log(`${cpus()[0]?.model}, Node ${process.version}, median of ${runs} runs`);
  const chosen = workloads(values.patterns).filter(({ name }) =>
    new RegExp(values.only ?? '').test(name),
  );
  console.table(compare(chosen));
  if (values.only === undefined) {
    console.table(scaling());
    console.table(await measureSearch());
  }
  console.table(await measureSlices(chosen));
});
