import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { FrameLocator } from 'playwright-core';
import { soupRle } from '../../scripts/bench/soup';
import { eventually } from '../support/eventually';
import { GLIDER, GUN } from '../support/life';
import { figure, pickFromMenu, showsFigure } from './support/panels';
import { Workbench } from './support/workbench';

describe('Life in the workbench', () => {
  const workbench = Workbench.forSuite();
  let panel: FrameLocator;

  const statusItem = () => workbench.page.locator('[id="recess.recess.life"]');
  const statusSays = (text: RegExp) =>
    eventually(async () => assert.match(await statusItem().innerText(), text));
  const button = (name: string) => panel.getByRole('button', { name, exact: true });
  const generation = async () => BigInt(await figure(panel, 'Generation'));
  const hasPopulation = (count: number) => showsFigure(panel, 'Population', count);
  const cellSize = async () => Number(await panel.locator('canvas').getAttribute('data-cell-size'));

  async function isAdvancing() {
    const before = await generation();
    await eventually(async () => assert.ok((await generation()) > before + 2n));
  }

  async function isResting() {
    await sleep(300);
    const before = await generation();
    await sleep(400);
    assert.equal(await generation(), before);
  }

  /** A point of the page, given in pixels from the middle of the canvas. */
  async function at(x: number, y: number) {
    const box = (await panel.locator('canvas').boundingBox())!;
    return [box.x + box.width / 2 + x, box.y + box.height / 2 + y] as const;
  }

  async function click(x: number, y: number) {
    await workbench.page.mouse.click(...(await at(x, y)));
  }

  async function drag(button: 'left' | 'right', ...path: [number, number][]) {
    const { mouse } = workbench.page;
    await mouse.move(...(await at(...path[0])));
    await mouse.down({ button });
    for (const point of path.slice(1)) {
      await mouse.move(...(await at(...point)));
    }
    await mouse.up({ button });
  }

  async function setBoard(fields: Record<string, string>, edges?: string) {
    await button('Board and Rule').click();
    if (edges) {
      await panel.getByLabel('Edges').selectOption(edges);
    }
    for (const [name, value] of Object.entries(fields)) {
      await panel.getByRole('textbox', { name }).fill(value);
    }
    await button('Apply').click();
  }

  async function paste(text: string) {
    await workbench.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await workbench.press('ControlOrMeta+v');
  }

  async function reset() {
    await button('Reset').click();
    await hasPopulation(0);
    await eventually(async () => assert.equal(await cellSize(), 8));
  }

  it('appears beside the editor and runs, pauses and resumes from the status bar', async () => {
    await workbench.openFile('notes.txt');
    await statusItem().click();
    panel = await workbench.focusedPanel('life');
    assert.ok(await workbench.page.getByText('second line').isVisible());
    await isAdvancing();
    assert.ok(Number(await figure(panel, 'Population')) > 50);
    await statusSays(/gen \d+/);

    await statusItem().click();
    await statusSays(/paused/);
    await isResting();
    await statusItem().click();
    await isAdvancing();
  });

  it('stops, steps and starts by button and by key', async () => {
    await button('Stop').click();
    await isResting();
    const stoppedAt = await generation();
    await button('Step').click();
    await workbench.press('n', 'n');
    await showsFigure(panel, 'Generation', stoppedAt + 3n);
    await workbench.press('Enter');
    await isAdvancing();
    await workbench.press(']');
    await panel.getByText('30/s').waitFor();
    await workbench.press('Space');
    await isResting();
  });

  it('fills at random, and Reset stops and empties', async () => {
    await button('Random Fill').click();
    await eventually(async () => assert.ok(Number(await figure(panel, 'Population')) > 1000));
    await button('Start').click();
    await reset();
    await showsFigure(panel, 'Generation', 0);
    await button('Start').waitFor();
  });

  it('toggles on a click, paints a fast drag without gaps, and erases with Shift', async () => {
    await click(2, 2);
    await hasPopulation(1);
    await click(2, 2);
    await hasPopulation(0);
    await drag('left', [-158, 2], [162, 2], [2, 162]);
    await hasPopulation(61);
    await workbench.page.keyboard.down('Shift');
    await drag('left', [-158, 2], [162, 2]);
    await workbench.page.keyboard.up('Shift');
    await hasPopulation(20);
  });

  it('pans with the right button, Space, two fingers and the arrows', async () => {
    const pans = [
      () => drag('right', [0, 0], [48, 0]),
      async () => {
        await workbench.page.keyboard.down('Space');
        await drag('left', [0, 0], [48, 0]);
        await workbench.page.keyboard.up('Space');
      },
      () => workbench.page.mouse.wheel(-48, 0),
      () => workbench.press('ArrowLeft'),
    ];
    for (const pan of pans) {
      await reset();
      await click(2, 2);
      await hasPopulation(1);
      await pan();
      await sleep(200);
      await click(50, 2);
      await hasPopulation(0);
    }
    assert.equal(await workbench.page.locator('.monaco-menu:visible').count(), 0);
    await button('Start').waitFor();
  });

  it('zooms about the pointer by 10% a notch, from under 3 px to 40', async () => {
    await reset();
    await click(98, -78);
    const turn = async (notches: number) => {
      for (let notch = 0; notch < Math.abs(notches); notch++) {
        await workbench.page.mouse.wheel(0, -100 * Math.sign(notches));
      }
    };
    await turn(1);
    await eventually(async () => assert.equal((await cellSize()).toFixed(2), '8.80'));
    await turn(25);
    await eventually(async () => assert.equal(await cellSize(), 40));
    await click(98, -78);
    await hasPopulation(0);
    await turn(-30);
    await eventually(async () => assert.ok((await cellSize()) < 3));
  });

  it('ignores a click outside the board, and draws by keyboard', async () => {
    await click(-200, 250);
    await workbench.press('f', 'x', 'Shift+ArrowRight', 'x', 'Shift+ArrowDown', 'x');
    await hasPopulation(3);
  });

  it('rests while the world is still, and goes on when it is drawn in', async () => {
    await workbench.press('Enter');
    await statusSays(/still/);
    await isResting();
    await drag('left', [-150, -150], [100, -150]);
    await isAdvancing();
  });

  it('keeps the cells that fit a new size, and explains a bad one', async () => {
    await reset();
    await drag('left', [-158, 2], [162, 2]);
    await setBoard({ Rows: '0' });
    await panel.getByRole('alert').getByText('whole numbers from 1').waitFor();
    await workbench.press('Escape');
    await setBoard({ Rule: 'Zebra' });
    await panel.getByRole('alert').getByText('"Zebra"').waitFor();
    await workbench.press('Escape');

    await setBoard({ Rows: '9', Columns: '11' }, 'Wrapping edges');
    await panel.getByText('9×11 wrapping').waitFor();
    await hasPopulation(11);
    await workbench.press('n');
    await hasPopulation(33);
    await workbench.loadSavedGame('41 cells');
    await hasPopulation(41);
  });

  it('opens a paste, and keeps the world when one cannot be read', async () => {
    await workbench.focusedPanel('life');
    await paste(`Look:\n> #N <b>Mine</b>\n> x = 3, y = 3, rule = HighLife\n> ${GLIDER}`);
    await hasPopulation(5);
    await panel.getByText('Unbounded · B36/S23').waitFor();
    await panel.getByText('<b>Mine</b>').waitFor();
    await paste('x = 1, y = 1, rule = Zebra\no!');
    await workbench.notification('Line 1: The rule "Zebra"').waitFor();
    await hasPopulation(5);
  });

  it('opens a gzipped file, goes to a far generation, and exports it', async () => {
    writeFileSync(workbench.inWorkspace('gun.rle.gz'), gzipSync(GUN));
    await pickFromMenu(panel, 'Open Pattern...');
    await workbench.quickPick('notes.txt').waitFor();
    await workbench.answer(workbench.inWorkspace('gun.rle.gz'));
    await hasPopulation(36);
    await pickFromMenu(panel, 'Go to Generation...');
    await workbench.answer('2^64');
    await showsFigure(panel, 'Generation', '1.844e19');

    await pickFromMenu(panel, 'Export Pattern...');
    await workbench.quickPick('Macrocell').click();
    await workbench.quickPick('notes.txt').waitFor();
    await workbench.answer(workbench.inWorkspace('far.mc'));
    await eventually(() =>
      assert.match(
        readFileSync(workbench.inWorkspace('far.mc'), 'utf8'),
        /^#G 18446744073709551616$/m,
      ),
    );
  });

  it('cancels a long jump, and finishes one while hidden', async () => {
    await workbench.focusedPanel('life');
    await paste(soupRle(300, 'B34/S34:T300,300'));
    await panel.getByText('300×300 wrapping').waitFor();
    await workbench.press('g');
    await workbench.answer('1e15');
    await panel.getByRole('progressbar').waitFor();
    await isAdvancing();
    await button('Cancel').click();
    await isResting();

    const target = (await generation()) + 100_000n;
    await workbench.command('View: Join All Editor Groups');
    await workbench.command('Recess: Open Life');
    await workbench.focusedPanel('life');
    await workbench.press('g');
    await workbench.answer('+100,000');
    await statusSays(/gen/);
    await workbench.openFile('notes.txt');
    await statusSays(/paused/);
    await workbench.command('Recess: Open Life');
    panel = await workbench.focusedPanel('life');
    await showsFigure(panel, 'Generation', target);

    await workbench.press('g');
    await workbench.answer('1e15');
    await statusSays(/gen/);
    await workbench.command('Recess: Back to Work');
    await statusSays(/^\s*Life$/);
    await workbench.command('Recess: Open Life');
    panel = await workbench.focusedPanel('life');
    await isResting();
  });

  it('computes nothing while closed, and closes from the tooltip', async () => {
    await workbench.press('Enter');
    await isAdvancing();
    await workbench.press('Enter', '[', '[', '[', '[', '[', 'Enter');
    await panel.getByText('1/s').waitFor();
    // A click can miss the tooltip while the item's text is changing.
    await eventually(async () => {
      await workbench.page.mouse.move(400, 400);
      await statusItem().hover();
      await workbench.page
        .locator('.monaco-hover a', { hasText: 'Close' })
        .click({ timeout: 4000 });
      await workbench.page
        .getByRole('tab', { name: 'Life' })
        .waitFor({ state: 'detached', timeout: 3000 });
    }, 30_000);
    await statusSays(/^\s*Life$/);
    const saved = async () => {
      await workbench.command('Recess: Save Game As...');
      await workbench.page
        .locator('.quick-input-title:visible', { hasText: 'Save Game As' })
        .waitFor();
      const summary = await workbench.page.locator('.quick-input-message').innerText();
      await workbench.press('Escape');
      return /generation [\d,]+/.exec(summary)![0];
    };
    const atClosing = await saved();
    await sleep(2200);
    assert.equal(await saved(), atClosing);
  });

  it('hides its status bar item by a setting', async () => {
    workbench.profile.setSettings({ 'recess.life.showStatusBarItem': false });
    await statusItem().waitFor({ state: 'hidden' });
  });
});
