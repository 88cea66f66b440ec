import { unzipSync, zipSync } from 'fflate';
import assert from 'node:assert/strict';
import { RECORDS } from '../../../src/host/games/2048/save';
import { exportFiles, importFiles } from '../../../src/host/saves/transfer/archive';
import { Records } from '../../../src/host/saves/records/records';
import { GameTransfer } from '../../../src/host/saves/transfer/gameTransfer';
import { checkArchiveSize } from '../../../src/protocol/archive';
import { pack, unpack } from '../../../src/workers/archive/zip';
import { MemoryDisk } from '../../support/memoryStorage';
import { closeWindows, MOMENTS, openWindow, RUNS } from '../../support/toyGame';

const opened: Records[] = [];

async function machine(name: string, base = MOMENTS) {
  const kind = { ...base, folders: ['history'] };
  const disk = new MemoryDisk();
  const window = await openWindow(disk, kind, base === MOMENTS);
  const storage = { ...disk.openWindow(), installationId: name };
  const records = new Records(storage, RECORDS);
  opened.push(records);
  const parts = [records, new GameTransfer(window.saves)];
  return {
    ...window,
    disk,
    records,
    export: async () => pack(await exportFiles(parts)),
    import: async (bytes: Uint8Array) => importFiles(await unpack(new Blob([bytes])), parts),
    async score(id: string, score: number) {
      const game = { table: 't', isAssisted: false, stands: true, startedAt: score, peak: 2 };
      records.report(id, { ...game, score });
      await records.flush();
    },
    totals: () => [records.tally('t', false).games, records.tally('t', false).score],
  };
}

function closeAll() {
  closeWindows();
  opened.splice(0).forEach((records) => records.dispose());
}

describe('Export All and Import All', () => {
  afterEach(closeAll);

  async function played(base = MOMENTS) {
    const home = await machine('home', base);
    await home.play('old');
    await home.startAgain();
    await home.play('ab');
    await home.saves.saveAs('named');
    await home.play('c');
    await home.score('one', 900);
    home.disk.put('history/moves-1.json', 'moves');
    home.disk.put('history/.DS_Store', '');
    return home;
  }

  it('move every save, with bulk, files and records, and keep what they replace', async () => {
    const [home, work] = [await played(), await machine('work')];
    await work.play('xyz');
    await work.score('two', 100);
    const file = await home.export();

    assert.equal(await work.import(file), 3);
    assert.equal(work.moves(), 'abc');
    assert.deepEqual((await work.shelf()).sort(), ['ab', 'old', 'xyz']);
    assert.equal(work.disk.text('history/moves-1.json'), 'moves');
    assert.deepEqual(work.totals(), [2, 900]);
    assert.ok(await work.saves.load((await work.saves.listShelf()).find(({ name }) => name)!));
    assert.equal(work.moves(), 'ab');
  });

  it('add nothing the second time, or on the machine that exported', async () => {
    const [home, work] = [await played(), await machine('work')];
    const file = await home.export();
    await work.import(file);
    assert.deepEqual([await work.import(file), await home.import(file)], [0, 0]);
    assert.deepEqual([work.totals(), (await work.shelf()).length], [[1, 900], 2]);
  });

  it('push no save off a full shelf', async () => {
    const [home, work] = [await played(), await machine('work')];
    for (let game = 0; game < 20; game++) {
      await work.play('w');
      await work.startAgain();
    }
    await work.play('unfinished');
    await work.import(await home.export());
    const names = (await work.saves.listShelf()).flatMap(({ name }) => name ?? []);
    assert.deepEqual([(await work.shelf()).length, names.sort()], [23, ['named']]);
  });

  it('export replaced work that storage has refused', async () => {
    const [home, work] = [await played(), await machine('work')];
    home.disk.refusesWrites = true;
    await home.startAgain();
    await work.import(await home.export());
    assert.deepEqual((await work.shelf()).sort(), ['ab', 'abc', 'old']);
  });

  it('take back no turn of a run', async () => {
    const home = await played(RUNS);
    const file = await home.export();
    await home.play('de');
    await home.startAgain();
    assert.equal(await home.import(file), 0);
    assert.deepEqual([...new Set(await home.shelf())].sort(), ['abcde', 'old']);
  });

  it('take a file that was unpacked and zipped again', async () => {
    const entries = Object.entries(unzipSync(await (await played()).export()));
    const inFolder = entries.map(([path, bytes]) => [`saves/${path}`, bytes]);
    const junk = { '__MACOSX/saves/._recess.json': Buffer.from('junk') };
    const file = zipSync({ ...junk, ...Object.fromEntries(inFolder) });
    assert.equal(await (await machine('work')).import(file), 3);
  });

  it('refuse a foreign zip from its index, and a huge one from its size, without reading them', async () => {
    const file = new Blob([zipSync({ 'photo.jpg': new Uint8Array(100) })]);
    file.arrayBuffer = () => assert.fail('It was read whole.');
    await assert.rejects(unpack(file), /not written by Export All/);
    assert.throws(() => checkArchiveSize(1500 * 2 ** 20), /more than 1,?024 MB/);
  });

  it('name what is wrong with a file, and then change nothing', async () => {
    const [home, work] = [await played(), await machine('work')];
    const file = await home.export();
    const entries = unzipSync(file);
    const bulk = Object.keys(entries).find((path) => path.endsWith('.bulk'))!;
    const withIndex = (index: object) =>
      zipSync({ ...entries, 'recess.json': Buffer.from(JSON.stringify(index)) });
    const newer = await machine('newer', { ...RUNS, version: 2 });

    for (const [bad, cause] of [
      [Buffer.from('x = 1, y = 1'), /not a zip file/],
      [file.slice(0, -40), /cut short/],
      [zipSync({ 'a.txt': Buffer.from('a') }), /not written by Export All/],
      [zipSync({ ...entries, [bulk]: Buffer.from('b') }), /\.bulk is missing or damaged/],
      [withIndex({ version: 1, files: { '../outside.json': 0 } }), /not written by Export All/],
      [withIndex({ version: 2 }), /newer version/],
      [await newer.export(), /newer version/],
    ] as const) {
      await assert.rejects(work.import(bad), cause);
    }
    assert.deepEqual([work.disk.files.size, work.totals()], [0, [0, 0]]);
  });
});

describe('records under Settings Sync', () => {
  afterEach(closeAll);

  it('never go down when their key is overwritten, and come to rest', async () => {
    const [home, work] = [await machine('home'), await machine('work')];
    const sync = async (from: typeof home, to: typeof home) => {
      to.disk.state.set('save.records', from.disk.state.get('save.records')!);
      await to.records.refresh();
      await to.records.flush();
    };
    await home.score('one', 900);
    await work.score('two', 100);
    const stale = work.disk.state.get('save.records')!;

    await sync(work, home);
    await sync(home, work);
    assert.deepEqual(
      [home.totals(), work.totals()],
      [
        [2, 900],
        [2, 900],
      ],
    );
    await sync(work, home);
    assert.equal(home.disk.state.get('save.records'), work.disk.state.get('save.records'));

    work.disk.state.set('save.records', stale);
    const restarted = new Records(work.disk.openWindow(), RECORDS);
    opened.push(restarted);
    await restarted.refresh();
    assert.equal(restarted.tally('t', false).score, 900);
  });
});
