import { pick, Random } from '../../src/games/random';
import { advise } from '../../src/games/rogue/classic/advisor/advisor';
import { sightOf } from '../../src/games/rogue/classic/advisor/sight';
import { type Choice, choose, openChoices, outcomeOf, type Run } from '../../src/games/rogue/classic/run';

export type Player = (run: Run) => Choice;

export const advisor: Player = (run) => advise(sightOf(run))!.choice;

export function atRandom(seed: number): Player {
  const dice = Random.fromSeed(seed, 99);
  return (run) => pick(dice, openChoices(run));
}

/** Every state from the start to the end. */
export function playOut(start: Run, player: Player) {
  const runs = [start];
  while (!outcomeOf(runs.at(-1)!)) {
    runs.push(choose(runs.at(-1)!, player(runs.at(-1)!))!);
  }
  return runs;
}

/** A hero who lives to see every stage, however badly played. */
export function sturdy(run: Run): Run {
  return { ...run, hero: { ...run.hero, hitPoints: 1_000_000 } };
}
