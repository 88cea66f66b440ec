import assert from 'node:assert/strict';
import { Computer } from '../../support/simulation/computer';
import { drawCell, play2048, view2048 } from '../../support/simulation/players';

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
    assert.equal(window.lastTo('rogue', 'view').view.run.stage, 1);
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
