import assert from 'node:assert/strict';
import { outcomeOf } from '../../../src/games/rogue/events';
import { dailyRun, dailySetup, freshRun } from '../../../src/host/games/rogue/newRun';
import { openOf, recordRun, runHistoryOf } from '../../../src/host/games/rogue/runHistory';
import { RECORDS, type SavedRun } from '../../../src/host/games/rogue/save';
import { Records } from '../../../src/host/saves/records/records';
import { MemoryDisk } from '../../support/memoryStorage';
import { atRandom, playOut, sturdy } from '../../support/roguePlayers';

const unplayed = freshRun({ mode: 'classic', hero: 'knight', level: 1, seed: '' });

function finished(number: number, outcome: 'won' | 'lost', level = 1): SavedRun {
  const saved = freshRun({ mode: 'classic', hero: 'duelist', level, seed: String(number) });
  const frail = { ...saved.run, hero: { ...saved.run.hero, hitPoints: 1, damage: 0 } };
  const run = playOut(outcome === 'won' ? sturdy(saved.run) : frail, atRandom(number)).at(-1)!;
  assert.equal(outcomeOf(run), outcome);
  return { ...saved, run, end: { at: 1000 + number, installation: 'elsewhere' } };
}

describe("the roguelike's history", () => {
  let disk: MemoryDisk;
  let records: Records;

  beforeEach(() => {
    disk = new MemoryDisk();
    records = new Records(disk.openWindow(), RECORDS);
  });
  afterEach(() => records.dispose());

  it('opens the next level for a win, and none for a loss', () => {
    const levels = [finished(1, 'lost'), finished(2, 'won'), finished(3, 'won', 5)].map((run) => {
      recordRun(records, run);
      return openOf(records, 'classic').highestLevel;
    });
    assert.deepEqual(levels, [1, 2, 5]);
  });

  it('counts a run once, even after it has left the history, and in any window', async () => {
    const runs = Array.from({ length: 60 }, (_, number) => finished(number, 'won'));
    runs.forEach((run) => recordRun(records, run));
    await records.flush();
    const other = new Records(disk.openWindow(), RECORDS);
    await other.refresh();
    [runs[0], runs[59]].forEach((run) => recordRun(other, run));
    other.dispose();

    const { standings, finishedRuns, bestiary } = runHistoryOf(other, [], 'classic');
    assert.deepEqual(standings[1], { hero: 'duelist', runs: 60, wins: 60, bestLevel: 1 });
    assert.deepEqual(
      [finishedRuns.length, finishedRuns[0].origin.text],
      [RECORDS.resultsKept, '59'],
    );
    assert.equal(
      bestiary.reduce((sum, { slain, escaped }) => sum + slain + escaped, 0),
      600,
    );
  });

  it('keeps both endings of a run that was finished on two machines', () => {
    const [lost, won] = [finished(1, 'lost'), finished(1, 'won')];
    const here = { ...won, id: lost.id, end: { at: 5000, installation: 'here' } };
    [lost, here, lost, here].forEach((run) => recordRun(records, run));
    assert.deepEqual(
      runHistoryOf(records, [], 'classic').finishedRuns.map(({ hasWon }) => hasWon),
      [true, false],
    );
  });

  it('has in its bestiary only what has been met, unfinished runs included', () => {
    assert.deepEqual(runHistoryOf(records, [unplayed], 'classic').bestiary, []);
    const [, run] = playOut(unplayed.run, atRandom(1));
    assert.equal(runHistoryOf(records, [{ ...unplayed, run }], 'classic').bestiary.length, 1);
  });
});

describe('a roguelike opening', () => {
  it('is the same for everyone on a day, and its seed can be typed', () => {
    const { run, id } = dailyRun('2026-12-25', 'classic');
    assert.deepEqual(freshRun(dailySetup('2026-12-25', 'classic')).run, run);
    assert.notEqual(dailyRun('2026-12-26', 'classic').id, id);
    const again = freshRun({
      mode: 'classic',
      hero: 'knight',
      level: 1,
      seed: unplayed.origin.text,
    });
    assert.deepEqual(again.run, unplayed.run);
  });
});
