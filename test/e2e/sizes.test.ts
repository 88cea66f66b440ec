// RECESS_PICTURES=1 leaves a picture of each screen at each size in out/screenshots/sizes/.
import assert from 'node:assert/strict';
import type { FrameLocator } from 'playwright-core';
import { inProject } from '../../scripts/project';
import { TOURS } from './support/screens';
import { sharedWorkbench } from './support/suites';

/** A laptop's sizes are what 1366×768 leaves an editor, with the side bar and the terminal open. */
const SIZES = {
  strip: [900, 220],
  column: [280, 700],
  'narrow column': [270, 680],
  laptop: [1018, 400],
  'half a laptop': [508, 400],
  'half a laptop with no terminal': [508, 620],
};

/** Lists and logs scroll by design, and so does the help, which is read and decides nothing. */
const SCROLLS =
  '.log, .library, .census, .state-palette, .entries, .unmet, .phase, .help, dialog:has(.entries, .unmet) h3, .visually-hidden';

/** Whatever is cut off, by the page's edge or by anything that scrolls. */
function faultsIn(panel: FrameLocator) {
  return panel.locator('main').evaluate(async (main, scrolls) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
    const root = main.querySelector('dialog[open], .menu') ?? main;
    const needed =
      'button, input, select, textarea, p, h2, dd, td, li, canvas, .choice span, .stat, [role=grid], .fighter-name, .belongings > *';
    const faults = [...root.querySelectorAll(needed)]
      .filter((element) => element.checkVisibility() && !element.closest(scrolls))
      .filter((element) => {
        const box = element.getBoundingClientRect();
        const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
        for (
          let outer = element.parentElement;
          outer && outer !== root.parentElement;
          outer = outer.parentElement
        ) {
          const isBox = outer.matches('.choice, .situation') && !element.matches('.codicon');
          if (isBox || getComputedStyle(outer).overflowY === 'auto') {
            frames.push(outer.getBoundingClientRect());
          }
        }
        const isCramped = element.matches('.field > *') && box.width < 56;
        return (
          isCramped ||
          frames.some(
            (frame) =>
              box.left < frame.left - 1 ||
              box.right > frame.right + 1 ||
              box.top < frame.top - 1 ||
              box.bottom > frame.bottom + 1,
          )
        );
      })
      .map((element) => (element.ariaLabel ?? element.textContent!).slice(0, 30));
    const board = main.querySelector('[role=grid], canvas')?.getBoundingClientRect();
    const isSmall =
      board && Math.min(board.width, board.height) < 0.45 * Math.min(innerWidth, innerHeight);
    return [
      ...faults.slice(0, 3),
      ...(isSmall ? [`a board of ${board.width}×${board.height}`] : []),
    ];
  }, SCROLLS);
}

describe('at the sizes of a dock and of a laptop', () => {
  const workbench = sharedWorkbench();

  /** Gives the page a size of its own, or with none its place's again. */
  function resize([width, height]: number[] = []) {
    const size = width
      ? { width: `${width}px`, height: `${height}px` }
      : { width: '100%', height: '100%' };
    return workbench.page
      .locator('iframe.webview.ready:visible')
      .evaluate((frame, style) => void Object.assign(frame.style, style), size);
  }

  for (const [game, tour] of Object.entries(TOURS)) {
    it(`every screen of ${game} shows what is needed to decide, without scrolling`, async () => {
      const faults: string[] = [];
      await workbench.run('workbench.action.closeSidebar');
      await tour(workbench, async (screen, panel) => {
        await workbench.parkPointer();
        for (const [name, size] of Object.entries(SIZES)) {
          await resize(size);
          await panel.locator('main').evaluate(
            (_, [width, height]) =>
              new Promise<void>((resolve) => {
                const timer = setInterval(
                  () =>
                    innerWidth === width && innerHeight === height && resolve(clearInterval(timer)),
                  5,
                );
              }),
            size,
          );
          faults.push(...(await faultsIn(panel)).map((fault) => `${screen}, ${name}: ${fault}`));
          if (process.env.RECESS_PICTURES) {
            const path = inProject('out/screenshots/sizes', `${game}-${screen}-${name}.png`);
            await workbench.page.locator('iframe.webview.ready:visible').screenshot({ path });
          }
        }
        await resize();
      });
      assert.deepEqual(faults, []);
    });
  }
});
