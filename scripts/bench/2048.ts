// Usage: npm run bench:2048 [-- --quick GAMES --deep GAMES --hints GAMES --model GAMES
// --forecasts MOVES --seed FIRST --jobs N]. A count of 0 leaves a part out.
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
  /** Counts of positions from 256 up: all, and those with the largest tile in a corner. */
  withLarge: number;
  inCorner: number;
}

const TILES_COUNTED = {
  quick: [8192, 16384, 32768],
  deep: [8192, 16384, 32768],
  hints: [4096, 8192, 16384],
  model: [2048, 4096, 8192],
};
const OTHER_SIZES = [3, 5, 6, 9];
/** A game on a large board would last for days. */
const MOVES_ON_OTHER_SIZES = 1500;
/** Of a normal distribution, 95% lies within so many standard errors. */
const Z = 1.96;

const { values } = parseArgs({
  options: {
    quick: { type: 'string', default: '100' },
    deep: { type: 'string', default: '30' },
    hints: { type: 'string', default: '30' },
    model: { type: 'string', default: '100' },
    forecasts: { type: 'string', default: '60' },
    seed: { type: 'string', default: '1001' },
    jobs: { type: 'string', default: '1' },
  },
});

async function runPart<Printed>(script: string, ...args: unknown[]): Promise<Printed> {
  const command = [inProject('scripts/bench', script), ...args.map(String)];
  const { stdout } = await promisify(execFile)(process.execPath, command);
  return JSON.parse(stdout) as Printed;
}

function play(
  player: string,
  size: number,
  games: number,
  mostMoves = Infinity,
): Promise<Result[]> {
  const seeds = Array.from({ length: games }, (_, game) => Number(values.seed) + game);
  return inParallel(seeds, Number(values.jobs), (seed) =>
    runPart<Result>('2048Game.mjs', player, size, mostMoves, seed),
  );
}

function times(results: Result[]): object {
  const meanMs =
    sum(results.map(({ thinkingMs }) => thinkingMs)) / sum(results.map(({ moves }) => moves));
  return {
    'ms a move': Number(meanMs.toFixed(3)),
    'longest ms': Math.round(Math.max(...results.map(({ longestMs }) => longestMs))),
  };
}

function percent(share: number): number {
  return Number((100 * share).toFixed(1));
}

function strength(results: Result[], tiles: number[]): object {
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
    ...Object.fromEntries(tiles.map((tile) => [`has ${tile}`, rateOf(tile)])),
    'in a corner, %': percent(
      sum(results.map(({ inCorner }) => inCorner)) / sum(results.map(({ withLarge }) => withLarge)),
    ),
    ...times(results),
  };
}

/** For each fifth of the range: the stated chances, against how often the model player made the goal. */
function calibration(): Promise<object[]> {
  return inParallel([0, 1, 2, 3, 4], Number(values.jobs), async (fifth) => {
    const moves = await runPart<{ stated: number; made: number }[]>(
      '2048Forecasts.mjs',
      fifth,
      values.forecasts,
      values.seed,
    );
    return {
      'stated, %': percent(mean(moves.map(({ stated }) => stated))),
      'made, %': percent(mean(moves.map(({ made }) => made))),
      'mean gap of one move': percent(
        mean(moves.map(({ stated, made }) => Math.abs(stated - made))),
      ),
    };
  });
}

runScript(async () => {
  await buildAll();
  console.log(`${cpus()[0]?.model}, Node ${process.version}, seeds from ${values.seed}`);
  for (const player of ['quick', 'deep', 'hints', 'model'] as const) {
    if (Number(values[player]) > 0) {
      const results = await play(player, 4, Number(values[player]));
      console.table({ [player]: strength(results, TILES_COUNTED[player]) });
    }
  }
  if (Number(values.forecasts) > 0) {
    console.table(await calibration());
  }
  const others: Record<string, object> = {};
  for (const size of OTHER_SIZES) {
    for (const player of ['deep', 'hints']) {
      others[`${size}×${size}, ${player}`] = times(
        await play(player, size, 1, MOVES_ON_OTHER_SIZES),
      );
    }
  }
  console.table(others);
  console.table(await measureHistory());
});
