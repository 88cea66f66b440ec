import axe from 'axe-core';
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FrameLocator } from 'playwright-core';
import { startRun } from '../../src/games/rogue/run';
import { eventually } from '../support/eventually';
import { advisor, playOut } from '../support/roguePlayers';
import { LifePanel } from './support/lifePanel';
import { shelve2048, shelveRun } from './support/seededSaves';
import { Workbench } from './support/workbench';

const THEMES = {
  'Dark Modern': 'vscode-dark',
  'Light Modern': 'vscode-light',
  'Default High Contrast': 'vscode-high-contrast',
  'Default High Contrast Light': 'vscode-high-contrast-light',
};

describe('Recess for everyone', () => {
  const workbench = Workbench.forSuite();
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
    shelve2048(workbench.profile, 'spoken', { board, score: 100, moves: 5 });
    await workbench.loadSavedGame('spoken');
    const panel = await workbench.focusedPanel('2048');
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
    await workbench.command('Recess: Open Life');
    await life.find();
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
    workbench.profile.setSettings({ 'workbench.reduceMotion': 'on' });
    await life.frame.locator('body.vscode-reduce-motion').waitFor();
    await workbench.press('r', ']', ']', ']');
    await sleep(600);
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
    await workbench.press('Enter');
  });

  it('animates a move of 2048, but not under reduced motion', async () => {
    await workbench.command('Recess: Play 2048');
    const panel = await workbench.focusedPanel('2048');
    const tiles = panel.locator('.tiles');
    // An animation is over too soon to be looked for afterwards.
    await tiles.evaluate((layer: HTMLElement) =>
      new MutationObserver(() => {
        layer.parentElement!.dataset.animated = `${document.getAnimations().length > 0}`;
      }).observe(layer, { subtree: true, childList: true, attributes: true }),
    );
    await workbench.press('ArrowRight');
    await panel.locator('[data-animated=false]').waitFor();

    workbench.profile.setSettings({ 'workbench.reduceMotion': 'off' });
    await panel.locator('body:not(.vscode-reduce-motion)').waitFor();
    await workbench.press('ArrowLeft');
    await panel.locator('[data-animated=true]').waitFor();
  });

  it("reads out the roguelike's next choice", async () => {
    await workbench.command('Recess: Play Roguelike');
    const panel = await workbench.focusedPanel('rogue');
    await says(panel, /^Choose a door\. 1: .+ HP, Win .+\. 2: /);
    await workbench.press('1');
    await says(panel, /^You have 80 HP, and .+ has \d+\. .+\. 1: Attack 100%\. 2: Double Attack/);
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

  // Each is a game, a way to open it, and the keys that lead to its other screens.
  const SCREENS: [game: string, open: () => Promise<void>, keys: string[]][] = [
    ['2048', () => workbench.command('Recess: Play 2048'), ['i', 'n', 'b', 'Shift+Slash']],
    ['life', () => workbench.command('Recess: Open Life'), ['b', 'l']],
    ['rogue', () => openRunAt('doors'), []],
    ['rogue', () => openRunAt('fight'), ['i']],
    ['rogue', () => openRunAt('item'), []],
    ['rogue', () => openRunAt('relic'), []],
    ['rogue', () => openRunAt('ended'), ['n', 'h', 'b']],
  ];

  it('has no serious fault that axe-core can find, in four themes', async function () {
    this.timeout(300_000);
    const faults = new Set<string>();
    for (const [game, open, keys] of SCREENS) {
      await open();
      const panel = await workbench.focusedPanel(game);
      for (const [theme, kind] of Object.entries(THEMES)) {
        workbench.profile.setSettings({ 'workbench.colorTheme': theme });
        await panel.locator(`body[data-vscode-theme-kind=${kind}]`).waitFor();
        for (const key of [undefined, ...keys]) {
          await workbench.press(...(key ? [key] : []));
          await sleep(key ? 250 : 0);
          (await seriousFaults(panel)).forEach((fault) =>
            faults.add(`${theme}, ${game}, ${fault}`),
          );
          const isDialog = (await panel.getByRole('dialog').count()) > 0;
          await workbench.press(...(isDialog ? ['Escape'] : key ? [key] : []));
        }
      }
    }
    assert.deepEqual([...faults], []);
  });
});
