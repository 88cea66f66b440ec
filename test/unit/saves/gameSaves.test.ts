import fc from 'fast-check';
import assert from 'node:assert/strict';
import { StateQueue } from '../../../src/host/saves/store/stateQueue';
import { eventually } from '../../support/eventually';
import { MemoryDisk } from '../../support/memoryStorage';
import { seeded } from '../../support/seeded';
import { closeWindows, MOMENTS, openWindow, RUNS } from '../../support/toyGame';

const DAY_MS = 24 * 60 * 60 * 1000;

describe('saves', () => {
  let disk: MemoryDisk;
  const afterRestart = async (hasBulk = false) =>
    (await openWindow(disk, MOMENTS, hasBulk)).moves();
  const newestFile = (ending: string) =>
    disk.paths('current').findLast((path) => path.endsWith(ending))!;

  beforeEach(() => (disk = new MemoryDisk()));
  afterEach(closeWindows);

  it('are written soon after an action, unasked, and many actions make one write', async () => {
    const { game, saves } = await openWindow(disk);
    for (const moves of ['a', 'ab', 'abc']) {
      game.state = { id: 0, moves };
      saves.noteAction();
    }
    await eventually(() => assert.match(disk.state.get('save.toy')!, /abc/));
    assert.deepEqual(disk.paths('current'), ['current/toy-w1-1.json']);
  });

  it('keep two files a window, and do not pile up over restarts', async () => {
    for (let restart = 0; restart < 40; restart++) {
      await (await openWindow(disk, MOMENTS, true)).play('abc');
    }
    assert.equal(await afterRestart(true), 'abc'.repeat(40));
    assert.equal(disk.files.size, 8);
    assert.deepEqual(disk.notices, []);
  });

  it('repair a lost globalState write from the files, and manage without the files', async () => {
    const window = await openWindow(disk);
    await window.play('a');
    const stale = disk.state.get('save.toy')!;
    await window.play('b');
    disk.state.set('save.toy', stale);
    assert.equal(await afterRestart(), 'ab');
    disk.files.clear();
    assert.equal(await afterRestart(), 'ab');
  });

  it('trust actions over a clock that was set back', async () => {
    await (await openWindow(disk)).play('a');
    disk.time -= 500_000;
    await (await openWindow(disk)).play('b');
    assert.equal(await afterRestart(), 'ab');
  });

  for (const [damage, spoil] of Object.entries({
    truncated: (text: string) => text.slice(0, 40),
    garbled: (text: string) => text.replace('"ab"', '"xy"'),
    empty: () => '',
  })) {
    it(`set a ${damage} file aside untouched, and use the one before`, async () => {
      await (await openWindow(disk)).play('ab');
      const path = newestFile('.json');
      const spoiled = spoil(disk.text(path));
      disk.put(path, spoiled);
      disk.state.clear();
      assert.equal(await afterRestart(), 'a');
      assert.deepEqual(
        disk.paths('damaged').map((kept) => disk.text(kept)),
        [spoiled],
      );
      assert.deepEqual(disk.noticeKinds, ['damaged']);
    });
  }

  it('set a garbled globalState aside, and use the files', async () => {
    await (await openWindow(disk)).play('ab');
    disk.state.set('save.toy', '{"what":1}');
    assert.equal(await afterRestart(), 'ab');
    assert.equal(disk.text(disk.paths('damaged')[0]), '{"what":1}');
    assert.match(disk.state.get('save.toy')!, /"ab"/);
  });

  it('fall back when the bulk is damaged', async () => {
    await (await openWindow(disk, MOMENTS, true)).play('ab');
    disk.put(newestFile('.bulk'), 'noise');
    assert.equal(await afterRestart(true), 'a');
    assert.deepEqual(disk.noticeKinds, ['damaged']);
  });

  it('use the copy in globalState, and its bulk, when the files are damaged days later', async () => {
    await (await openWindow(disk, MOMENTS, true)).play('ab');
    disk
      .paths('current')
      .filter((path) => path.endsWith('.json'))
      .forEach((path) => disk.put(path, '{"ver'));
    for (let day = 0; day < 2; day++) {
      disk.time += 2 * DAY_MS;
      assert.equal(await afterRestart(true), 'ab');
    }
  });

  it('leave alone a file that another window is still writing', async () => {
    disk.files.set('current/toy-w9-1.json', { bytes: Buffer.from('{"ver'), modifiedAt: disk.time });
    await openWindow(disk);
    assert.deepEqual([disk.paths('current').length, disk.notices], [1, []]);
  });

  it('leave the saves of a newer version where they are, while play goes on', async () => {
    await (await openWindow(disk, { ...MOMENTS, version: 2 })).play('new');
    const before = [disk.state.get('save.toy'), ...disk.paths('current')];
    await (await openWindow(disk)).play('old');
    assert.equal(await afterRestart(), 'old');
    assert.deepEqual([disk.state.get('save.toy'), ...disk.paths('current').slice(0, 2)], before);
    assert.deepEqual(disk.noticeKinds, ['newer']);
  });

  it('delete bulk that nothing points to only after a day', async () => {
    disk.files.set('current/toy-w9-1.bulk', { bytes: Buffer.from('x'), modifiedAt: disk.time });
    await openWindow(disk);
    assert.equal(disk.files.size, 1);
    disk.time += DAY_MS;
    await openWindow(disk);
    assert.equal(disk.files.size, 0);
  });

  it('report refused writes, and catch up on everything when they work again', async () => {
    const window = await openWindow(disk);
    await window.play('a');
    disk.refusesWrites = true;
    await window.play('b');
    await window.startAgain();
    await window.play('c');
    disk.refusesWrites = false;
    assert.ok(await window.saves.flush());
    assert.deepEqual([await afterRestart(), await window.shelf()], ['c', ['ab']]);
    assert.deepEqual(disk.noticeKinds, ['writeFailed', 'writeRecovered']);
  });

  describe('in two windows', () => {
    it('hand a game back and forth without a fork', async () => {
      const [first, second] = [await openWindow(disk), await openWindow(disk)];
      for (const [window, move] of [
        [first, 'a'],
        [second, 'b'],
        [first, 'c'],
      ] as const) {
        await window.saves.refresh();
        await window.play(move);
      }
      assert.deepEqual(
        [first.saves.isChangedElsewhere(), second.saves.isChangedElsewhere()],
        [false, true],
      );
      assert.deepEqual([await afterRestart(), await first.shelf(), disk.notices], ['abc', [], []]);
    });

    it('go on with the newest line, and shelve the other once', async () => {
      await (await openWindow(disk, MOMENTS, true)).play('a');
      const [first, second] = [
        await openWindow(disk, MOMENTS, true),
        await openWindow(disk, MOMENTS, true),
      ];
      await first.play('b');
      await second.play('c');
      await second.saves.refresh();
      await first.saves.refresh();
      assert.deepEqual([first.moves(), second.moves(), await first.shelf()], ['ac', 'ac', ['ab']]);
      assert.deepEqual(disk.noticeKinds, ['overlapped']);
    });

    it('keep one entry for keys pressed at once, however long that goes on', async () => {
      const windows = [await openWindow(disk), await openWindow(disk)];
      for (let round = 0; round < 60; round++) {
        await windows[0].play('a');
        await windows[1].play('b');
        await Promise.all(windows.map(({ saves }) => saves.refresh()));
      }
      assert.deepEqual(await windows[0].shelf(), [`${'b'.repeat(59)}a`]);
    });

    it('keep for good each line that was played apart', async () => {
      const windows = [await openWindow(disk), await openWindow(disk)];
      for (let round = 0; round < 25; round++) {
        await windows[0].play('a'.repeat(10));
        await windows[1].play('b'.repeat(10));
        await windows[0].saves.refresh();
      }
      assert.deepEqual([(await windows[0].shelf()).length, disk.noticeKinds], [25, ['forked']]);
    });

    it('never fork over a clock alone', async () => {
      const first = await openWindow(disk);
      await first.play('a');
      await (await openWindow(disk)).play('b');
      first.saves.noteProgress();
      await first.saves.refresh();
      assert.deepEqual([first.moves(), await first.shelf()], ['ab', []]);
    });

    it('let a window that only looks write nothing over the one that plays', async () => {
      const player = await openWindow(disk);
      await player.play('a');
      const onlooker = await openWindow(disk);
      onlooker.saves.noteProgress();
      await onlooker.saves.flush();
      assert.equal(player.saves.isChangedElsewhere(), false);
    });

    it('lose no stretch of play, in any order of play, focus, lost writes and restarts', async () => {
      const step = fc.tuple(
        fc.nat(2),
        fc.constantFrom('play', 'play', 'focus', 'restart', 'new', 'lose'),
      );
      const property = fc.asyncProperty(
        fc.array(step, { minLength: 10, maxLength: 25 }),
        async (steps) => {
          disk = new MemoryDisk();
          const windows = [await openWindow(disk), await openWindow(disk), await openWindow(disk)];
          const played: string[] = [];
          for (const [index, action] of steps) {
            if (action === 'play') {
              played.push(String.fromCharCode(97 + played.length));
              await windows[index].play(played.at(-1)!, 20);
            } else if (action === 'restart') {
              windows[index] = await openWindow(disk);
            } else if (action === 'lose') {
              disk.state.clear();
            } else {
              await (action === 'focus'
                ? windows[index].saves.refresh()
                : windows[index].startAgain());
            }
          }
          const last = await openWindow(disk);
          const kept = [last.moves(), ...(await last.shelf())].join();
          assert.deepEqual(
            played.filter((move) => !kept.includes(move)),
            [],
          );
        },
      );
      await fc.assert(property, seeded(300));
    });
  });

  describe('on the shelf', () => {
    it('keep a substantial game through any number of short ones, and of those the longest', async () => {
      const window = await openWindow(disk);
      for (const moves of ['long game', 'some', ...'abcdefghijklmnopqrstuvwxy']) {
        await window.play(moves);
        await window.startAgain();
      }
      assert.equal((await window.shelf()).join(''), 'yxwvutsrqponmlkjihgsomelong game');
    });

    it('keep the newest 20 short games and every named one, but no unplayed game', async () => {
      const window = await openWindow(disk);
      await window.play('!');
      await window.saves.saveAs('<b>mine</b>');
      for (const move of 'abcdefghijklmnopqrstuvwxy') {
        await window.startAgain();
        await window.startAgain();
        await window.play(move);
      }
      assert.equal((await window.shelf()).join(''), 'xwvutsrqponmlkjihgfe!');
    });

    it('swap places with the game in progress, except that a named save stays', async () => {
      const window = await openWindow(disk, MOMENTS, true);
      await window.play('a');
      await window.saves.saveAs('early');
      await window.play('b');
      await window.saves.load((await window.saves.listShelf())[0]);
      assert.deepEqual([window.moves(), await window.shelf()], ['a', ['ab', 'a']]);
      await window.play('c');
      await window.saves.load((await window.saves.listShelf())[0]);
      assert.deepEqual([window.moves(), await window.shelf()], ['ab', ['ac', 'a']]);
    });

    it('go on saving past a file that is locked', async () => {
      const window = await openWindow(disk);
      for (const move of 'abc') {
        await window.play(move);
        await window.startAgain();
        disk.locked.add(disk.paths('shelf')[0]);
      }
      await window.play('d');
      assert.deepEqual([await afterRestart(), await window.shelf()], ['d', ['c', 'b']]);
      assert.deepEqual([disk.paths('shelf').length, disk.noticeKinds], [3, ['unreadable']]);
    });

    it('pass a name on without losing the save that had it', async () => {
      const window = await openWindow(disk);
      for (const move of ['', 'a', 'b']) {
        await window.play(move);
        await window.saves.saveAs('same');
      }
      const names = (await window.saves.listShelf()).map(
        ({ name, state }) => `${name}:${state.moves}`,
      );
      assert.deepEqual(names.sort(), ['same:ab', 'undefined:', 'undefined:a']);
    });

    it('resume a run at its furthest turn, whenever it was named', async () => {
      const window = await openWindow(disk, RUNS);
      await window.play('a');
      await window.saves.saveAs('run');
      await window.play('b');
      await window.saves.load((await window.saves.listShelf())[0]);
      assert.equal(window.moves(), 'ab');

      await window.play('c');
      await window.startAgain();
      await window.saves.load((await window.saves.listShelf()).find(({ name }) => name)!);
      assert.equal(window.moves(), 'abc');
    });
  });

  it('never overlap writes to globalState, and skip values that were overtaken', async () => {
    const written: unknown[] = [];
    let inFlight = 0;
    const queue = new StateQueue({
      get: () => undefined,
      async update(key, value) {
        assert.equal(inFlight++, 0);
        await new Promise(setImmediate);
        written.push(`${key}${value}`);
        inFlight--;
      },
    });
    await Promise.all([queue.update('a', 1), queue.update('b', 1), queue.update('a', 2)]);
    assert.deepEqual(written, ['a2', 'b1']);
  });
});
