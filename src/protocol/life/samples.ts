import * as v from 'valibot';

const MOST_SAMPLES = 600;

/** A point of the population graph, where a float is exact enough. */
export const Sample = v.tuple([v.number(), v.number()]);
export type Sample = [generation: number, population: number];

/** Going back forgets what came after. A long run keeps its whole length, ever more thinly. */
export function withSample(samples: Sample[], generation: bigint, population: bigint): Sample[] {
  const sample: Sample = [Number(generation), Math.min(Number(population), Number.MAX_VALUE)];
  const earlier = samples.filter(([at]) => at < sample[0]);
  return [...(earlier.length < MOST_SAMPLES ? earlier : thinned(earlier, sample[0])), sample];
}

/** Keeps the first in each of half as many equal stretches. */
function thinned(samples: Sample[], end: number): Sample[] {
  const start = samples[0]![0];
  const stretchOf = ([at]: Sample): number =>
    Math.floor((((at - start) / (end - start)) * MOST_SAMPLES) / 2);
  return samples.filter(
    (sample, at) => at === 0 || stretchOf(sample) > stretchOf(samples[at - 1]!),
  );
}
