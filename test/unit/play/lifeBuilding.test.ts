import assert from 'node:assert/strict';
import { GLIDER, rle } from '../../support/life';
import { RAIN } from '../../support/ruleFiles';
import { Computer } from '../../support/simulation/computer';
import {
  drawCell,
  exportAll,
  exportOfLife,
  importAll,
  statusOfLife,
} from '../../support/simulation/players';
import type { SimulatedWindow } from '../../support/simulation/window';

const SMALL_AREA = { x: '0', y: '0', width: '3', height: '3' };

describe('building in Life', () => {
  let computer: Computer;
  let window: SimulatedWindow;
  const send = (message: object) => window.send('life', message);
  const open = (text: string) => send({ type: 'open', text });
  const put = (file: string, text: string) =>
    computer.files.set(file, { bytes: Buffer.from(text), modifiedAt: 0 });

  /** Its place and its runs. */
  async function cells() {
    const { toolState } = window.lastTo('life', 'toolState');
    await send({ type: 'toolState', toolState: { ...toolState, selection: undefined } });
    const text = await exportOfLife(window);
    return `${/Pos=(\S+)/.exec(text)![1]} ${/^[^#x].*!$/m.exec(text)![0]}`;
  }

  async function reload() {
    await computer.wait(6000);
    window = await window.reload();
    await window.open('life.open');
  }

  beforeEach(async () => {
    computer = new Computer();
    window = await computer.openWindow();
    await window.open('life.open');
  });

  it('moves a selection, and steps one by itself, each as one edit', async () => {
    await open(rle('B3/S23', '$3o3$3o!'));
    await send({ type: 'stepArea', area: SMALL_AREA });
    assert.deepEqual([await cells(), statusOfLife(window).generation], ['0,0 bo$bo$bo2$3o!', '0']);
    await send({ type: 'move', area: SMALL_AREA, corner: { x: '4', y: '0' } });
    assert.equal(await cells(), '0,0 5bo$5bo$5bo2$3o!');
    await window.run('life.undo');
    await window.run('life.undo');
    assert.equal(await cells(), '0,1 3o3$3o!');
  });

  it('undoes and redoes after a restart', async () => {
    await open(rle('B3/S23', GLIDER));
    await drawCell(window, 9, 0);
    await window.run('life.step');
    await drawCell(window, 9, 9);
    await window.run('life.undo');
    await reload();
    const seen = [];
    for (const command of ['redo', 'undo', 'undo', 'undo']) {
      await window.run(`life.${command}`);
      seen.push(`${statusOfLife(window).population} at ${statusOfLife(window).generation}`);
    }
    assert.deepEqual(seen, ['6 at 1', '5 at 1', '6 at 0', '5 at 0']);
  });

  it('finds a rule beside its pattern before one in the folder of the setting', async () => {
    computer.settings.set('recess.life.rulesFolder', '/rules');
    put('/rules/rain.rule', RAIN.replace('stone', 'rock'));
    put('/patterns/Rain.rule', RAIN);
    const names = [];
    for (const file of ['/patterns/a.rle', '/elsewhere/a.rle']) {
      put(file, rle('Rain', 'A!'));
      await window.run('life.openPattern', file);
      names.push(statusOfLife(window).rule.legend.names[2]);
    }
    assert.deepEqual(names, ['stone', 'rock']);
  });

  it('names a missing rule, and keeps the world', async () => {
    await open(rle('B3/S23', GLIDER));
    await open(rle('Rain', 'A!'));
    assert.match(window.said.at(-1)!, /Put Rain\.rule beside the pattern/);
    assert.equal(statusOfLife(window).population, '5');
  });

  it('runs and goes back under a table whose file is gone, also on another computer', async () => {
    computer.settings.set('recess.life.rulesFolder', '/rules');
    put('/rules/Rain.rule', RAIN);
    await open(rle('Rain', 'A5$B!'));
    await drawCell(window, 2, 0);
    await window.run('life.step');
    computer.files.delete('/rules/Rain.rule');
    await reload();
    await window.run('life.step');
    assert.equal(await cells(), '0,2 A.A3$B!');

    const saves = await exportAll(window);
    window = await new Computer(2).openWindow();
    await importAll(window, saves);
    await window.open('life.open');
    await window.run('life.stepBack');
    assert.equal(await cells(), '0,1 A.A4$B!');
  });
});
