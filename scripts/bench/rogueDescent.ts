// Descent's balance.
import { TOP_LEVEL } from '../../src/games/rogue/classic/levels';
import { DESCENT_HERO_KINDS, type DescentHero } from '../../src/games/rogue/descent/content/heroes';
import { DESCENT_SPECIES } from '../../src/games/rogue/descent/content/monsters/monsters';
import {
  DESCENT_RELIC_KINDS,
  familiesIn,
  type Family,
  FAMILY_KINDS,
} from '../../src/games/rogue/descent/content/relics/relics';
import { SKILLS } from '../../src/games/rogue/fight/state';
import { inParallel, mean, sum } from './common';
import type { DescentBatch, Story } from './descentRuns';
import { inWorker, type Seeds, tableOf, within } from './rogueTargets';

const SINGLE_ACTIONS = ['attack', 'double', 'guard', ...SKILLS, 'run'] as const;

function percentOfAll<Item>(items: Item[], test: (item: Item) => boolean): number {
  return (100 * items.filter(test).length) / items.length;
}

function winRate(stories: Story[]): number {
  return percentOfAll(stories, ({ hasWon }) => hasWon);
}

/** The mean, over every three runs in a row, of the share of all that they show between them. */
export function shownByThree(
  stories: Story[],
  part: 'shown' | 'monsters',
  all: readonly string[],
): number {
  const seen = stories
    .slice(2)
    .map(
      (_, first) =>
        new Set(stories.slice(first, first + 3).flatMap((story): string[] => story[part])).size,
    );
  return (100 * mean(seen)) / all.length;
}

/** A win is led by the family of which it holds most. Equals share it. */
export function winsLedBy(stories: Story[], family: Family): number {
  const shares = stories
    .filter(({ hasWon }) => hasWon)
    .map(({ relics }) => {
      const counts = familiesIn(relics);
      const leaders = counts.filter(([, count]) => count === counts[0]![1]);
      return leaders.some(([leader]) => leader === family) ? 1 / leaders.length : 0;
    });
  return 100 * mean(shares);
}

async function measure(
  hero: DescentHero,
  { firstSeed, runs }: Seeds,
  jobs: number,
): Promise<Record<string, number>> {
  const starts = Array.from({ length: jobs + 1 }, (_, job) => Math.round((runs * job) / jobs));
  const shares = starts
    .slice(1)
    .map((end, job) => ({ firstSeed: firstSeed + starts[job]!, runs: end - starts[job]! }));
  const play = async (style: DescentBatch['style'], level = 1): Promise<Story[]> => {
    const batches = shares.map((seeds): DescentBatch => ({ hero, level, style, ...seeds }));
    return (
      await Promise.all(batches.map((batch) => inWorker<Story[]>('descentRuns', batch)))
    ).flat();
  };
  const figures: Record<string, number> = {};
  const note = (name: string, figure: number, lowest = 0, highest = Infinity): void => {
    figures[name] = within(`${hero}, ${name}`, figure, lowest, highest);
  };

  const advised = await play({ kind: 'advisor' });
  const lostBy = async (kind: 'randomRelics' | 'randomPath' | 'bestTable'): Promise<number> =>
    winRate(advised) - winRate(await play({ kind }));
  note('wins % with the advisor', winRate(advised), 55, 80);
  note(
    'ms for a suggestion',
    sum(advised.map(({ thinkingMs }) => thinkingMs)) / sum(advised.map(({ choices }) => choices)),
    0,
    5,
  );
  note('points lost with relics at random', await lostBy('randomRelics'), 15);
  note('points lost with the path at random', await lostBy('randomPath'), 5);
  note('points lost with the best table', await lostBy('bestTable'), 25);
  note('wins % at random', winRate(await play({ kind: 'random' })), 0, 2.99);
  for (const action of SINGLE_ACTIONS) {
    note(`wins % with only ${action}`, winRate(await play({ kind: 'only', action })), 0, 2.99);
  }
  for (const family of FAMILY_KINDS) {
    note(`wins % led by ${family}`, winsLedBy(advised, family), 8, 35);
  }
  note('relics % in three runs', shownByThree(advised, 'shown', DESCENT_RELIC_KINDS), 0, 70);
  note('monsters % in three runs', shownByThree(advised, 'monsters', DESCENT_SPECIES), 0, 85);

  const wins = advised.filter(({ hasWon }) => hasWon);
  const fights = advised.flatMap((story) => story.fights);
  note('choices in a win', mean(wins.map(({ choices }) => choices)));
  note('turns in a fight', mean(fights.map(({ turns }) => turns)));
  note(
    'fights % of one or two turns',
    percentOfAll(fights, ({ turns }) => turns <= 2),
  );
  note(
    'newcomers % through the first act',
    percentOfAll(await play({ kind: 'newcomer' }), ({ act }) => act > 1),
  );
  note(`wins % on level ${TOP_LEVEL}`, winRate(await play({ kind: 'advisor' }, TOP_LEVEL)));
  return figures;
}

export async function benchDescent(seeds: Seeds, jobs: number): Promise<void> {
  const all = await inParallel(DESCENT_HERO_KINDS, 1, (hero) => measure(hero, seeds, jobs));
  const cell = (hero: DescentHero, name: string): number =>
    all[DESCENT_HERO_KINDS.indexOf(hero)]![name]!;
  console.table(tableOf(DESCENT_HERO_KINDS, Object.keys(all[0]!), cell));
}
