import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../support/eventually';
import { boardOf, figure, logOf, pickFromMenu, showsFigure } from './support/panels';
import { savesFolder } from './support/seededSaves';
import { NOTES, type Window, Workbench } from './support/workbench';

const GAME_KEYS = 'wasdhjkln';

describe('Recess in a working day', () => {
  const workbench = Workbench.forSuite();

  async function play2048(window: Window = workbench) {
    await window.command('Recess: Play 2048');
    const panel = await window.focusedPanel('2048');
    const before = await boardOf(panel);
    await window.press('ArrowLeft', 'ArrowDown', 'ArrowRight');
    await eventually(async () => assert.notDeepEqual(await boardOf(panel), before));
    await sleep(400);
    return { panel, board: await boardOf(panel) };
  }

  const showsBoard = (board: number[], window: Window = workbench) =>
    eventually(async () => assert.deepEqual(await boardOf(await window.panel('2048')), board));

  it('goes back to the very cursor on Escape, and resumes with the first key working', async () => {
    await workbench.openFile('notes.txt');
    await workbench.press('ArrowDown', 'End');
    const { board } = await play2048();
    await workbench.press('Escape');
    await eventually(async () => assert.deepEqual(await workbench.tabs(), ['notes.txt']));
    await workbench.page.locator('.monaco-editor.focused').waitFor();
    await workbench.press('!', 'ControlOrMeta+s');
    const edited = NOTES.replace('second line', 'second line!');
    await eventually(() =>
      assert.equal(readFileSync(workbench.inWorkspace('notes.txt'), 'utf8'), edited),
    );

    await workbench.command('Recess: Resume Last Game');
    const panel = await workbench.focusedPanel('2048');
    assert.deepEqual(await boardOf(panel), board);
    await workbench.press('ArrowUp');
    await eventually(async () => assert.notDeepEqual(await boardOf(panel), board));
  });

  it('lets Escape close help or the menu first, with the next key playing at once', async () => {
    const panel = await workbench.focusedPanel('2048');
    await workbench.press('Shift+Slash');
    await panel
      .getByRole('dialog')
      .getByText(/Recess \d+\.\d+\.\d+/)
      .waitFor();
    const board = await boardOf(panel);
    await workbench.press('h', 'j', 'Escape');
    await panel.getByRole('dialog').waitFor({ state: 'detached' });
    await panel.getByRole('button', { name: 'More' }).click();
    await workbench.press('ArrowDown', 'ArrowUp');
    assert.deepEqual(await boardOf(panel), board);
    await workbench.press('Escape', 'ArrowDown');
    await eventually(async () => assert.notDeepEqual(await boardOf(panel), board));
  });

  it('opens help on a question mark, wherever the keyboard has it', async () => {
    const panel = await workbench.focusedPanel('2048');
    const german = { key: '?', code: 'Minus', shiftKey: true };
    await panel.locator('[data-board]').dispatchEvent('keydown', german);
    await panel.getByRole('heading', { name: 'Keys' }).waitFor();
    await workbench.press('Escape');
    await panel.getByRole('dialog').waitFor({ state: 'detached' });
  });

  it('takes no key from the palette, explorer, terminal, status bar or an editor', async () => {
    const { page } = workbench;
    const panel = await workbench.focusedPanel('2048');
    const board = await boardOf(panel);

    await workbench.press('F1');
    await workbench.quickInput.waitFor();
    await page.keyboard.type(GAME_KEYS);
    assert.equal(await workbench.quickInput.inputValue(), `>${GAME_KEYS}`);
    await workbench.press('Escape');

    for (const place of ['Explorer: Focus on Folders View', 'View: Focus Status Bar']) {
      await workbench.command('Recess: Play 2048');
      await workbench.focusedPanel('2048');
      await workbench.command(place);
      await panel.getByText('Keys are off').waitFor();
      await workbench.press('ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp');
    }

    await workbench.command('Terminal: Create New Terminal');
    await page.locator('.terminal.xterm.focus').waitFor();
    await page.keyboard.type(`echo ${GAME_KEYS} > typed.txt\n`);
    await eventually(() =>
      assert.match(readFileSync(workbench.inWorkspace('typed.txt'), 'utf8'), /wasdhjkln/),
    );
    await workbench.command('Terminal: Kill All Terminals');

    await workbench.command('View: New Editor Group to the Right');
    await workbench.openFile('notes.txt');
    await page.keyboard.type(GAME_KEYS);
    await page.locator('.view-line', { hasText: GAME_KEYS }).waitFor();
    await workbench.command('View: Revert and Close Editor');
    assert.deepEqual(await boardOf(panel), board);
  });

  it('takes the focus once, and keeps it, when asked for the game that is in front', async () => {
    await workbench.command('Recess: Play 2048');
    const panel = await workbench.focusedPanel('2048');
    await workbench.command('Explorer: Focus on Folders View');
    await panel.getByText('Keys are off').waitFor();
    // VS Code's own focusing of a panel goes by way of this outer frame, and would lose keys.
    const outerPage = workbench.page.frameLocator('iframe.webview.ready:visible').locator('body');
    await outerPage.evaluate((body) => {
      window.addEventListener('focus', () => (body.dataset.wasFocused = 'true'));
    });
    await play2048();
    assert.equal(await outerPage.getAttribute('data-was-focused'), null);
  });

  it('brings a game out from behind a maximised terminal', async () => {
    await workbench.command('Terminal: Create New Terminal');
    await workbench.page.locator('.terminal.xterm.focus').waitFor();
    await workbench.command('View: Toggle Maximized Panel');
    await workbench.page.locator('iframe.webview.ready:visible').waitFor({ state: 'detached' });
    await play2048();
    await workbench.command('Terminal: Kill All Terminals');
  });

  it('runs no script in a panel but its own, and survives nonsense messages', async () => {
    const panel = await workbench.panel('2048');
    const board = await boardOf(panel);
    const ran = await panel.locator('body').evaluate((body) => {
      const script = Object.assign(document.createElement('script'), {
        text: 'document.title = "ran"',
      });
      body.append(script);
      window.postMessage({ type: 'view', view: { board: 'none' } }, '*');
      return document.title === 'ran';
    });
    assert.equal(ran, false);
    assert.deepEqual(await boardOf(panel), board);
  });

  it('saves under a name, loads, and deletes', async () => {
    const name = '<i>$(zap)</i> mine';
    const { panel, board } = await play2048();
    await pickFromMenu(panel, 'Save Game As...');
    await workbench.answer(name);
    const later = await play2048();
    await workbench.loadSavedGame(name);
    await showsBoard(board);

    await workbench.reachSavedGame(name, 'hover');
    await workbench.quickPick(name).getByLabel('Delete').click();
    await workbench.page
      .locator('.monaco-dialog-box')
      .getByRole('button', { name: 'Delete' })
      .click();
    await workbench.quickPick(name).waitFor({ state: 'detached' });
    await workbench.quickPick('2048, 4×4').click();
    await showsBoard(later.board);
  });

  it('hands a game to a second window, and takes it back', async () => {
    const { board } = await play2048();
    const second = await workbench.openSecondWindow();
    await second.command('Recess: Play 2048');
    await showsBoard(board, second);
    const there = await play2048(second);
    await second.page.close();

    await workbench.command('Recess: Play 2048');
    await showsBoard(there.board);
    assert.equal(await workbench.notification('two windows').count(), 0);
  });

  it('brings all three games back after a restart, even with a damaged file', async () => {
    const { board } = await play2048();
    await workbench.command('Recess: Play Roguelike');
    let rogue = await workbench.focusedPanel('rogue');
    await workbench.press('1');
    await rogue.getByRole('button', { name: 'Guard' }).click();
    await rogue.getByText('Turn 1').first().waitFor();
    const log = await logOf(rogue);

    await workbench.command('Recess: Toggle Life');
    let life = await workbench.focusedPanel('life');
    await workbench.press('r');
    await eventually(async () => assert.ok(Number(await figure(life, 'Population')) > 200));
    await sleep(500);
    await workbench.press('Enter');
    await sleep(1500);
    const [generation, population] = [
      await figure(life, 'Generation'),
      await figure(life, 'Population'),
    ];

    await workbench.restart(() => {
      const files = readdirSync(savesFolder(workbench.profile, 'current'));
      const rogueFile = files.findLast((file) => file.startsWith('rogue-'))!;
      writeFileSync(savesFolder(workbench.profile, 'current', rogueFile), '{"version":1,"chec');
    });

    await showsBoard(board);
    life = await workbench.panel('life');
    await showsFigure(life, 'Generation', generation);
    await showsFigure(life, 'Population', population);
    await life.getByRole('button', { name: 'Start' }).waitFor();
    rogue = await workbench.panel('rogue');
    assert.equal(await logOf(rogue), log);
  });

  it('opens a game whose restored tab was never shown, without a second tab', async () => {
    const board = await boardOf(await workbench.panel('2048'));
    await workbench.command('View: Join All Editor Groups');
    await workbench.openFile('notes.txt');
    await workbench.restart();
    await workbench.command('Recess: Play 2048');
    await workbench.focusedPanel('2048');
    await showsBoard(board);
    assert.deepEqual((await workbench.tabs()).sort(), ['2048', 'Life', 'Roguelike', 'notes.txt']);
    await workbench.press('Escape');
    await eventually(async () => assert.deepEqual(await workbench.tabs(), ['notes.txt']));
  });
});
