import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type Game, move } from '../../src/games/2048/game';
import { eventually } from '../support/eventually';
import { LifePanel } from './support/lifePanel';
import { boardOf, logOf, pickFromMenu, showsBoard } from './support/panels';
import { load2048, savesFolder } from './support/seededSaves';
import { sharedWorkbench } from './support/suites';
import type { Window } from './support/window';
import { NOTES } from './support/workbench';

const GAME_KEYS = 'wasdhjkln';

describe('Recess in a working day', () => {
  const workbench = sharedWorkbench();

  let game: Game;

  /** Plays three moves of 2048, and gives the board that the rules make of them. */
  async function play2048(window: Window = workbench) {
    const panel = await window.play('2048');
    await showsBoard(panel, game.board);
    await window.press('ArrowLeft', 'ArrowDown', 'ArrowRight');
    for (const direction of ['left', 'down', 'right'] as const) {
      game = move(game, direction)?.game ?? game;
    }
    await showsBoard(panel, game.board);
    return { panel, board: game.board };
  }

  const currentSaves = () =>
    readdirSync(savesFolder(workbench.profile, 'current'))
      .map((file) => readFileSync(savesFolder(workbench.profile, 'current', file), 'latin1'))
      .join('');

  const shows = async (board: readonly number[]) =>
    showsBoard(await workbench.panel('2048'), board);

  beforeEach(async () => {
    await workbench.openNotes();
    ({ game } = await load2048(workbench));
  });

  it('goes back to the very cursor on Escape, and resumes with the first key working', async () => {
    await workbench.openNotes();
    await workbench.press('ArrowDown', 'End');
    const { board } = await play2048();
    await workbench.press('Escape');
    await workbench.hasTabs('notes.txt');
    await workbench.editorHasFocus();
    await workbench.press('!', 'ControlOrMeta+s');
    const edited = NOTES.replace('second line', 'second line!');
    await eventually(() => assert.equal(workbench.read('notes.txt'), edited));

    await workbench.run('recess.resumeLastGame');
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

  it('keeps the menu open when the game is asked for meanwhile', async () => {
    const panel = await workbench.focusedPanel('2048');
    await panel.getByRole('button', { name: 'More' }).click();
    await panel.getByRole('menu').waitFor();
    await workbench.run('recess.2048.play');
    // A move reaches the page after the request for the focus.
    await workbench.run('recess.2048.moveDown');
    await showsBoard(panel, move(game, 'down')!.game.board);
    assert.ok(await panel.getByRole('menu').isVisible());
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

    for (const place of ['workbench.explorer.fileView.focus', 'workbench.action.focusStatusBar']) {
      await workbench.play('2048');
      await workbench.run(place);
      await panel.getByText('Keys are off').waitFor();
      await workbench.press('ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp');
    }

    await workbench.run('workbench.action.terminal.new');
    await page.locator('.terminal.xterm.focus').waitFor();
    await page.keyboard.type(`mkdir ${GAME_KEYS}\n`);
    await eventually(() => assert.ok(existsSync(workbench.inWorkspace(`../${GAME_KEYS}`))));

    await workbench.run('workbench.action.newGroupRight');
    await workbench.openNotes();
    await page.keyboard.type(GAME_KEYS);
    await page.locator('.view-line', { hasText: GAME_KEYS }).waitFor();
    assert.deepEqual(await boardOf(panel), board);
  });

  it('takes the focus once, and keeps it, when asked for the game that is in front', async () => {
    const panel = await workbench.focusedPanel('2048');
    await workbench.run('workbench.explorer.fileView.focus');
    await panel.getByText('Keys are off').waitFor();
    // VS Code's own focusing of a panel goes by way of this outer frame, and would lose keys.
    const outerPage = workbench.page.frameLocator('iframe.webview.ready:visible').locator('body');
    await outerPage.evaluate((body) => {
      window.addEventListener('focus', () => (body.dataset.wasFocused = 'true'));
    });
    await workbench.command('Recess: Play 2048');
    await workbench.focusedPanel('2048');
    await play2048();
    assert.equal(await outerPage.getAttribute('data-was-focused'), null);
  });

  it('brings a game out from behind a maximised terminal', async () => {
    await workbench.run('workbench.action.terminal.new');
    await workbench.page.locator('.terminal.xterm.focus').waitFor();
    await workbench.run('workbench.action.toggleMaximizedPanel');
    await workbench.page.locator('iframe.webview.ready:visible').waitFor({ state: 'detached' });
    await play2048();
  });

  it('stops running Life behind a maximised terminal, and goes on when it is back in view', async () => {
    const life = new LifePanel(workbench);
    await life.show();
    await workbench.press('r', 'Enter');
    await life.isAdvancing();
    await workbench.run('workbench.action.toggleMaximizedPanel');
    await workbench.statusItem.getByText('Life: paused').waitFor();
    await workbench.run('workbench.action.closePanel');
    life.frame = await workbench.panel('life', 'canvas[data-cell-size]');
    await life.isAdvancing();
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
    await workbench.page.locator('.statusbar-item', { hasText: 'Saved' }).waitFor();
    const later = await play2048();
    await workbench.loadSavedGame(name);
    await shows(board);

    workbench.begin('recess.loadGame');
    await workbench.quickPick(name).hover();
    await workbench.quickPick(name).getByLabel('Delete').click();
    await workbench.page
      .locator('.monaco-dialog-box')
      .getByRole('button', { name: 'Delete' })
      .click();
    await workbench.quickPick(name).waitFor({ state: 'detached' });
    await workbench.pick('2048, 4×4');
    await shows(later.board);
  });

  it('hands a game to a second window, and takes it back [code-server]', async () => {
    await play2048();
    const second = await workbench.openSecondWindow();
    const there = await play2048(second);
    await second.run('recess.backToWork');
    await second.page.close();

    await workbench.run('recess.2048.play');
    await shows(there.board);
    assert.equal(await workbench.notification('two windows').count(), 0);
  });

  it('brings all three games back after a restart, even with a damaged file', async () => {
    const { board } = await play2048();
    let rogue = await workbench.play('rogue');
    await workbench.press('1');
    // By its key too, since the text of a door may have the word.
    await rogue.getByRole('button', { name: /^3 Guard/ }).click();
    await rogue.getByText('Turn 1').first().waitFor();
    const log = await logOf(rogue);

    const life = new LifePanel(workbench);
    await life.show();
    await workbench.press('r', 'n', 'n');
    await life.isAt(2);
    const population = await life.population();
    await eventually(() => assert.match(currentSaves(), /"generation":"2"/));

    await workbench.restart(() => {
      const files = readdirSync(savesFolder(workbench.profile, 'current'));
      const rogueFile = files.findLast((file) => file.startsWith('rogue-'))!;
      writeFileSync(savesFolder(workbench.profile, 'current', rogueFile), '{"version":1,"chec');
    });

    await shows(board);
    life.frame = await workbench.panel('life');
    await life.isAt(2);
    await life.hasPopulation(population);
    await life.isStopped();
    rogue = await workbench.panel('rogue');
    assert.equal(await logOf(rogue), log);
  });

  it('opens a game whose restored tab was never shown, without a second tab', async () => {
    await workbench.play('rogue');
    await workbench.run('workbench.action.joinAllGroups');
    await workbench.openNotes();
    await workbench.reload();
    await showsBoard(await workbench.play('2048'), game.board);
    await workbench.hasTabs('2048', 'Roguelike', 'notes.txt');
    await workbench.press('Escape');
    await workbench.hasTabs('notes.txt');
  });

  it('lists the games with their state, and moves them all by export and import', async () => {
    const { panel, board } = await play2048();
    await workbench.play('life');
    workbench.begin('recess.chooseGame');
    await workbench.quickPick(/Life.*played last.*generation/i).waitFor();
    await workbench.quickPick(/Roguelike.*ten quick fights/).waitFor();
    await workbench.pick(/2048.*score \d+/);
    await workbench.focusedPanel('2048');

    workbench.begin('recess.exportAll');
    await workbench.answerWith('all.zip');
    await workbench.notification('are exported').waitFor();
    await workbench.run('recess.2048.daily');
    await eventually(async () => assert.notDeepEqual(await boardOf(panel), board));
    workbench.begin('recess.importAll');
    await workbench.answerWith('all.zip');
    await workbench.notification('Saves imported').waitFor();
    await shows(board);
  });
});
