import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { inProject } from '../../../scripts/project';
import { choose, startRun } from '../../../src/games/rogue/classic/run';
import { startDescent } from '../../../src/games/rogue/descent/run';
import { outcomeOf } from '../../../src/games/rogue/events';
import { chooseIn, offeredIn } from '../../../src/games/rogue/ruleSets';
import { dailyRun } from '../../../src/host/games/rogue/newRun';

function runsIn(file: string) {
  const lines = readFileSync(inProject('test/fixtures', file), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

describe('the runs recorded with a release', () => {
  it('come to the same end from the same seed and choices', () => {
    for (const { date, seed, hero, level, choices, ...recorded } of runsIn('rogue-runs.jsonl')) {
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

describe('the recorded runs of Descent', () => {
  it('come to the same end from the same seed and choices', () => {
    for (const { date, seed, hero, level, trail, ...recorded } of runsIn('descent-runs.jsonl')) {
      let run = date ? dailyRun(date, 'descent').run : startDescent(seed, hero, level);
      for (const place of trail) {
        run = chooseIn(run, offeredIn(run)[place]) ?? assert.fail(`Seed ${seed} has changed.`);
      }
      const replayed = {
        outcome: outcomeOf(run),
        hitPoints: run.hero.hitPoints,
        gold: run.gold,
        met: [...run.encounters.map(({ species }) => species), ...run.events, ...run.found].join(
          ' ',
        ),
      };
      assert.deepEqual(replayed, recorded, `seed ${seed}`);
    }
  });
});
