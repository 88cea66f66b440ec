// The ways in which a run can begin.
import { pick, Random, seedFromText } from '../../../games/random';
import { HERO_KINDS } from '../../../games/rogue/classic/heroes';
import { startRun } from '../../../games/rogue/classic/run';
import type { Setup } from '../../../protocol/rogue/panel';
import { randomId, randomSeed } from '../../base/ids';
import type { SavedRun } from './save';

/** Short enough to pass on by hand. */
const RANDOM_SEEDS = 1_000_000_000;

export function freshRun({ hero, level, seed }: Setup): SavedRun {
  const typed = seed.trim();
  const text = typed || String(randomSeed() % RANDOM_SEEDS);
  return {
    id: randomId(),
    run: startRun(seedFromText(text), hero, level),
    origin: { kind: typed ? 'seed' : 'random', text },
    isAdvised: false,
    playedMs: 0,
  };
}

/** The date is the seed, and chooses the hero. */
export function dailySetup(date: string): Setup {
  return { hero: pick(Random.fromSeed(seedFromText(date)), HERO_KINDS), level: 1, seed: date };
}

/** Its id is the same wherever it is started, so that a day has one daily run. */
export function dailyRun(date: string): SavedRun {
  return {
    ...freshRun(dailySetup(date)),
    id: `daily-${date}`,
    origin: { kind: 'daily', text: date },
  };
}
