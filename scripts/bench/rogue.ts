// Usage: npm run bench:rogue [-- --runs N --seed FIRST --jobs N]. It fails if a target is missed.
import { build } from 'esbuild';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { HERO_KINDS, type HeroKind } from '../../src/games/rogue/classic/heroes';
import { WEAPONS } from '../../src/games/rogue/items';
import { LEVELS, TOP_LEVEL } from '../../src/games/rogue/classic/levels';
import { BOSS_STAGE, BOSSES, speciesOn } from '../../src/games/rogue/classic/monsters';
import { RELIC_KINDS } from '../../src/games/rogue/classic/relics';
import { ACTIONS } from '../../src/games/rogue/fight/state';
import { inProject, runScript } from '../project';
import { inParallel, mean, sum } from './common';
import type { Batch, Report } from './rogueRuns';

const BUNDLE = inProject('out/bench/rogueRuns.js');
/** Taken less often than this, or left less often, an offer is as good as never or always right. */
const LEAST_PERCENT = 5;

const { values } = parseArgs({
  options: {
    runs: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '1000001' },
    jobs: { type: 'string', default: '1' },
  },
});

const misses: string[] = [];

/** Gives the figure rounded, and notes it if it lies outside its target. */
function within(name: string, figure: number, lowest: number, highest: number): number {
  if (!(figure >= lowest && figure <= highest)) {
    misses.push(`${name}: ${figure.toFixed(1)} is not within ${lowest} to ${highest}`);
  }
  return Number(figure.toFixed(figure < 1 ? 2 : 1));
}

async function play(hero: HeroKind, style: Batch['style'], level = 1): Promise<Report> {
  const batch: Batch = { hero, level, style, firstSeed: +values.seed, runs: +values.runs };
  const worker = new Worker(BUNDLE);
  worker.postMessage(batch);
  const [report] = (await once(worker, 'message')) as [Report];
  await worker.terminate();
  return report;
}

function winRate({ won }: Report): number {
  return 100 * mean(won.map(Number));
}

async function measure(
  hero: HeroKind,
): Promise<{ figures: Record<string, number>; advised: Report }> {
  const figures: Record<string, number> = {};
  const note = (name: string, figure: number, lowest = 0, highest = 100): void => {
    figures[name] = within(`${hero}, ${name}`, figure, lowest, highest);
  };

  note('wins % at random', winRate(await play(hero, { kind: 'random' })), 0, 3);
  for (const action of ACTIONS) {
    note(`wins % with only ${action}`, winRate(await play(hero, { kind: 'only', action })), 0, 15);
  }
  const advised = await play(hero, { kind: 'advisor' });
  note('wins % with the advisor', winRate(advised), 55, 80);
  for (const level of LEVELS.slice(1)) {
    const [lowest, highest] = level === TOP_LEVEL ? [10, 30] : [0, 100];
    const report = await play(hero, { kind: 'advisor' }, level);
    note(`wins % on level ${level}`, winRate(report), lowest, highest);
  }
  for (const banned of ACTIONS) {
    const report = await play(hero, { kind: 'advisor', banned });
    note(`points lost without ${banned}`, winRate(advised) - winRate(report), 3);
  }
  const uses = ACTIONS.map((action) => advised.counts[`action ${action}`] ?? 0);
  ACTIONS.forEach((action, index) => note(`turns % ${action}`, (100 * uses[index]!) / sum(uses)));
  note('fight turns in a win', mean(advised.turns), 35, 70);
  note('ms for a suggestion', advised.thinkingMs / advised.choices, 0, 5);
  note('longest ms', advised.longestMs, 0, Infinity);
  return { figures, advised };
}

/** One row for each name, and one column for each hero. */
function tableOf(names: readonly string[], cell: (hero: HeroKind, name: string) => number): object {
  const row = (name: string): object =>
    Object.fromEntries(HERO_KINDS.map((hero) => [hero, cell(hero, name)]));
  return Object.fromEntries(names.map((name) => [name, row(name)]));
}

runScript(async () => {
  const entryPoints = [inProject('scripts/bench/rogueRuns.ts')];
  await build({ entryPoints, outfile: BUNDLE, bundle: true, platform: 'node' });
  console.log(`${cpus()[0]?.model}, ${values.runs} runs a figure, seeds from ${values.seed}`);

  const results = new Map(
    await inParallel(
      HERO_KINDS,
      +values.jobs,
      async (hero) => [hero, await measure(hero)] as const,
    ),
  );

  const figuresOf = (hero: HeroKind): Record<string, number> => results.get(hero)!.figures;
  const percentOf = (hero: HeroKind, part: string, whole: string): number => {
    const { counts } = results.get(hero)!.advised;
    return Math.round((100 * (counts[part] ?? 0)) / (counts[whole] ?? 0));
  };
  const taken = (hero: HeroKind, name: string): number =>
    percentOf(hero, `taken ${name}`, `offered ${name}`);

  console.table(tableOf(Object.keys(figuresOf('knight')), (hero, name) => figuresOf(hero)[name]!));
  console.log('How often the advisor takes it when it is offered, in %:');
  console.table(
    tableOf([...RELIC_KINDS, ...WEAPONS], (hero, name) =>
      within(`${hero}, ${name} taken`, taken(hero, name), LEAST_PERCENT, 100 - LEAST_PERCENT),
    ),
  );
  console.table(tableOf(speciesOn(BOSS_STAGE - 1), taken));
  console.log('Wins in the runs that have it, in %:');
  console.table(
    tableOf([...BOSSES, ...RELIC_KINDS], (hero, name) =>
      percentOf(hero, `won with ${name}`, `with ${name}`),
    ),
  );
  if (misses.length > 0) {
    throw new Error(`Missed:\n${misses.join('\n')}`);
  }
});
