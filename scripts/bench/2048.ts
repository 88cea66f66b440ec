// Usage: npm run bench:2048 [-- --quick GAMES --deep GAMES --seed FIRST --jobs N].
import { execFile } from 'node:child_process';
import { cpus } from 'node:os';
import { parseArgs, promisify } from 'node:util';
import { buildAll } from '../build/bundle';
import { inProject, runScript } from '../project';
import { measureHistory } from './2048History';
import { inParallel, mean, median, sum } from './common';

interface Result {
  score: number;
  moves: number;
  largest: number;
  thinkingMs: number;
  longestMs: number;
}

const OTHER_SIZES = [3, 5, 6, 9];
/** A game on a large board would last for days. */
const MOVES_ON_OTHER_SIZES = 1500;
/** Of a normal distribution, 95% lies within so many standard errors. */
const Z = 1.96;

const { values } = parseArgs({
  options: {
    quick: { type: 'string', default: '100' },
    deep: { type: 'string', default: '30' },
    seed: { type: 'string', default: '1001' },
    jobs: { type: 'string', default: '1' },
  },
});

function play(
  effort: string,
  size: number,
  games: number,
  mostMoves = Infinity,
): Promise<Result[]> {
  const seeds = Array.from({ length: games }, (_, game) => Number(values.seed) + game);
  return inParallel(seeds, Number(values.jobs), async (seed) => {
    const command = [inProject('scripts/bench/2048Game.mjs'), effort, size, mostMoves, seed];
    const { stdout } = await promisify(execFile)(process.execPath, command.map(String));
    return JSON.parse(stdout) as Result;
  });
}

function times(results: Result[]): object {
  const meanMs =
    sum(results.map(({ thinkingMs }) => thinkingMs)) / sum(results.map(({ moves }) => moves));
  return {
    'ms a move': Number(meanMs.toFixed(3)),
    'longest ms': Math.round(Math.max(...results.map(({ longestMs }) => longestMs))),
  };
}

function strength(results: Result[]): object {
  const scores = results.map(({ score }) => score);
  const average = mean(scores);
  const variance = sum(scores.map((score) => (score - average) ** 2)) / (scores.length - 1);
  const rateOf = (tile: number): string =>
    `${Math.round((100 * results.filter(({ largest }) => largest >= tile).length) / results.length)}%`;
  return {
    games: results.length,
    average: Math.round(average),
    '95% interval': `± ${Math.round(Z * Math.sqrt(variance / scores.length))}`,
    median: median(scores),
    ...Object.fromEntries([8192, 16384, 32768].map((tile) => [`has ${tile}`, rateOf(tile)])),
    ...times(results),
  };
}

runScript(async () => {
  await buildAll();
  console.log(`${cpus()[0]?.model}, Node ${process.version}, seeds from ${values.seed}`);
  for (const effort of ['quick', 'deep'] as const) {
    if (Number(values[effort]) > 0) {
      console.table({ [effort]: strength(await play(effort, 4, Number(values[effort]))) });
    }
  }
  const others: Record<string, object> = {};
  for (const size of OTHER_SIZES) {
    others[`${size}×${size}, deep`] = times(await play('deep', size, 1, MOVES_ON_OTHER_SIZES));
  }
  console.table(others);
  console.table(await measureHistory());
});
