import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { eventually } from '../support/eventually';
import { GLIDER, rle } from '../support/life';
import { LifePanel } from './support/lifePanel';
import { pickFromMenu } from './support/panels';
import { sharedWorkbench } from './support/suites';

describe("Life's laboratory", () => {
  const workbench = sharedWorkbench();
  const life = new LifePanel(workbench);
  const bar = (name: string) => life.frame.getByRole('toolbar', { name });

  async function fromLibrary(query: string, key = 'Enter') {
    await workbench.press('l');
    await life.frame.getByRole('combobox', { name: 'Search patterns' }).fill(query);
    await workbench.press(key);
  }

  async function closeDialog() {
    await workbench.press('Escape');
    await life.frame.locator('dialog').waitFor({ state: 'detached' });
  }

  async function drawRow() {
    await life.drag('left', [-38, 2], [2, 2], [34, 2]);
    await life.hasPopulation(10);
  }

  beforeEach(async () => {
    await workbench.openNotes();
    await life.showEmpty();
  });

  it('floats a paste, turns it, and lands it where it is put', async () => {
    await life.float('3o$o!');
    await life.hasPopulation(0);
    await workbench.press('.');
    await life.shows('2 wide, 3 high');
    await life.click(-80, -80);
    await life.hasPopulation(4);
    await life.copies('2o$bo$bo!');

    await life.float('o!');
    await workbench.press('Escape');
    await bar('Paste').waitFor({ state: 'detached' });
    await life.hasPopulation(4);
  });

  it('selects by dragging, flips, cuts and clears', async () => {
    await life.float('2o$bo$bo!');
    await life.click(-80, -80);
    await life.hasPopulation(4);
    await life.click(82, 82);
    await life.takeSelectTool();
    await life.shows('Drag to select');
    await life.drag('left', [-120, -120], [-40, -40]);
    await bar('Selection').waitFor();
    await life.button('Flip Left to Right').click();
    await life.copies('2o$o$o!', 'ControlOrMeta+x');
    await life.hasPopulation(1);
    await workbench.press('ControlOrMeta+z');
    await life.hasPopulation(5);
    await workbench.press('Shift+Delete');
    await life.hasPopulation(4);
    await workbench.press('ControlOrMeta+a', 'Delete');
    await life.hasPopulation(0);
    await workbench.press('Escape');
    await bar('Selection').waitFor({ state: 'detached' });
  });

  it('selects and fills by keyboard alone', async () => {
    await workbench.press('s', 'Shift+ArrowRight', 'Shift+ArrowRight', 'Shift+ArrowDown');
    await life.shows('3 wide, 2 high');
    await workbench.press('Shift+R');
    await life.frame.getByLabel('Density').fill('0');
    await workbench.press('Enter');
    await life.shows('from 1 to 100');
    await life.frame.getByLabel('Density').fill('100%');
    await workbench.press('Enter');
    await life.hasPopulation(6);
    await workbench.press('Escape', 'd');
    await life.shows('Drag to draw');
  });

  it('steps back, rewinds, and undoes across edits and runs after being hidden', async () => {
    await drawRow();
    await workbench.press('g');
    await workbench.answer('+3');
    await life.isAt(3);
    await life.find();
    await life.click(122, 122);
    await life.hasPopulation(41);

    await workbench.run('recess.backToWork');
    await life.show();
    await workbench.press('p', 'p');
    await life.isAt(1);
    await life.hasPopulation(24);
    const undoings = [
      [3, 41],
      [3, 40],
      [0, 10],
      [0, 0],
    ];
    for (const [generation, population] of undoings) {
      await workbench.press('ControlOrMeta+z');
      await life.hasPopulation(population);
      await life.isAt(generation);
    }
    await workbench.press('ControlOrMeta+y', 'ControlOrMeta+Shift+z');
    await life.isAt(3);
    await workbench.press('Home');
    await life.hasPopulation(10);
    await life.isAt(0);
  });

  it('asks before a paste is clipped, or run under another rule', async () => {
    await drawRow();
    await life.float(rle('B3/S23', '300o!'));
    await workbench.press('Enter');
    await life.button('Use the Unbounded Plane').click();
    await life.shows('Unbounded');
    await life.hasPopulation(300);
    await workbench.press('b');
    await life.frame.locator('label', { hasText: 'Rule' }).locator('input:focus').waitFor();
    await workbench.press('Escape');
    await life.frame.getByRole('dialog').waitFor({ state: 'detached' });
    await workbench.press('ControlOrMeta+z');
    await life.hasPopulation(10);

    await life.float(rle('HighLife', GLIDER));
    await workbench.press('Shift+ArrowUp', 'Enter');
    await life.shows('written for B36/S23');
    await life.button('Change the Rule').click();
    await life.shows(/· B36\/S23/);
  });

  it('draws in a picked state, and shows the coordinates under the pointer', async () => {
    await life.open(rle('LifeHistory', 'A!'));
    await life.frame.getByRole('combobox', { name: 'State to draw with' }).selectOption('6');
    await life.click(24, 0);
    await life.shows(/x 2\s+y 0/);
    await life.copies('A.F!');
  });

  it('opens and stamps from the library, and identifies what it finds', async () => {
    await fromLibrary('glider');
    await life.frame.locator('dialog').waitFor({ state: 'detached' });
    await life.hasPopulation(5);
    await workbench.press('i');
    await life.shows('c/4 diagonal');
    await life.shows('south-east');
    await life.shows('xq4_153');
    await closeDialog();

    await fromLibrary('period 15', 'Shift+Enter');
    await bar('Paste').waitFor();
    await life.click(-100, -150);
    await life.hasPopulation(17);
    await workbench.press('Shift+I');
    await life.shows('Objects: 2');
    await life.shows('Pentadecathlon');
    await closeDialog();
  });

  it('follows a gun out to any scale at doubling steps, and graphs it', async () => {
    await fromLibrary('gosper gun');
    await life.hasPopulation(36);
    await life.frame.getByRole('slider').focus();
    await workbench.press('End', 'Escape', 'Shift+F', 'Shift+G', 'Enter');
    await eventually(async () => assert.ok((await life.cellSize()) < 0.01));
    await workbench.press('Enter');
    await life.frame.getByRole('img', { name: /Population from generation 0/ }).waitFor();
  });

  it('exports a PNG', async () => {
    await fromLibrary('gosper gun');
    await life.hasPopulation(36);
    await pickFromMenu(life.frame, 'Export as PNG...');
    await workbench.answerWith('gun.png');
    const { width } = (await life.frame.locator('canvas').boundingBox())!;
    // The file is there before it is written.
    await eventually(() => {
      const png = readFileSync(workbench.inWorkspace('gun.png'));
      assert.deepEqual(
        [png.toString('latin1', 1, 4), png.readUInt32BE(16)],
        ['PNG', Math.round(width)],
      );
    });
  });

  it('runs the characters of a selection as cells', async () => {
    await workbench.run('recess.backToWork');
    await workbench.editorHasFocus();
    await workbench.press('ControlOrMeta+a');
    await workbench.command('Recess: Open Selection in Life');
    await life.find();
    await eventually(async () => assert.ok((await life.generation()) > 0n));
    await workbench.press('Home');
    await life.isAt(0);
    await life.hasPopulation(28);
  });
});
