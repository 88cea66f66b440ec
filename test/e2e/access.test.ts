import axe from 'axe-core';
import assert from 'node:assert/strict';
import type { FrameLocator } from 'playwright-core';
import { startRun } from '../../src/games/rogue/classic/run';
import { eventually } from '../support/eventually';
import { advisor, playOut } from '../support/roguePlayers';
import { descentScenes } from './support/descentScenes';
import { LifePanel } from './support/lifePanel';
import { load2048, shelveRun } from './support/seededSaves';
import { sharedWorkbench } from './support/suites';

const THEMES = {
  'Dark Modern': 'vscode-dark',
  'Light Modern': 'vscode-light',
  'Default High Contrast': 'vscode-high-contrast',
  'Default High Contrast Light': 'vscode-high-contrast-light',
};

describe('Recess for everyone', () => {
  const workbench = sharedWorkbench();
  const life = new LifePanel(workbench);

  const says = (panel: FrameLocator, text: RegExp) =>
    eventually(async () =>
      assert.match((await panel.locator('[aria-live=polite]').textContent())!, text),
    );

  async function seriousFaults(panel: FrameLocator) {
    const { violations } = await panel.locator('body').evaluate(async (_, source) => {
      // The page's policy allows no script, but the debugger's own evaluation is exempt.
      const tool: typeof axe = globalThis.axe ?? (0, eval)(`${source}; axe`);
      await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
      return tool.run({ resultTypes: ['violations'] });
    }, axe.source);
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.map(({ html, any }) => `${id}: ${html} ${any[0]?.message}`),
      );
  }

  it('reads out the moves of 2048, its cells and its board', async () => {
    const board = [0, 2, 2, 8, ...Array(12).fill(0)];
    const { panel } = await load2048(workbench, { board, score: 100, moves: 5 });
    await says(panel, /^Score 100\. Row 1: empty, 2, 2, 8\. Row 2: empty\./);
    await workbench.press('ArrowUp');
    await says(panel, /^Up: nothing moves\.$/);
    await workbench.press('ArrowLeft');
    await says(panel, /^Left\. Made 4\. Score 104\. New [24]: row \d, column \d\.$/);
    await workbench.press('Shift+ArrowLeft', 'Shift+ArrowRight');
    await says(panel, /^row 1, column 2: 8\.$/);
    await workbench.press('z');
    await says(panel, /^Score 104\. Row 1: 4, 8, /);
  });

  it("reads out Life's state and the cell under the cursor", async () => {
    await life.show();
    await workbench.press('c', 'Shift+ArrowRight');
    await says(life.frame, /Dead at x -?\d+, y -?\d+\./);
    await workbench.press('x');
    await says(life.frame, /Alive at x/);
    await workbench.press('n');
    await says(life.frame, /^Paused\. Generation 1, population 0\.$/);
    await workbench.press('r', 'Enter');
    await says(life.frame, /Running\./);
  });

  it('shows a fast Life at most twice a second under reduced motion', async () => {
    await workbench.set({ 'workbench.reduceMotion': 'on' });
    await life.show();
    await life.frame.locator('body.vscode-reduce-motion').waitFor();
    await workbench.press('r', ']', ']', ']', 'Enter');
    await life.isAdvancing();
    const changes = await life.frame
      .locator('canvas')
      .evaluate(async (canvas: HTMLCanvasElement) => {
        const pictures = new Set<string>();
        for (const end = performance.now() + 2000; performance.now() < end;) {
          pictures.add(canvas.toDataURL());
          await new Promise(requestAnimationFrame);
        }
        return pictures.size - 1;
      });
    assert.ok(changes >= 1 && changes <= 5, `${changes} changes in 2 s`);
  });

  it('animates a move of 2048, but not under reduced motion', async () => {
    await workbench.set({ 'workbench.reduceMotion': 'on' });
    const { panel } = await load2048(workbench, { board: [0, 2, ...Array(14).fill(0)] });
    await panel.locator('body.vscode-reduce-motion').waitFor();
    const tiles = panel.locator('.tiles');
    // An animation is over too soon to be looked for afterwards.
    await tiles.evaluate((layer: HTMLElement) =>
      new MutationObserver(() => {
        layer.parentElement!.dataset.animated = `${document.getAnimations().length > 0}`;
      }).observe(layer, { subtree: true, childList: true, attributes: true }),
    );
    await workbench.press('ArrowRight');
    await panel.locator('[data-animated=false]').waitFor();

    await workbench.set({ 'workbench.reduceMotion': 'off' });
    await panel.locator('body:not(.vscode-reduce-motion)').waitFor();
    // A move that follows another at once is not animated, and Undo is no move.
    await workbench.press('u');
    await panel.getByText('Best, helped').waitFor();
    await workbench.press('ArrowLeft');
    await panel.locator('[data-animated=true]').waitFor();
  });

  it("reads out the roguelike's next choice", async () => {
    const panel = await workbench.play('rogue');
    await says(panel, /^Choose a door\. 1: .+ HP, Win .+\. 2: /);
    await workbench.press('1');
    await says(panel, /^You have 80 HP, and .+ has \d+\. .+\. 1: Attack 100%\. 2: Double Attack/);
  });

  it("reads out Descent's ways, and each open choice with its key", async () => {
    await openDescentAt('map');
    const panel = await workbench.focusedPanel('rogue');
    await says(
      panel,
      /^Choose your way\. You have \d+ HP and 312 gold\. Rich in .+ Way 1: .+, then .+ Way 3: /,
    );
    await openDescentAt('boss fight');
    await says(
      panel,
      /Spell for 64\. Deal \d+ to break it\. .+ Focus 4 of 5\. 1: Attack 100%\. 3: Guard .+ 6: Rupture .+ 8: Clarity Potion\.$/,
    );
  });

  async function openRunAt(scene: string) {
    const runs = playOut(startRun(75, 'berserker'), advisor);
    shelveRun(
      workbench.profile,
      `at ${scene}`,
      runs.findLast((run) => run.scene.kind === scene)!,
    );
    await workbench.loadSavedGame(`at ${scene}`);
  }

  async function openDescentAt(scene: string) {
    shelveRun(workbench.profile, `at ${scene}`, descentScenes()[scene]);
    await workbench.loadSavedGame(`at ${scene}`);
  }

  // Each is a game, a way to open it, and the keys that lead to its other screens.
  const SCREENS: Record<string, [game: string, open: () => Promise<unknown>, keys: string[]]> = {
    2048: ['2048', () => workbench.play('2048'), ['i', 'n', 'b', 'Shift+Slash']],
    Life: ['life', () => life.show(), ['b', 'l']],
    'the doors': ['rogue', () => openRunAt('doors'), []],
    'a fight': ['rogue', () => openRunAt('fight'), ['i']],
    'a weapon': ['rogue', () => openRunAt('item'), []],
    'the relics': ['rogue', () => openRunAt('relic'), []],
    "a run's end": ['rogue', () => openRunAt('ended'), ['n', 'h', 'b']],
    'the choice of a roguelike': ['rogue', () => workbench.run('recess.rogue.play'), []],
    "Descent's map": ['rogue', () => openDescentAt('map'), ['n', 'b']],
    "Descent's fight": ['rogue', () => openDescentAt('fatal fight'), ['i']],
    "Descent's shop": ['rogue', () => openDescentAt('shop'), []],
  };

  for (const [name, [game, open, keys]] of Object.entries(SCREENS)) {
    it(`has no serious fault that axe-core can find in ${name}, in four themes`, async () => {
      await open();
      const panel = await workbench.focusedPanel(game);
      const opened = panel.locator('dialog, .edge-mark, .choice.advised').first();
      const faults: string[] = [];
      for (const [theme, kind] of Object.entries(THEMES)) {
        await workbench.set({ 'workbench.colorTheme': theme });
        await panel.locator(`body[data-vscode-theme-kind=${kind}]`).waitFor();
        const check = async () =>
          faults.push(...(await seriousFaults(panel)).map((fault) => `${theme}, ${fault}`));
        await check();
        for (const key of keys) {
          await workbench.press(key);
          await opened.waitFor();
          await check();
          await workbench.press(key === 'i' ? key : 'Escape');
          await opened.waitFor({ state: 'detached' });
        }
      }
      assert.deepEqual(faults, []);
    });
  }
});
