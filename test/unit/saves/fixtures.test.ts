import { globSync } from 'glob';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { loadHeadless } from '../../../scripts/headless';
import { inProject } from '../../../scripts/project';
import { HistoryFiles } from '../../../src/host/games/2048/historyFiles';
import { Lessons } from '../../../src/host/games/2048/lessons';
import { RECORDS as RECORDS_2048, SAVE_KIND as KIND_2048 } from '../../../src/host/games/2048/save';
import { fromSaved, SAVE_KIND as KIND_LIFE } from '../../../src/host/games/life/save';
import { SoupBook } from '../../../src/host/games/life/search/soupBook';
import { runHistoryOf } from '../../../src/host/games/rogue/runHistory';
import { RECORDS as RUNS, SAVE_KIND as KIND_ROGUE } from '../../../src/host/games/rogue/save';
import { importFiles } from '../../../src/host/saves/transfer/archive';
import { readExportedSaves } from '../../../src/host/saves/transfer/exportedSaves';
import { Records } from '../../../src/host/saves/records/records';
import type { Storage } from '../../../src/host/saves/store/storage';
import { unpack } from '../../../src/workers/archive/zip';
import { MemoryDisk } from '../../support/memoryStorage';
import { advisor, playOut } from '../../support/roguePlayers';

const FOLDER = inProject('test/fixtures/saves');

/** How the games stood when the files were written. */
const VERSION_2 = {
  score: 54_212,
  best: ['2048.4', undefined],
  hero: 66,
  runs: 1,
  named: ['Stage one'],
};

function storageOf(name: string) {
  const disk = new MemoryDisk();
  const cwd = path.join(FOLDER, name);
  for (const file of globSync('*/*', { cwd, posix: true })) {
    disk.files.set(file, { bytes: readFileSync(path.join(cwd, file)), modifiedAt: 0 });
  }
  return { ...disk.openWindow(), report: (notice) => assert.fail(JSON.stringify(notice)) };
}

async function assertWhole(storage: Storage, expected: typeof VERSION_2) {
  const { current: saved2048 } = await readExportedSaves(storage, KIND_2048);
  const { game, journal } = await new HistoryFiles(storage).toMatch(saved2048!.state);
  assert.equal(game.score, expected.score);
  assert.equal(journal.first, 0);
  assert.deepEqual(journal.gameAt(game.moves).board, game.board);

  const { now } = fromSaved((await readExportedSaves(storage, KIND_LIFE)).current!);
  const world = await loadHeadless().life.open(now.bytes);
  assert.deepEqual([world.generation, world.population], [3n, 143n]);

  const { current, shelved } = await readExportedSaves(storage, KIND_ROGUE);
  assert.equal(current!.state.run.hero.hitPoints, expected.hero);
  assert.equal(playOut(current!.state.run, advisor).at(-1)!.scene.kind, 'ended');
  assert.deepEqual(
    shelved.map(({ label }) => label.name),
    expected.named,
  );

  const [records, runs] = [RECORDS_2048, RUNS].map((format) => new Records(storage, format));
  for (const each of [records, runs]) {
    await each.refresh();
    each.dispose();
  }
  const [table, best] = expected.best as [string, number | undefined];
  assert.equal(records.tally(table, best === undefined).score, best ?? expected.score);
  assert.equal(runHistoryOf(runs, [], 'classic').finishedRuns.length, expected.runs);
}

describe('the real saves among the fixtures', () => {
  it("of 2048's lessons open whole", async () => {
    const lessons = new Lessons(storageOf('lessons-1'));
    await lessons.refresh();
    lessons.dispose();
    const { games, habits, duePuzzles } = lessons.progress;
    assert.deepEqual(
      [games, habits[0], duePuzzles],
      [
        [{ accuracy: 0.484, isAssisted: false }],
        { habit: 'risksLosing', count: 2, pointsAGame: 100 },
        2,
      ],
    );
  });

  it('of a soup search open whole', async () => {
    const book = new SoupBook(storageOf('soups-1'));
    await book.refresh();
    book.dispose();
    const { soups, objects, kinds } = book.searchOf('B3/S23')!.tally;
    const finds = book.findsUnder('B3/S23');
    assert.deepEqual(
      [soups, objects, kinds[0], finds.length],
      [1000, 21_457, ['xp2_7', 6123, 0], 7],
    );
    assert.deepEqual(
      [finds[0].apgcode, finds[0].seed, finds[0].soup],
      ['xq4_27deee6', 'recess', 484],
    );
  });

  it('of version 2 open whole', () => assertWhole(storageOf('version-2'), VERSION_2));

  it('of an export open whole', async () => {
    const file = readFileSync(path.join(FOLDER, 'export-1.zip'));
    const checker = {
      exportTo: assert.fail,
      readImport: (archive: Storage) => assertWhole(archive, VERSION_2).then(() => async () => 1),
    };
    assert.equal(await importFiles(await unpack(new Blob([file])), [checker]), 1);
  });

  it('include the version that each game writes today', () => {
    for (const { game, version } of [KIND_2048, KIND_LIFE, KIND_ROGUE]) {
      assert.ok(globSync(`version-${version}/current/${game}-*`, { cwd: FOLDER }).length > 0, game);
    }
  });
});
