import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Game, move } from '../../src/games/2048/game';
import { pick, Random } from '../../src/games/random';
import { boardOf } from '../e2e/support/panels';
import { shelve2048 } from '../e2e/support/seededSaves';
import { ownWorkbench } from '../e2e/support/suites';
import { eventually } from '../support/eventually';
import { fullOr } from './support/scale';

const DIRECTIONS = { a: 'left', s: 'down', d: 'right', w: 'up' } as const;
const KEYS_IN_A_BURST = 100;

describe('drill: keys as fast as they can be sent', () => {
  const workbench = ownWorkbench();

  it('leave the board that the rules give, through resizing and tab switching', async () => {
    const { page } = workbench;
    const dice = Random.fromSeed(5);
    const board = [2, 2, ...Array(34).fill(0)];
    let game: Game = shelve2048(workbench.profile, 'storm', { size: 6, board, target: 2 ** 20 });
    await workbench.openNotes();
    await workbench.loadSavedGame('storm');

    for (let sent = 0; sent < fullOr(1000, 300); sent += KEYS_IN_A_BURST) {
      await workbench.focusedPanel('2048');
      const keys = Array.from({ length: KEYS_IN_A_BURST }, () => pick(dice, [...'asdw']));
      const resize = async () => {
        for (let time = 0; time < 3; time++) {
          await page.setViewportSize({
            width: dice.between(700, 1400),
            height: dice.between(500, 900),
          });
          await sleep(40);
        }
      };
      // The tab is switched by a key too, so that it keeps its place among the others.
      await Promise.all([
        page.keyboard.type(keys.join('')).then(() => workbench.press('Alt+1')),
        resize(),
      ]);
      await page.locator('.monaco-editor.focused').waitFor();
      await workbench.press('Alt+2');
      game = keys.reduce((before, key) => move(before, DIRECTIONS[key])?.game ?? before, game);
    }

    const panel = await workbench.focusedPanel('2048');
    await page.keyboard.type('asdasdwasd');
    game = [...'asdasdwasd'].reduce(
      (before, key) => move(before, DIRECTIONS[key])?.game ?? before,
      game,
    );
    await eventually(async () => assert.deepEqual(await boardOf(panel), game.board));
    await sleep(500);
    const drawn = await panel.locator('.tile').evaluateAll((tiles: HTMLElement[]) =>
      tiles
        .filter((tile) => tile.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
        .map((tile) => {
          const { left, top } = tile.getBoundingClientRect();
          const cell = [...document.querySelectorAll('[role="gridcell"]')]
            .map((square) => square.getBoundingClientRect())
            .findIndex((square) => Math.hypot(square.left - left, square.top - top) < 1);
          return [cell, Number(tile.textContent)];
        }),
    );
    // A tile that was absorbed lies wholly under the one that it became.
    assert.deepEqual(
      new Map(drawn as [number, number][]),
      new Map([...game.board.entries()].filter(([, value]) => value > 0)),
    );
  });
});
