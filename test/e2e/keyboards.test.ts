import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { move } from '../../src/games/2048/game';
import { eventually } from '../support/eventually';
import { LifePanel } from './support/lifePanel';
import { showsBoard } from './support/panels';
import { load2048 } from './support/seededSaves';
import { sharedWorkbench } from './support/suites';

const [CONTROL, COMMAND, SHIFT] = [2, 4, 8];
const COMMAND_KEY = process.platform === 'darwin' ? COMMAND : CONTROL;

describe('other keyboards', () => {
  const workbench = sharedWorkbench();
  const life = new LifePanel(workbench);
  const keybindings = () => path.join(workbench.profile.userData, 'User', 'keybindings.json');

  /** Presses a key as the system reports it under another layout. */
  async function press(key: string, code: string, windowsVirtualKeyCode: number, modifiers = 0) {
    const browser = await workbench.page.context().newCDPSession(workbench.page);
    for (const type of ['rawKeyDown', 'keyUp'] as const) {
      await browser.send('Input.dispatchKeyEvent', {
        type,
        key,
        code,
        windowsVirtualKeyCode,
        modifiers,
      });
    }
    await browser.detach();
  }

  it('play 2048 by the place of a key under Cyrillic, and under an input method', async () => {
    const { game, panel } = await load2048(workbench, {
      board: [0, 2, 0, 0, 0, 0, 4, ...Array(9).fill(0)],
    });
    const left = move(game, 'left')!.game;
    await press('р', 'KeyH', 72);
    await showsBoard(panel, left.board);
    await press('я', 'KeyZ', 90, COMMAND_KEY);
    await showsBoard(panel, game.board);
    await press('ㅗ', 'KeyH', 72);
    await showsBoard(panel, left.board);
    await press('Process', 'KeyJ', 229);
    await showsBoard(panel, move(left, 'down')!.game.board);
    await press('?', 'Digit7', 55, SHIFT);
    await panel.getByRole('heading', { name: 'Keys' }).waitFor();
  });

  it('find the signs that German has elsewhere', async () => {
    await life.showEmpty();
    await press('+', 'BracketRight', 187);
    await eventually(async () => assert.ok((await life.cellSize()) > 8));
    await press('-', 'Slash', 189);
    await press('-', 'Slash', 189);
    await eventually(async () => assert.ok((await life.cellSize()) < 8));
    await life.shows('20/s');
    const altGraph = {
      key: ']',
      code: 'Digit9',
      ctrlKey: true,
      altKey: true,
      modifierAltGraph: true,
    };
    await life.frame.locator('[data-board]').dispatchEvent('keydown', altGraph);
    await life.shows('30/s');
    await press('?', 'Minus', 219, SHIFT);
    await life.frame.getByRole('heading', { name: 'Keys' }).waitFor();
  });

  it('choose by a French digit, with Shift or without', async () => {
    for (const [key, modifiers] of [
      ['1', SHIFT],
      ['&', 0],
    ] as const) {
      await workbench.tidy();
      await workbench.renewRecess();
      const panel = await workbench.play('rogue');
      await press(key, 'Digit1', 49, modifiers);
      await panel.locator('.fighter.monster').waitFor();
    }
  });

  it("select all, undo and compose in a dialog's field, and leave the game alone", async () => {
    const { game, panel } = await load2048(workbench, { board: [0, 2, ...Array(14).fill(0)] });
    const seed = panel.getByLabel('Seed');
    const seedIs = (text: string) =>
      eventually(async () => assert.equal(await seed.inputValue(), text));
    await workbench.press('h', 'n');
    await seed.pressSequentially('tea');
    // Sent so, a shortcut has no editing command of the browser's behind it, as on macOS.
    await press('ф', 'KeyA', 0, COMMAND_KEY);
    await workbench.press('x');
    await seedIs('x');
    await press('z', 'KeyY', 0, COMMAND_KEY);
    await seedIs('tea');

    const browser = await workbench.page.context().newCDPSession(workbench.page);
    await browser.send('Input.imeSetComposition', {
      text: '차',
      selectionStart: 1,
      selectionEnd: 1,
    });
    await press('Process', 'Enter', 229);
    await browser.send('Input.insertText', { text: '차' });
    await seedIs('차');
    await workbench.press('Escape');
    await showsBoard(panel, move(game, 'left')!.game.board);
  });

  it('are shown in the help and the tooltips as the user has bound them', async () => {
    const rules = [
      { key: 'shift+u', command: '-recess.2048.redo' },
      { key: 'shift+f3', command: 'recess.2048.redo' },
      { key: 'ctrl+alt+f4', command: 'recess.2048.daily' },
    ];
    writeFileSync(keybindings(), JSON.stringify(rules));
    try {
      const panel = await workbench.play('2048');
      await panel.getByTitle('Redo (Shift+F3)').waitFor();
      await workbench.press('Shift+Slash');
      assert.match(
        await panel.locator('.keys').innerText(),
        /U\s+Shift\+F3\s+Undo[^]*Ctrl\+Alt\+F4\s+Play the Daily 2048/,
      );
    } finally {
      writeFileSync(keybindings(), '[]');
    }
  });
});
