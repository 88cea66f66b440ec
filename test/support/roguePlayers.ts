import { pick, Random } from '../../src/games/random';
import { adviseOn } from '../../src/games/rogue/advisors';
import { outcomeOf } from '../../src/games/rogue/events';
import {
  type AnyChoice,
  type AnyRun,
  chooseIn,
  openIn,
  sightIn,
} from '../../src/games/rogue/ruleSets';

export type Player = (run: AnyRun) => AnyChoice;

export const advisor: Player = (run) => adviseOn(sightIn(run))!.choice;

export function atRandom(seed: number): Player {
  const dice = Random.fromSeed(seed, 99);
  return (run) => pick(dice, openIn(run));
}

/** Every state from the start to the end. */
export function playOut<Run extends AnyRun>(start: Run, player: Player) {
  const runs = [start];
  while (!outcomeOf(runs.at(-1)!)) {
    runs.push(chooseIn(runs.at(-1)!, player(runs.at(-1)!)) as Run);
  }
  return runs;
}

/** A hero who lives to see every stage, however badly played. */
export function sturdy<Run extends AnyRun>(run: Run): Run {
  return { ...run, hero: { ...run.hero, hitPoints: 1_000_000 } };
}
