import fc from 'fast-check';
import assert from 'node:assert/strict';
import { RECORDS } from '../../../src/host/games/2048/save';
import { Records } from '../../../src/host/saves/records/records';
import { type RecordBook, merged, tallyOf } from '../../../src/host/saves/records/tallies';
import { newMatch, playTo } from '../../support/game2048';
import { MemoryDisk } from '../../support/memoryStorage';
import { holds } from '../../support/seeded';

const result = (startedAt: number, changes = {}) => ({
  table: 'four',
  isAssisted: false,
  stands: false,
  startedAt,
  score: startedAt,
  peak: 2,
  ...changes,
});

const merge = (first: RecordBook, second: RecordBook) => merged(first, second, RECORDS.resultsKept);

describe('records', () => {
  let disk: MemoryDisk;
  let records: Records;
  beforeEach(() => {
    disk = new MemoryDisk();
    records = new Records(disk.openWindow(), RECORDS);
  });
  afterEach(() => records.dispose());

  it('merge between windows, so that a game counts once and no best goes down', async () => {
    const other = new Records(disk.openWindow(), RECORDS);
    records.report('a', result(1, { score: 900, winMs: 50 }));
    other.report('a', result(1, { score: 100 }));
    other.report('b', result(2, { peak: 64, winMs: 70 }));
    await Promise.all([records.flush(), other.flush()]);
    const later = new Records(disk.openWindow(), RECORDS);
    await later.refresh();
    assert.deepEqual(later.tally('four', false), {
      games: 2,
      wins: 2,
      score: 900,
      peak: 64,
      winMs: 50,
    });
  });

  it('stay small and exact over thousands of games', async () => {
    for (let game = 1; game <= 1500; game++) {
      records.report(
        `game${game}`,
        result(1_798_000_000_000 + game, { score: game, winMs: game % 3 ? undefined : game }),
      );
    }
    records.report('game3', result(1_798_000_000_003, { score: 9999 }));
    await records.flush();
    assert.deepEqual(records.tally('four', false), {
      games: 1500,
      wins: 500,
      score: 9999,
      peak: 2,
      winMs: 3,
    });
    assert.ok(disk.state.get('save.records')!.length < 40_000);
  });

  it('count each game once, however two installations exchange them', () => {
    const steps = fc.array(fc.tuple(fc.nat(1), fc.nat(160), fc.boolean()), { maxLength: 6 });
    holds(
      20,
      fc.property(steps, (plan) => {
        const books: RecordBook[] = [0, 1].map(() => ({ results: {}, totals: {} }));
        let games = 0;
        for (const [side, count, hearsOther] of plan) {
          const played = Array.from({ length: count }, () => [
            `g${++games}`,
            { ...result(games), origin: `pc${side}` },
          ]);
          books[side] = merge(books[side], { results: Object.fromEntries(played), totals: {} });
          books[side] = hearsOther ? merge(books[side], books[1 - side]) : books[side];
        }
        for (const book of [
          merge(books[0], books[1]),
          merge(merge(books[1], books[0]), books[0]),
        ]) {
          assert.deepEqual(
            [tallyOf(book, 'four').games, tallyOf(book, 'four').score],
            [games, games],
          );
        }
      }),
    );
  });

  it('count a game apart once it has had help', () => {
    const match = newMatch(4);
    playTo(match, 30);
    match.reportTo(records);
    match.goTo(29);
    playTo(match, 30);
    match.reportTo(records);
    assert.deepEqual(
      [false, true].map((isAssisted) => records.tally('2048.4', isAssisted).games),
      [0, 1],
    );
  });

  it('let a game that was finished without help stand, when it is undone afterwards', () => {
    const match = newMatch(3, 8);
    playTo(match, Infinity);
    const { score } = match.game;
    match.reportTo(records);
    match.goTo(5);
    match.reportTo(records);
    assert.equal(records.tally('2048.3', true).games, 0);
    playTo(match, 6);
    match.reportTo(records);
    const { games, wins, score: best } = records.tally('2048.3', false);
    assert.deepEqual([games, wins, best, records.tally('2048.3', true).games], [1, 1, score, 1]);
  });

  it('let a win stand, whatever help a copy of the game gets in another window', async () => {
    const other = new Records(disk.openWindow(), RECORDS);
    records.report('a', result(1, { score: 900, winMs: 50, stands: true }));
    other.report('a', result(1, { score: 5000, isAssisted: true }));
    await Promise.all([records.flush(), other.flush()]);
    await records.refresh();
    assert.deepEqual(records.tally('four', false), {
      games: 1,
      wins: 1,
      score: 900,
      peak: 2,
      winMs: 50,
    });
  });
});
