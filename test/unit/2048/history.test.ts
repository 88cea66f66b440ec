import fc from 'fast-check';
import assert from 'node:assert/strict';
import * as v from 'valibot';
import { move, phaseOf } from '../../../src/games/2048/game';
import { CHAPTER_LENGTH } from '../../../src/games/2048/journal';
import { DIRECTIONS } from '../../../src/games/2048/slide';
import { HistoryFiles } from '../../../src/host/games/2048/historyFiles';
import type { Match } from '../../../src/host/games/2048/match';
import { SAVE_KIND } from '../../../src/host/games/2048/save';
import { newMatch, playTo } from '../../support/game2048';
import { MemoryDisk } from '../../support/memoryStorage';
import { holds } from '../../support/seeded';

const tilesOf = ({ board, score, moves, random }) => ({ board, score, moves, random });
const DAY_MS = 24 * 60 * 60 * 1000;

describe("a 2048 game's history", () => {
  let disk: MemoryDisk;
  let files: HistoryFiles;
  beforeEach(() => {
    disk = new MemoryDisk();
    files = new HistoryFiles(disk.openWindow());
  });

  async function saved(match: Match) {
    files.toSaved(match);
    await files.settle();
    return JSON.stringify(files.toSaved(match));
  }

  const restored = (text: string) =>
    new HistoryFiles(disk.openWindow()).toMatch(v.parse(SAVE_KIND.schema, JSON.parse(text)));

  it('is undone from a loss to the first move, and redone', () => {
    const match = newMatch(3, 16);
    const games = playTo(match, Infinity);
    assert.equal(phaseOf(match.game), 'over');
    for (const game of [...games.toReversed(), ...games]) {
      match.goTo(game.moves);
      assert.deepEqual(tilesOf(match.game), tilesOf(game));
    }
    assert.deepEqual([match.canUndo, match.canRedo], [true, false]);
  });

  it('gives the same tile for the same move, and keeps the line until another is made', () => {
    const match = newMatch(5);
    const games = playTo(match, 60);
    match.goTo(30);
    match.play(match.journal.moveAt(30)!);
    assert.deepEqual([match.game, match.journal.last], [games[31], 60]);
    const other = DIRECTIONS.find(
      (way) => way !== match.journal.moveAt(31) && move(match.game, way),
    )!;
    assert.equal(match.movesEndedBy(other), 29);
    match.play(other);
    assert.equal(match.canRedo, false);
  });

  it('follows any run of play, undoing and restarts across its chapters', async () => {
    const nearChapterEnd = fc
      .tuple(fc.nat(2), fc.integer({ min: -2, max: 2 }))
      .map(([chapter, by]) => Math.max(0, chapter * CHAPTER_LENGTH + by));
    const property = fc.asyncProperty(
      fc.array(nearChapterEnd, { minLength: 5, maxLength: 5 }),
      async (targets) => {
        let match = newMatch(7);
        let line = [match.game];
        for (const [turn, target] of targets.entries()) {
          match.goTo(Math.min(target, match.game.moves));
          line = [...line.slice(0, match.game.moves), ...playTo(match, target + 1, turn)];
          const text = await saved(match);
          match = turn % 2 === 0 ? await restored(text) : match;
          line.forEach((game) =>
            assert.deepEqual(tilesOf(match.journal.gameAt(game.moves)), tilesOf(game)),
          );
        }
      },
    );
    await holds(4, property);
  });

  it('saves as little at move 50,000 as at move 1,000, and still goes back to the first', async () => {
    const match = newMatch(9);
    const [first] = playTo(match, 1000);
    const early = await saved(match);
    playTo(match, 50_000);
    const late = await saved(match);
    assert.ok(late.length < 1.2 * early.length, `${late.length} against ${early.length}`);
    assert.equal(disk.paths('history').length, 48);
    const again = await restored(late);
    again.goTo(0);
    assert.deepEqual(again.game, first);
  });

  it('keeps its moves in the snapshot while their file cannot be written', async () => {
    const match = newMatch(7);
    playTo(match, 2100);
    disk.refusesWrites = true;
    assert.equal((await restored(await saved(match))).journal.first, 0);
    disk.refusesWrites = false;
    assert.equal(JSON.parse(await saved(match)).open.length, 1);
  });

  it('loses only the moves up to a damaged file, and says so', async () => {
    const match = newMatch(7);
    playTo(match, 2100);
    const text = await saved(match);
    const [oldest] = disk.paths('history');
    disk.put(oldest, disk.text(oldest).replace('"moves":"', '"moves":"u'));
    const again = await restored(text);
    assert.deepEqual(
      [again.game, again.journal.first, disk.noticeKinds],
      [match.game, CHAPTER_LENGTH, ['historyLost']],
    );
  });

  it('is deleted only when no save mentions it, and a day has passed', async () => {
    const [kept, dropped] = [newMatch(7), newMatch(7)];
    [kept, dropped].forEach((match) => playTo(match, 1100));
    disk.put('shelf/2048-a-0.json', await saved(kept));
    await saved(dropped);
    await files.sweep();
    assert.equal(disk.paths('history').length, 2);
    disk.time += 2 * DAY_MS;
    await files.sweep();
    assert.deepEqual(
      disk.paths('history').map((path) => path.includes(kept.facts.id)),
      [true],
    );
  });
});
