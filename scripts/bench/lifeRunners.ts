import { execFileSync, spawnSync } from 'node:child_process';
import path from 'node:path';
import { inProject } from '../project';

export interface Measurement {
  population: string;
  seconds: number;
}

export interface RecessMeasurement extends Measurement {
  /** The peak of resident memory, above that of the idle process. */
  megabytes: number;
}

export interface Task {
  file: string;
  generations: bigint;
  /** The folder of its rule file. */
  rules?: string;
}

/** One of the ways to run bgolly. */
export interface GollyWay {
  algorithm: 'QuickLife' | 'HashLife' | 'RuleLoader' | 'JvN' | 'Larger than Life';
  /** It is not told to take all the generations in one step. */
  goesByOnes?: boolean;
}

export function runRecess({ file, generations, rules = '' }: Task): RecessMeasurement {
  const script = inProject('scripts/bench/lifeRun.mjs');
  const output = execFileSync(process.execPath, [script, file, String(generations), rules]);
  return JSON.parse(output.toString()) as RecessMeasurement;
}

/** Gives nothing if it has not finished within the limit. */
export function runGolly(
  { algorithm, goesByOnes }: GollyWay,
  { file, generations, rules }: Task,
  limitSeconds: number,
): Measurement | undefined {
  const options = [
    ['-a', algorithm, '-m', String(generations)],
    goesByOnes ? [] : ['-i', String(generations)],
    ['HashLife', 'RuleLoader', 'JvN'].includes(algorithm) ? ['-M', '2000'] : [],
    rules ? ['-s', rules + path.sep] : [],
  ];
  const startedAt = performance.now();
  const { stdout, status } = spawnSync('bgolly', [...options.flat(), file], {
    maxBuffer: 2 ** 28,
    encoding: 'utf8',
    timeout: Math.ceil(limitSeconds * 1000),
  });
  const seconds = (performance.now() - startedAt) / 1000;
  const population = /([\d,]+)\s*$/.exec(stdout.slice(-100))?.[1]?.replaceAll(',', '');
  return status === 0 && population ? { population, seconds } : undefined;
}

export function median<Run extends Measurement>(runs: Run[]): Run {
  return runs.toSorted((first, second) => first.seconds - second.seconds)[runs.length >> 1]!;
}
