import assert from 'node:assert/strict';
import { Computer } from '../../support/simulation/computer';
import {
  drawCell,
  exportAll,
  importAll,
  play2048,
  view2048,
} from '../../support/simulation/players';

describe('the three games together', () => {
  it('load a game afresh after it failed to, and save the others meanwhile', async () => {
    const computer = new Computer();
    computer.failOnce.add('games-rogue-game.js');
    const window = await computer.openWindow();
    await window.open('2048.play');
    await window.open('rogue.play');
    await play2048(window, 3);
    await window.run('backToWork');
    assert.deepEqual(window.said, ['Error: games-rogue-game.js cannot be read.']);
    assert.equal(JSON.parse(computer.globalState.get('save.2048')!).snapshot.state.game.moves, 3);
    await window.open('rogue.play');
    assert.ok(window.lastTo('rogue', 'welcome'));
  });

  it("list today's dailies, and count the days in a row on which one was played, on any machine", async () => {
    const DAY_MS = 86_400_000;
    const computer = new Computer();
    let window = await computer.openWindow();
    const list = async (from = window) => {
      let rows: string[] = [];
      await from.run(
        'chooseGame',
        (items) => void (rows = items.slice(-3).map(({ detail }) => detail)),
      );
      return [/\d+ days?/.exec(from.placeholder)?.[0], ...rows];
    };
    const playDaily = async () => {
      await window.open('2048.daily');
      await play2048(window, 1);
      await computer.wait(500);
    };
    const passDays = async (days: number) => {
      computer.clock.setSystemTime(computer.clock.now + days * DAY_MS);
      window = await window.reload();
    };

    await window.open('rogue.daily');
    await computer.wait(500);
    assert.deepEqual((await list()).slice(0, 2), [undefined, 'Not played yet']);
    for (let day = 0; day < 35; day++) {
      await playDaily();
      await passDays(1);
    }
    assert.deepEqual(await list(), ['35 days', ...Array(3).fill('Not played yet')]);
    await playDaily();
    assert.match(
      String(await list()),
      /^36 days,Daily 2048 of 2027-02-03, score \d+.*,Not played yet,Not played yet$/,
    );

    const other = await new Computer(2, computer.clock.now).openWindow();
    await importAll(other, await exportAll(window));
    assert.equal((await list(other))[0], '36 days');
    await passDays(2);
    assert.equal((await list())[0], undefined);
    await playDaily();
    assert.equal((await list())[0], '1 day');
  });

  it('leave the key guard up when they are read ahead in the middle of play', async () => {
    const window = await new Computer().openWindow();
    await window.open('2048.play');
    for (let key = 0; key < 30; key++) {
      await window.run('2048.moveLeft');
      await window.computer.wait(100);
      assert.equal(window.contextKeys.get('recess.keyGuard'), '2048');
    }
  });

  it('count a game as played last on input, and not on focus', async () => {
    const window = await new Computer().openWindow();
    const playedLast = async () => {
      let label = '';
      await window.run('chooseGame', (items) => void (label = items[0].label));
      return label;
    };
    await window.open('life.open');
    await window.open('2048.play');
    await window.send('life', { type: 'focus', place: 'board', isByPointer: true });
    assert.equal(await playedLast(), '2048');
    await drawCell(window, 0, 0);
    assert.equal(await playedLast(), 'Life');
    await play2048(window, 1);
    assert.deepEqual([view2048(window).moves, await playedLast()], [1, '2048']);
  });
});
