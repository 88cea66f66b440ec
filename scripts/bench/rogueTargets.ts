// What the benchmarks of both rule sets share.
import { once } from 'node:events';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { inProject } from '../project';

export const BUNDLES = inProject('out/bench');

export interface Seeds {
  firstSeed: number;
  runs: number;
}

export const misses: string[] = [];

/** Gives the figure rounded, and notes it if it lies outside its target. */
export function within(name: string, figure: number, lowest: number, highest: number): number {
  if (!(figure >= lowest && figure <= highest)) {
    misses.push(`${name}: ${figure.toFixed(1)} is not within ${lowest} to ${highest}`);
  }
  return Number(figure.toFixed(figure < 1 ? 2 : 1));
}

export async function inWorker<Report>(script: string, job: object): Promise<Report> {
  const worker = new Worker(path.join(BUNDLES, `${script}.js`));
  worker.postMessage(job);
  const [report] = (await once(worker, 'message')) as [Report];
  await worker.terminate();
  return report;
}

/** One row for each name, and one column for each hero. */
export function tableOf<Hero extends string>(
  heroes: readonly Hero[],
  names: readonly string[],
  cell: (hero: Hero, name: string) => number,
): object {
  const row = (name: string): object =>
    Object.fromEntries(heroes.map((hero) => [hero, cell(hero, name)]));
  return Object.fromEntries(names.map((name) => [name, row(name)]));
}
