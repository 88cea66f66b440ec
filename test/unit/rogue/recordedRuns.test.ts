import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { inProject } from '../../../scripts/project';
import { choose, startRun } from '../../../src/games/rogue/classic/run';
import { outcomeOf } from '../../../src/games/rogue/events';
import { dailyRun } from '../../../src/host/games/rogue/newRun';

const RUNS = readFileSync(inProject('test/fixtures/rogue-runs.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

describe('the runs recorded with a release', () => {
  it('come to the same end from the same seed and choices', () => {
    for (const { date, seed, hero, level, choices, ...recorded } of RUNS) {
      let run = date ? dailyRun(date, 'classic').run : startRun(seed, hero, level);
      assert.deepEqual([run.seed, run.heroKind], [seed, hero]);
      for (const choice of choices.split(' ')) {
        run = choose(run, choice) ?? assert.fail(`Seed ${seed} does not offer ${choice}.`);
      }
      const replayed = {
        outcome: outcomeOf(run),
        stage: run.stage,
        hitPoints: run.hero.hitPoints,
        relics: run.relics,
        encounters: run.encounters.map(({ species }) => species).join(' '),
      };
      assert.deepEqual(replayed, recorded, `seed ${seed}`);
    }
  });
});
