import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FrameLocator } from 'playwright-core';
import { type Game, move } from '../../src/games/2048/game';
import { type Direction, DIRECTIONS, slide } from '../../src/games/2048/slide';
import { eventually } from '../support/eventually';
import { boardOf, figure, showsFigure } from './support/panels';
import { load2048 } from './support/seededSaves';
import { sharedWorkbench } from './support/suites';

const KEYS: Record<Direction, string[]> = {
  left: ['ArrowLeft', 'h', 'a'],
  down: ['ArrowDown', 'j', 's'],
  right: ['ArrowRight', 'l', 'd'],
  up: ['ArrowUp', 'k', 'w'],
};

describe('2048 in the workbench', () => {
  const workbench = sharedWorkbench();
  let panel: FrameLocator;
  let game: Game;

  const showsGame = () =>
    eventually(async () => assert.deepEqual(await boardOf(panel), game.board));
  const hasSize = (size: number) =>
    eventually(async () => assert.equal((await boardOf(panel)).length, size * size));
  const expectMove = (direction: Direction) => (game = move(game, direction)?.game ?? game);

  async function load(name: string, changes: Partial<Game>) {
    ({ game, panel } = await load2048(workbench, changes, name));
  }

  it('opens from the palette with two marked tiles, and the first key moves', async () => {
    await workbench.command('Recess: Play 2048');
    panel = await workbench.focusedPanel('2048');
    assert.equal(await panel.locator('.tile.newest').count(), 2);
    await showsFigure(panel, 'Target', 2048);
    await showsFigure(panel, 'Tiles', 2);
    const before = await boardOf(panel);
    await workbench.press(KEYS[DIRECTIONS.find((direction) => slide(before, direction).moved)!][0]);
    await eventually(async () => assert.notDeepEqual(await boardOf(panel), before));
    assert.equal(await panel.locator('.tile.newest').count(), 1);
  });

  it('applies 300 keys of all three sets, sent as fast as they can be, in order', async () => {
    await load('roomy', { size: 6 });
    for (let count = 0; count < 300; count++) {
      const direction = (['left', 'down', 'right', 'down', 'up'] as const)[count % 5];
      await workbench.press(KEYS[direction][count % 3]);
      expectMove(direction);
    }
    await showsGame();
    await showsFigure(panel, 'Score', game.score);
    await showsFigure(panel, 'Best', game.score);
    const drawn = await panel.locator('.tile:not(.absorbed)').count();
    assert.equal(drawn, game.board.filter(Boolean).length);
  });

  it('makes one move of a swipe by mouse, trackpad or finger', async () => {
    await load('swiped', { board: [0, 2, 0, 0, 0, 0, 4, 0, ...Array(8).fill(0)] });
    const { mouse } = workbench.page;
    const { x, y } = (await panel.getByRole('grid').boundingBox())!;
    await mouse.move(x + 300, y + 200);
    await mouse.down();
    await mouse.move(x + 20, y + 210, { steps: 12 });
    await mouse.up();
    expectMove('left');
    await showsGame();

    await panel.getByRole('grid').evaluate((grid) => {
      for (const deltaY of [-5, -25, -60, -40, -20, -9, -3]) {
        grid.dispatchEvent(new WheelEvent('wheel', { deltaY, bubbles: true, cancelable: true }));
      }
    });
    expectMove('down');
    await showsGame();

    const touch = await workbench.page.context().newCDPSession(workbench.page);
    await touch.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: x + 50, y: y + 99 }],
    });
    for (const across of [90, 150, 250]) {
      await touch.send('Input.dispatchTouchEvent', {
        type: 'touchMove',
        touchPoints: [{ x: x + across, y: y + 99 }],
      });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    expectMove('right');
    await showsGame();
  });

  it('counts time only while the board has the focus, and resumes the game', async () => {
    await load('timed', { board: [0, 2, ...Array(14).fill(0)] });
    await workbench.press('ArrowLeft');
    expectMove('left');
    await eventually(async () => assert.notEqual(await figure(panel, 'Time'), '1:23'));
    await workbench.press('F1');
    await panel.getByText('Keys are off').waitFor();
    // The host has heard of the lost focus by the time that it has answered this.
    await workbench.run('recess.2048.closeReplay');
    const stopped = await figure(panel, 'Time');
    // Time is what is tested: a clock that still ran would show another second.
    await sleep(1100);
    assert.equal(await figure(panel, 'Time'), stopped);
    await workbench.press('Escape');
    await workbench.play('2048');
    await showsGame();
  });

  it('offers to go on after a win', async () => {
    await load('nearly', { size: 3, target: 64, board: [32, 32, 0, 0, 0, 0, 0, 0, 2] });
    await workbench.press('ArrowLeft');
    await panel.getByRole('heading', { name: 'You win!' }).waitFor();
    await workbench.press('Enter', 'ArrowDown');
    game = move({ ...expectMove('left'), goingOn: true }, 'down')!.game;
    await showsGame();
  });

  it('ends with score and duration, and as a win when the last move reached the target', async () => {
    const board = [128, 128, 16, 8, 32, 64, 16, 8, 32];
    for (const [target, title] of [
      [256, 'You win!'],
      [512, 'Game over'],
    ] as const) {
      await load(`locking ${target}`, { size: 3, target, board });
      await workbench.press('ArrowLeft');
      await panel.getByRole('heading', { name: title }).waitFor();
      await panel.locator('main').getByText('Score 256 in 1:23').waitFor();
    }
    await panel.getByRole('button', { name: 'Play Again' }).click();
    await showsFigure(panel, 'Score', 0);
    await showsFigure(panel, 'Best', 256);
  });

  it('fits every label in its tile', async () => {
    const board = Array.from({ length: 81 }, (_, cell) => (cell < 80 ? 2 ** (cell + 1) : 0));
    await load('huge', { size: 9, board, goingOn: true });
    const overflowing = await panel
      .locator('.tile')
      .evaluateAll((tiles) => tiles.filter((tile) => tile.scrollWidth > tile.clientWidth).length);
    assert.equal(overflowing, 0);
  });

  it('starts a game from the New Game controls', async () => {
    panel = await workbench.play('2048');
    await panel.getByRole('button', { name: 'New Game' }).click();
    await panel.getByLabel('Size').selectOption('7');
    await panel.getByLabel('Target').selectOption('512');
    await panel.getByRole('button', { name: 'Start' }).click();
    await hasSize(7);
    await showsFigure(panel, 'Target', 512);
    await workbench.focusedPanel('2048');
  });

  it("takes size and target from the command's argument, and explains a bad one", async () => {
    await workbench.run('recess.2048.play', { size: 5, target: 64 });
    panel = await workbench.focusedPanel('2048');
    await hasSize(5);
    await showsFigure(panel, 'Target', 64);
    const before = await boardOf(panel);
    await workbench.run('recess.2048.play', { size: 3, target: 4096 });
    await workbench.notification('power of two from 8 to 1024, not 4096').waitFor();
    assert.deepEqual(await boardOf(panel), before);
  });

  it('takes them from the settings, and explains a bad one', async () => {
    await workbench.set({ 'recess.2048.size': 3 });
    panel = await workbench.play('2048');
    await hasSize(3);
    await showsFigure(panel, 'Target', 256);

    await workbench.set({ 'recess.2048.size': 12 });
    await workbench.run('recess.2048.play');
    await workbench.notification('from 3 to 9, not 12').waitFor();
    await hasSize(3);
  });
});
