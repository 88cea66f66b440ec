import assert from 'node:assert/strict';
import { GUN } from '../../support/life';
import { Computer } from '../../support/simulation/computer';
import {
  drawCell,
  exportAll,
  exportOfLife,
  importAll,
  statusOfLife,
} from '../../support/simulation/players';
import type { SimulatedWindow } from '../../support/simulation/window';

const MEGABYTE = 2 ** 20;
const CREDITED_GUN = `#N Gun\n#O Bill Gosper\nx = 36, y = 9\n${GUN}`;
const areaOf = (...sides: number[]) =>
  Object.fromEntries(['x', 'y', 'width', 'height'].map((name, at) => [name, String(sides[at])]));

describe('playing Life', () => {
  let computer: Computer;
  let window: SimulatedWindow;
  const send = (message: object) => window.send('life', message);
  const select = (selection: object) =>
    send({
      type: 'toolState',
      toolState: { ...window.lastTo('life', 'toolState').toolState, selection },
    });
  const lookAt = (cellSize: number) =>
    send({
      type: 'viewport',
      viewport: { x: '0', y: '0', scale: 0, columns: 8, rows: 8 },
      camera: { x: '0', y: '0', withinX: 0, withinY: 0, cellSize },
    });

  async function stateAt(x: number, y: number) {
    await send({ type: 'readCell', cell: { x: String(x), y: String(y) } });
    return window.lastTo('life', 'cell').state;
  }

  async function reload() {
    window = await window.reload();
    await window.open('life.open');
  }

  beforeEach(async () => {
    computer = new Computer();
    window = await computer.openWindow();
    await window.open('life.open');
  });
  afterEach(() =>
    assert.deepEqual(
      window.said.filter((text) => /^Error|damaged/.test(text)),
      [],
    ),
  );

  describe('in a soup of 4096 cells a side, on a disk that takes seconds to write it', () => {
    beforeEach(async () => {
      await send({ type: 'open', text: 'x = 0, y = 0\n!' });
      await send({ type: 'fill', area: areaOf(0, 0, 4096, 4096), density: 0.5, state: 1 });
      await computer.wait(500);
      computer.writeMsOf = (bytes) => (bytes.length > MEGABYTE ? 5000 : 0);
    });

    it('has each edit on disk within a second, also while the world is being written', async () => {
      await drawCell(window, -5, -5);
      await computer.wait(2000);
      await window.run('life.step');
      await drawCell(window, -9, -9);
      const area = areaOf(8, 8, 16, 16);
      await send({ type: 'fill', area, density: 0.5, state: 1 });
      await select(area);
      const filled = await exportOfLife(window);
      await computer.wait(300);
      await reload();
      await select(area);
      assert.deepEqual([await stateAt(-9, -9), await exportOfLife(window)], [1, filled]);
      await window.run('life.rewind');
      assert.equal(statusOfLife(window).generation, '0');
    });

    it('writes the world afresh soon after, and leaves no file behind', async () => {
      for (let stroke = 1; stroke <= 4; stroke++) {
        await drawCell(window, -3 * stroke, -5);
        await computer.wait(7000);
      }
      await lookAt(8);
      await computer.wait(3000);
      assert.deepEqual(JSON.parse(computer.globalState.get('save.life')!).snapshot.state.edits, []);
      assert.equal([...computer.files.keys()].filter((file) => file.endsWith('.bulk')).length, 1);
      await reload();
      assert.equal(await stateAt(-12, -5), 1);
    });
  });

  it('imports a world once, however often, and whatever has become of it since', async () => {
    const other = await new Computer(2).openWindow();
    await other.open('life.open');
    await drawCell(other, 0, 20);
    const file = await exportAll(other);
    await drawCell(window, 3, 20);
    assert.match(await importAll(window, file), /imported: 1/);
    for (const meanwhile of [() => lookAt(3), () => window.run('life.step')]) {
      await meanwhile();
      assert.match(await importAll(window, file), /no save that is not here already/);
    }
    await window.run('life.reset');
    await importAll(window, file);
    // It goes on from where it was left here, and only the world that it first replaced is listed.
    assert.deepEqual(
      [statusOfLife(window).generation, (await window.savedGames()).length],
      ['1', 1],
    );
  });

  it('credits an author with their own pattern alone', async () => {
    await send({ type: 'open', text: CREDITED_GUN });
    await window.run('life.step');
    assert.match(await exportOfLife(window), /#N Gun\n#O Bill Gosper\n/);
    await send({
      type: 'line',
      line: { from: { x: '0', y: '50' }, to: { x: '60', y: '50' } },
      state: 1,
    });
    assert.match(await exportOfLife(window), /#N Gun\n#C Edited from a pattern by Bill Gosper\nx/);
    await send({ type: 'clear', area: areaOf(-9, -9, 60, 30), part: 'inside' });
    assert.doesNotMatch(await exportOfLife(window), /Gun|Gosper/);
    await window.run('life.undo');
    assert.match(await exportOfLife(window), /Gosper/);
  });

  it('keeps a name that the user gave, through edits and a reload', async () => {
    await send({ type: 'open', text: CREDITED_GUN });
    await send({ type: 'rename', name: ' My\ngun ', author: 'Me' });
    await send({ type: 'clear', area: areaOf(0, 0, 30, 30), part: 'inside' });
    await computer.wait(300);
    await reload();
    assert.match(await exportOfLife(window), /#N My gun\n#O Me\n/);
  });

  it('exports the selection, and plaintext only under B3/S23', async () => {
    const formatsOffered = async () => {
      let labels = [];
      await window.run(
        'life.exportPattern',
        (formats) => void (labels = formats.map(({ label }) => label)),
      );
      return labels;
    };
    assert.deepEqual(await formatsOffered(), ['RLE', 'Plaintext', 'Macrocell']);
    await send({ type: 'open', text: CREDITED_GUN });
    await select(areaOf(0, 0, 4, 9));
    assert.equal(
      await exportOfLife(window),
      '#CXRLE Pos=0,4\nx = 2, y = 2, rule = B3/S23\n2o$2o!\n',
    );
    for (const rule of ['B36/S23', 'B3/S23:T99,99']) {
      await send({ type: 'rule', rule });
      assert.deepEqual(await formatsOffered(), ['RLE', 'Macrocell']);
    }
  });

  it('rewinds to the view of the start, unless the user has zoomed in', async () => {
    for (const [later, expected] of [
      [0.01, 8],
      [20, undefined],
    ]) {
      await lookAt(8);
      await window.run('life.goToGeneration', '1.5e3');
      await computer.wait(100);
      assert.match(await exportOfLife(window), /Gen=1500\n/);
      await lookAt(later!);
      window.pages.get('life')!.last.delete('camera');
      await window.run('life.rewind');
      assert.equal(window.lastTo('life', 'camera')?.camera.cellSize, expected);
    }
  });

  it("gives a pattern's name only where VS Code reads no Markdown", async () => {
    const name = '[x](https://example.org) ![](https://example.org/a.png) *b*';
    await send({ type: 'open', text: `#N ${name}\n2o!` });
    await window.run('saveGame', 'mine');
    for (const command of ['chooseGame', 'loadGame']) {
      let items = [];
      await window.run(command, (offered) => void (items = offered));
      assert.ok(items.some(({ label }) => label.includes(name)));
      assert.doesNotMatch(
        items.map(({ description, detail }) => description + detail).join(),
        /example/,
      );
    }
  });
});
