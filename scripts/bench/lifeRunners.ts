import { execFileSync, spawnSync } from 'node:child_process';
import { inProject } from '../project';

export interface Measurement {
  population: string;
  seconds: number;
}

export interface RecessMeasurement extends Measurement {
  /** The peak of resident memory, above that of the idle process. */
  megabytes: number;
}

export type GollyAlgorithm = 'QuickLife' | 'HashLife';

export function runRecess(file: string, generations: bigint): RecessMeasurement {
  const script = inProject('scripts/bench/lifeRun.mjs');
  const output = execFileSync(process.execPath, [script, file, String(generations)]);
  return JSON.parse(output.toString()) as RecessMeasurement;
}

/** Gives nothing if it has not finished within the limit. */
export function runGolly(
  algorithm: GollyAlgorithm,
  file: string,
  generations: bigint,
  limitSeconds: number,
): Measurement | undefined {
  const memory = algorithm === 'HashLife' ? ['-M', '2000'] : [];
  const steps = ['-m', String(generations), '-i', String(generations)];
  const startedAt = performance.now();
  const { stdout, status } = spawnSync('bgolly', ['-a', algorithm, ...memory, ...steps, file], {
    encoding: 'utf8',
    timeout: Math.ceil(limitSeconds * 1000),
  });
  const seconds = (performance.now() - startedAt) / 1000;
  const population = /([\d,]+)\s*$/.exec(stdout)?.[1]?.replaceAll(',', '');
  return status === 0 && population ? { population, seconds } : undefined;
}

export function median<Run extends Measurement>(runs: Run[]): Run {
  return runs.toSorted((first, second) => first.seconds - second.seconds)[runs.length >> 1]!;
}
