// The ways in which a run can begin.
import { pick, Random, seedFromText } from '../../../games/random';
import { type AnyRun, HEROES_IN, type Mode, startAny } from '../../../games/rogue/ruleSets';
import type { Setup } from '../../../protocol/rogue/panel';
import { randomId, randomSeed } from '../../base/ids';
import type { SavedRun } from './save';

/** Short enough to pass on by hand. */
const RANDOM_SEEDS = 1_000_000_000;

export function freshRun({ mode, hero, level, seed }: Setup): SavedRun {
  const typed = seed.trim();
  const text = typed || String(randomSeed() % RANDOM_SEEDS);
  return {
    id: randomId(),
    run: startAny(mode, seedFromText(text), hero, level),
    origin: { kind: typed ? 'seed' : 'random', text },
    isAdvised: false,
    playedMs: 0,
  };
}

/** The last run's rule set, hero and level. */
export function setupAfter(last: AnyRun | undefined): Setup {
  const { mode = 'classic', heroKind = 'knight', level = 1 } = last ?? {};
  return { mode, hero: heroKind, level, seed: '' };
}

/** The date is the seed, and chooses the hero: in Descent, even one that is not open yet. */
export function dailySetup(date: string, mode: Mode): Setup {
  return {
    mode,
    hero: pick(Random.fromSeed(seedFromText(date)), HEROES_IN[mode]),
    level: 1,
    seed: date,
  };
}

/** Its id is the same wherever it is started, so that a day has one daily run of each rule set. */
export function dailyRun(date: string, mode: Mode): SavedRun {
  return {
    ...freshRun(dailySetup(date, mode)),
    id: mode === 'classic' ? `daily-${date}` : `daily-${mode}-${date}`,
    origin: { kind: 'daily', text: date },
  };
}
