import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { move } from '../../src/games/2048/game';
import { BANNER_LOCKOUT_MS } from '../../src/protocol/common';
import { GLIDER } from '../support/life';
import { LifePanel } from './support/lifePanel';
import { pickFromMenu, showsBoard } from './support/panels';
import { load2048 } from './support/seededSaves';
import { sharedWorkbench } from './support/suites';
import { finishJob } from './support/tasks';

describe('a docked game', () => {
  const workbench = sharedWorkbench();
  const life = new LifePanel(workbench);
  const BOARD = [0, 2, 0, 0, 0, 0, 4, 0, ...Array(8).fill(0)];

  beforeEach(() => workbench.openNotes());

  for (const location of ['panel', 'sidebar']) {
    it(`is played by key in the ${location}, one game after another, with no tab`, async () => {
      await workbench.set({ 'recess.location': location });
      const { game, panel } = await load2048(workbench, { board: BOARD });
      await workbench.press('h');
      await showsBoard(panel, move(game, 'left')!.game.board);

      const rogue = await workbench.play('rogue');
      await workbench.press('1');
      await rogue.locator('.fighter.monster').waitFor();

      await life.show();
      await workbench.press('n', 'n');
      await life.isAt(2);
      await workbench.hasTabs('notes.txt');
      await showsBoard(await workbench.play('2048'), move(game, 'left')!.game.board);
    });
  }

  it('takes no key from an editor, the explorer or the palette, and lists its commands', async () => {
    await workbench.set({ 'recess.location': 'panel' });
    const { game, panel } = await load2048(workbench, { board: BOARD });
    await workbench.page.getByText('third line').click();
    await workbench.page.keyboard.type('wasd');
    await workbench.page.locator('.view-line', { hasText: 'wasd' }).waitFor();
    await workbench.run('workbench.explorer.fileView.focus');
    await workbench.press('ArrowDown', 'ArrowUp');
    await workbench.command('Recess: 2048: Hint');
    await panel.locator('.edge-mark').waitFor();
    await showsBoard(panel, game.board);
  });

  it('has the keys alone while a pattern file is the active editor, and the other way round', async () => {
    await workbench.set({ 'recess.location': 'panel' });
    workbench.write('glider.rle', GLIDER);
    const file = new LifePanel(workbench);
    await workbench.open('glider.rle');
    await file.find();
    await workbench.run('recess.life.open');
    await file.shows('Keys are off');
    await life.find();
    await workbench.press('n', 'n');
    await life.isAt(2);
    await file.click(0, 0);
    await life.shows('Keys are off');
    await workbench.press('n');
    await file.isAt(1);
    await life.isAt(2);
  });

  it('moves between all three places in mid-play, and a running Life runs on', async () => {
    await workbench.set({ 'recess.location': 'editor' });
    await life.show();
    await workbench.press('r', 'Enter');
    for (const [place, part] of [
      ['Panel', 'panel'],
      ['Side Bar', 'sidebar'],
      ['Editor', 'editor'],
    ]) {
      const before = await life.generation();
      const name = await workbench.page.locator('iframe.webview:visible').getAttribute('name');
      const oldPage = workbench.page.locator(`iframe[name="${name}"]`);
      await pickFromMenu(life.frame, 'Move Game To...');
      await workbench.pick(place);
      await oldPage.waitFor({ state: 'hidden' });
      await life.find();
      await life.isAdvancing();
      assert.ok((await life.generation()) > before);
      await workbench.hasTabs('notes.txt', ...(part === 'editor' ? ['Life'] : []));
      assert.equal(
        await workbench.page.locator('.part.panel:visible').count(),
        +(part === 'panel'),
      );
    }
  });

  it('plays on when its view is dragged elsewhere, and comes back after a reload', async () => {
    await workbench.set({ 'recess.location': 'panel' });
    const { game } = await load2048(workbench, { board: BOARD });
    await workbench.run('vscode.moveViews', {
      viewIds: ['recess-panel-view'],
      destinationId: 'workbench.view.explorer',
    });
    const panel = await workbench.play('2048');
    await workbench.press('h');
    const { board } = move(game, 'left')!.game;
    await showsBoard(panel, board);
    await workbench.run('workbench.action.resetViewLocations');

    await workbench.play('2048');
    await workbench.reload();
    await workbench.run('recess-panel-view.focus');
    await showsBoard(await workbench.panel('2048'), board);
  });

  it("stays in front of a task's terminal in the panel", async () => {
    await workbench.set({ 'recess.location': 'panel' });
    await workbench.play('2048');
    await workbench.run('recess.backToWork');
    await workbench.run('recess.runTaskAndPlay', 'endless');
    await workbench.panel('2048', '.shell.focused [role=timer]');
  });

  it('shows the banner, whose keys work over a dialog too', async () => {
    await workbench.set({ 'recess.location': 'sidebar' });
    const { panel } = await load2048(workbench, { board: BOARD });
    await workbench.startTask('compile');
    await panel
      .getByRole('timer')
      .getByText(/^0:(0[5-9]|[1-5]\d)$/)
      .waitFor();
    await workbench.play('2048');
    await workbench.press('n');
    await panel.getByLabel('Seed').fill('te');
    finishJob(workbench.profile, 'compile');
    await panel.locator('dialog .banner:focus').waitFor();
    await sleep(BANNER_LOCKOUT_MS);
    await workbench.press('Space');
    await panel.locator('dialog .banner').waitFor({ state: 'detached' });
    await workbench.press('a');
    assert.equal(await panel.getByLabel('Seed').inputValue(), 'tea');
  });
});
