import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { soupRle } from '../../scripts/bench/soup';
import { eventually } from '../support/eventually';
import { GLIDER, GUN } from '../support/life';
import { LifePanel } from './support/lifePanel';
import { pickFromMenu } from './support/panels';
import { sharedWorkbench } from './support/suites';

describe('Life in the workbench', () => {
  const workbench = sharedWorkbench();
  const life = new LifePanel(workbench);

  const statusSays = (text: RegExp) =>
    eventually(async () => assert.match(await workbench.statusItem.innerText(), text));

  async function setBoard(fields: Record<string, string>, edges?: string) {
    await life.frame.getByRole('button', { name: 'Board and Rule' }).click();
    if (edges) {
      await life.frame.getByLabel('Edges').selectOption(edges);
    }
    for (const [name, value] of Object.entries(fields)) {
      await life.frame.getByRole('textbox', { name }).fill(value);
    }
    await life.button('Apply').click();
  }

  // With an editor beside it, Life has half of the window.
  beforeEach(() => workbench.openNotes());

  it('appears beside the editor and runs, pauses and resumes from the status bar', async () => {
    await workbench.statusItem.click();
    await life.find();
    assert.ok(await workbench.page.getByText('second line').isVisible());
    await life.isAdvancing();
    assert.ok((await life.population()) > 50);
    await statusSays(/gen \d+/);

    await workbench.statusItem.click();
    await statusSays(/paused/);
    await life.isStopped();
    await workbench.statusItem.click();
    await life.isAdvancing();
  });

  it('steps, starts and stops by button and by key', async () => {
    await life.show();
    await life.button('Step').click();
    await workbench.press('n', 'n');
    await life.isAt(3);
    await workbench.press('Enter');
    await life.isAdvancing();
    await life.button('Stop').click();
    await life.isStopped();
    await workbench.press(']', 'Enter');
    await life.shows('30/s');
    await life.isAdvancing();
    await workbench.press('Space');
    await life.isStopped();
  });

  it('fills at random, and Reset stops and empties', async () => {
    await life.show();
    await life.button('Random Fill').click();
    await eventually(async () => assert.ok((await life.population()) > 1000));
    await life.button('Start').click();
    await life.reset();
    await life.isAt(0);
    await life.button('Start').waitFor();
  });

  it('toggles on a click, paints a fast drag without gaps, and erases with Shift', async () => {
    await life.showEmpty();
    await life.click(2, 2);
    await life.hasPopulation(1);
    await life.click(2, 2);
    await life.hasPopulation(0);
    await life.drag('left', [-158, 2], [162, 2], [2, 162]);
    await life.hasPopulation(61);
    await workbench.page.keyboard.down('Shift');
    await life.drag('left', [-158, 2], [162, 2]);
    await workbench.page.keyboard.up('Shift');
    await life.hasPopulation(20);
  });

  it('pans with the right button, Space, two fingers and the arrows', async () => {
    await life.showEmpty();
    const pans = [
      () => life.drag('right', [0, 0], [48, 0]),
      async () => {
        await workbench.page.keyboard.down('Space');
        await life.drag('left', [0, 0], [48, 0]);
        await workbench.page.keyboard.up('Space');
      },
      () => workbench.page.mouse.wheel(-48, 0),
      () => workbench.press('ArrowLeft'),
    ];
    for (const pan of pans) {
      await life.click(2, 2);
      await life.hasPopulation(1);
      const cell = await life.cellAt(2, 2);
      await pan();
      await eventually(async () => assert.equal(await life.cellAt(50, 2), cell));
      await life.click(50, 2);
      await life.hasPopulation(0);
    }
    assert.equal(await workbench.page.locator('.monaco-menu:visible').count(), 0);
    await life.button('Start').waitFor();
  });

  it('zooms about the pointer by 10% a notch, from under 3 px to 40', async () => {
    await life.showEmpty();
    await life.click(98, -78);
    const turn = async (notches: number) => {
      for (let notch = 0; notch < Math.abs(notches); notch++) {
        await workbench.page.mouse.wheel(0, -100 * Math.sign(notches));
      }
    };
    await turn(1);
    await eventually(async () => assert.equal((await life.cellSize()).toFixed(2), '8.80'));
    await turn(25);
    await eventually(async () => assert.equal(await life.cellSize(), 40));
    await life.click(98, -78);
    await life.hasPopulation(0);
    await turn(-30);
    await eventually(async () => assert.ok((await life.cellSize()) < 3));
  });

  it('ignores a click outside the board, and draws by keyboard', async () => {
    await life.showEmpty();
    await workbench.press(...'-----');
    await eventually(async () => assert.ok((await life.cellSize()) < 5));
    await life.click(-200, 250);
    await workbench.press('f', 'x', 'Shift+ArrowRight', 'x', 'Shift+ArrowDown', 'x');
    await life.hasPopulation(3);
  });

  it('rests while the world is still, and goes on when it is drawn in', async () => {
    await life.showEmpty();
    await workbench.press('Enter');
    await statusSays(/still/);
    await life.drag('left', [-150, -150], [100, -150]);
    await life.isAdvancing();
  });

  it('keeps the cells that fit a new size, and explains a bad one', async () => {
    await life.showEmpty();
    await life.drag('left', [-158, 2], [162, 2]);
    await setBoard({ Rows: '0' });
    await life.frame.getByRole('alert').getByText('whole numbers from 1').waitFor();
    await workbench.press('Escape');
    await setBoard({ Rule: 'Zebra' });
    await life.frame.getByRole('alert').getByText('"Zebra"').waitFor();
    await workbench.press('Escape');

    await setBoard({ Rows: '9', Columns: '11' }, 'Wrapping edges');
    await life.shows('9×11 wrapping');
    await life.hasPopulation(11);
    await workbench.press('n');
    await life.hasPopulation(33);
    await workbench.loadSavedGame('41 cells');
    await life.hasPopulation(41);
  });

  it('opens a paste by itself, and keeps the world when one cannot be read', async () => {
    await life.show();
    await life.open(`Look:\n> #N <b>Mine</b>\n> x = 3, y = 3, rule = HighLife\n> ${GLIDER}`);
    await life.hasPopulation(5);
    await life.shows('Unbounded · B36/S23');
    await life.shows('<b>Mine</b>');
    await life.paste('x = 1, y = 1, rule = Zebra\no!');
    await workbench.notification('Line 1: The rule "Zebra"').waitFor();
    await life.hasPopulation(5);
  });

  it("shows a pattern's name as text in the lists, and in their hovers", async () => {
    const name = '[x](https://127.0.0.1/a) ![](https://127.0.0.1/b.png) **c**';
    await life.show();
    await life.open(`#N ${name}\n2o!`);
    await life.hasPopulation(2);
    workbench.begin('recess.chooseGame');
    const row = workbench.quickPick(name);
    await row.getByText('2 cells').hover();
    await workbench.page.locator('.monaco-hover', { hasText: '2 cells' }).waitFor();
    assert.equal(await workbench.page.locator('.monaco-hover :is(a, img, strong)').count(), 0);
    await workbench.page.locator('.part.statusbar').click();
    await row.waitFor({ state: 'hidden' });
  });

  it('opens a gzipped file, goes to a far generation, and exports it', async () => {
    await life.show();
    workbench.write('gun.rle.gz', gzipSync(GUN));
    await pickFromMenu(life.frame, 'Open Pattern...');
    await workbench.answerWith('gun.rle.gz');
    await life.hasPopulation(36);
    await pickFromMenu(life.frame, 'Go to Generation...');
    await workbench.answer('2^64');
    await life.isAt('1.844e19');

    await pickFromMenu(life.frame, 'Export Pattern...');
    await workbench.pick('Macrocell');
    await workbench.answerWith('far.mc');
    await eventually(() => assert.match(workbench.read('far.mc'), /^#G 18446744073709551616$/m));
  });

  it('cancels a long jump, finishes one while hidden, and ends one when closed', async () => {
    const jump = async (text: string) => {
      await workbench.press('g');
      await workbench.answer(text);
    };
    await life.show();
    await life.open(soupRle(300, 'B34/S34:T300,300'));
    await life.shows('300×300 wrapping');
    await jump('1e15');
    await life.frame.getByRole('progressbar').waitFor();
    await life.isAdvancing();
    await life.button('Cancel').click();
    await life.frame.getByRole('progressbar').waitFor({ state: 'detached' });
    await workbench.press('Home');
    await life.isAt(0);

    await workbench.run('workbench.action.joinAllGroups');
    await life.show();
    await jump('+100,000');
    await statusSays(/gen/);
    await workbench.openNotes();
    await statusSays(/paused/);
    await life.show();
    await life.isAt(100_000);

    await jump('1e15');
    await statusSays(/gen/);
    await workbench.run('recess.backToWork');
    await statusSays(/^\s*Life$/);
    await life.show();
    await life.isStopped();
  });

  it('closes from the tooltip', async () => {
    await life.show();
    await statusSays(/paused/);
    await workbench.statusItem.hover();
    await workbench.page.locator('.monaco-hover a', { hasText: 'Close' }).click();
    await workbench.hasTabs('notes.txt');
    await statusSays(/^\s*Life$/);
  });

  it('hides its status bar item by a setting', async () => {
    await workbench.set({ 'recess.life.showStatusBarItem': false });
    await workbench.statusItem.waitFor({ state: 'hidden' });
  });
});
