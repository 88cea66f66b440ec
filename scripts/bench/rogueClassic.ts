// Classic's balance.
import { HERO_KINDS, type HeroKind } from '../../src/games/rogue/classic/heroes';
import { LEVELS, TOP_LEVEL } from '../../src/games/rogue/classic/levels';
import { BOSS_STAGE, BOSSES, speciesOn } from '../../src/games/rogue/classic/monsters';
import { RELIC_KINDS } from '../../src/games/rogue/classic/relics';
import { ACTIONS } from '../../src/games/rogue/fight/state';
import { WEAPONS } from '../../src/games/rogue/items';
import { inParallel, mean, sum } from './common';
import type { Batch, Report } from './rogueRuns';
import { inWorker, type Seeds, tableOf, within } from './rogueTargets';

/** Taken less often than this, or left less often, an offer is as good as never or always right. */
const LEAST_PERCENT = 5;

function winRate({ won }: Report): number {
  return 100 * mean(won.map(Number));
}

async function measure(
  hero: HeroKind,
  seeds: Seeds,
): Promise<{ figures: Record<string, number>; advised: Report }> {
  const play = (style: Batch['style'], level = 1): Promise<Report> =>
    inWorker('rogueRuns', { hero, level, style, ...seeds } satisfies Batch);
  const figures: Record<string, number> = {};
  const note = (name: string, figure: number, lowest = 0, highest = 100): void => {
    figures[name] = within(`${hero}, ${name}`, figure, lowest, highest);
  };

  note('wins % at random', winRate(await play({ kind: 'random' })), 0, 3);
  for (const action of ACTIONS) {
    note(`wins % with only ${action}`, winRate(await play({ kind: 'only', action })), 0, 15);
  }
  const advised = await play({ kind: 'advisor' });
  note('wins % with the advisor', winRate(advised), 55, 80);
  for (const level of LEVELS.slice(1)) {
    const [lowest, highest] = level === TOP_LEVEL ? [10, 30] : [0, 100];
    const report = await play({ kind: 'advisor' }, level);
    note(`wins % on level ${level}`, winRate(report), lowest, highest);
  }
  for (const banned of ACTIONS) {
    const report = await play({ kind: 'advisor', banned });
    note(`points lost without ${banned}`, winRate(advised) - winRate(report), 3);
  }
  const uses = ACTIONS.map((action) => advised.counts[`action ${action}`] ?? 0);
  ACTIONS.forEach((action, index) => note(`turns % ${action}`, (100 * uses[index]!) / sum(uses)));
  note('fight turns in a win', mean(advised.turns), 35, 70);
  note('ms for a suggestion', advised.thinkingMs / advised.choices, 0, 5);
  note('longest ms', advised.longestMs, 0, Infinity);
  return { figures, advised };
}

export async function benchClassic(seeds: Seeds, jobs: number): Promise<void> {
  const results = new Map(
    await inParallel(HERO_KINDS, jobs, async (hero) => [hero, await measure(hero, seeds)] as const),
  );

  const figuresOf = (hero: HeroKind): Record<string, number> => results.get(hero)!.figures;
  const percentOf = (hero: HeroKind, part: string, whole: string): number => {
    const { counts } = results.get(hero)!.advised;
    return Math.round((100 * (counts[part] ?? 0)) / (counts[whole] ?? 0));
  };
  const taken = (hero: HeroKind, name: string): number =>
    percentOf(hero, `taken ${name}`, `offered ${name}`);

  console.table(
    tableOf(HERO_KINDS, Object.keys(figuresOf('knight')), (hero, name) => figuresOf(hero)[name]!),
  );
  console.log('How often the advisor takes it when it is offered, in %:');
  console.table(
    tableOf(HERO_KINDS, [...RELIC_KINDS, ...WEAPONS], (hero, name) =>
      within(`${hero}, ${name} taken`, taken(hero, name), LEAST_PERCENT, 100 - LEAST_PERCENT),
    ),
  );
  console.table(tableOf(HERO_KINDS, speciesOn(BOSS_STAGE - 1), taken));
  console.log('Wins in the runs that have it, in %:');
  console.table(
    tableOf(HERO_KINDS, [...BOSSES, ...RELIC_KINDS], (hero, name) =>
      percentOf(hero, `won with ${name}`, `with ${name}`),
    ),
  );
}
