import { globSync } from 'glob';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { inProject } from '../project';
import type { GollyWay, Task } from './lifeRunners';
import { soupRle } from './soup';

export interface Workload extends Task {
  name: string;
  /** At the end. Without it, Recess and bgolly need only agree. */
  population?: number;
  /** The likely best first. Another is stopped once it has taken twice as long. */
  ways: GollyWay[];
}

const QUICK_LIFE: GollyWay = { algorithm: 'QuickLife' };
const HASH_LIFE: GollyWay = { algorithm: 'HashLife' };

export function soupFile(side: number, rule = 'B3/S23'): string {
  const file = inProject('out/bench', `soup-${side}-${rule.replace(/\W/g, '')}.rle`);
  mkdirSync(inProject('out/bench'), { recursive: true });
  writeFileSync(file, soupRle(side, rule));
  return file;
}

/** `patterns` is the folder of Golly's patterns for B3/S23. Those for other rules lie beside it. */
export function workloads(patterns: string): Workload[] {
  const soup = (name: string, file: string, generations: bigint, population?: number): Workload => {
    return { name, file, generations, population, ways: [QUICK_LIFE, HASH_LIFE] };
  };
  const classic = (name: string, generations: bigint, population: number): Workload => {
    const [file] = globSync(`**/${name}`, { cwd: patterns, absolute: true });
    if (!file) {
      throw new Error(`${name} is not under ${patterns}. Give Golly's patterns with --patterns.`);
    }
    return { name, file, generations, population, ways: [HASH_LIFE, QUICK_LIFE] };
  };
  const other = (
    name: string,
    algorithm: GollyWay['algorithm'],
    generations: bigint,
    population: number,
  ): Workload[] =>
    globSync(`{rules-corpus/**,workloads}/${name}`, {
      cwd: path.dirname(patterns),
      absolute: true,
    }).map((file) => ({
      name,
      file,
      generations,
      population,
      rules: path.resolve(patterns, '../rules-corpus/Rules'),
      ways: [{ algorithm }, { algorithm, goesByOnes: true }],
    }));
  return [
    soup('soup 2048², open plane', soupFile(2048), 1024n, 187_928),
    soup('soup 1024², open plane', soupFile(1024), 65_536n, 35_072),
    soup('soup 2048², torus', soupFile(2048, 'B3/S23:T2048,2048'), 1000n, 184_257),
    classic('lidka-predecessor.rle', 2n ** 30n, 1623),
    classic('Turing-Machine-3-state.rle', 2n ** 30n, 36_606),
    classic('metapixel-galaxy.mc.gz', 2n ** 20n, 6_835_194),
    classic('twinprimes.rle', 2n ** 18n, 1_130_855),
    ...['B3/S23', 'B36/S23', 'B3678/S34678', 'B3/S2-i34q'].map((rule) =>
      soup(`soup 1024², ${rule}`, soupFile(1024, rule), 1024n),
    ),
    ...other('primes.mc', 'RuleLoader', 2n ** 20n, 62_037),
    ...other('Evoloop.rle', 'RuleLoader', 8192n, 72_638),
    ...other('N-compressed-replicator.rle', 'JvN', 2n ** 20n, 21_994),
    ...other('bosco-soup.rle', 'Larger than Life', 2000n, 760),
    ...other('hex-soup.rle', 'QuickLife', 2048n, 4_042_558),
  ];
}
