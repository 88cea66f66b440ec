import assert from 'node:assert/strict';
import { copyFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { soupRle } from '../../scripts/bench/soup';
import { LifePanel } from '../e2e/support/lifePanel';
import type { Workbench } from '../e2e/support/workbench';
import { eventually } from '../support/eventually';
import { spreadOf } from './figures';
import { pressAndRest } from './pressAndRest';
import { watchHost } from './probe';

const CANVAS = { width: 1285, height: 805 };
const SOUP = soupRle(427, 'B3/S23:T427,267');
const SECONDS = 4;

/** Text, since the page could not run a function that tsx has compiled. */
const RECORDER = `{
  window.seen = { frames: [], paints: [] };
  addEventListener('message', ({ data }) => {
    const population = Number(data.status?.population);
    if (data.type === 'frame') requestAnimationFrame(() => seen.frames.push([Date.now(), population]));
  });
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...args) {
    seen.paints.push(Date.now());
    drawImage.apply(this, args);
  };
}`;

export async function benchLife(workbench: Workbench, metapixelFile: string, runs: number) {
  const life = new LifePanel(workbench);
  const inPage = (script: string) =>
    life.frame.locator('body').evaluate((_, text) => (0, eval)(text), script);
  const rows: Record<string, object> = {};
  const host: Record<string, object> = {};
  const watched = async (name: string, work: () => Promise<unknown>) => {
    host[name] = await watchHost(workbench, work);
  };

  /** Gives the time at which the file was chosen. */
  async function open(name: string) {
    await life.find();
    await life.frame.locator('[data-board]').press('o');
    await workbench.quickPick('notes.txt').waitFor();
    await workbench.answerWithFile(workbench.inWorkspace(name));
    return Date.now();
  }

  async function rates(work: () => Promise<unknown>) {
    const start = Date.now();
    await work();
    const seconds = (Date.now() - start) / 1000;
    const { frames, paints } = await inPage('seen');
    const painted = paints.filter((at) => at >= start);
    return {
      frames: frames.filter(([at]) => at >= start).length / seconds,
      paints: painted.length / seconds,
      longestGap: Math.max(...painted.slice(1).map((at, index) => at - painted[index])),
    };
  }

  async function repeated(measure: () => Promise<Record<string, number>>) {
    const results: Record<string, number>[] = [];
    while (results.length < runs) {
      results.push(await measure());
    }
    const names = Object.keys(results[0]);
    return Object.fromEntries(
      names.map((name) => [name, spreadOf(results.map((result) => result[name]))]),
    );
  }

  writeFileSync(workbench.inWorkspace('soup.rle.txt'), SOUP);
  writeFileSync(workbench.inWorkspace('hexagons.rle.txt'), soupRle(100, 'B2/S34H:T100,100'));
  copyFileSync(metapixelFile, workbench.inWorkspace('metapixel.mc.gz'));
  // VS Code's own extensions are still starting.
  await sleep(10_000);
  await watched('nothing', () => sleep(1000 * SECONDS));
  await watched('first opening', async () => {
    await workbench.command('Recess: Open Life');
    await life.find();
  });
  await fitCanvas(workbench, life);
  await inPage(RECORDER);
  await pressAndRest(workbench, ']', ']');

  const soupRates = (file: string, cellSize: (size: number) => boolean) =>
    repeated(async () => {
      await open(file);
      await life.isAt(0);
      await eventually(async () => assert.ok(cellSize(await life.cellSize())));
      await life.button('Start').click();
      return rates(() => sleep(1000 * SECONDS));
    });
  await watched('soup', async () => {
    rows['soup at 3 px'] = await soupRates('soup.rle.txt', (size) => size === 3);
  });
  // Hexagons are paths, so the recorder sees their frames and not their paints.
  const { frames } = await soupRates('hexagons.rle.txt', (size) => size > 6);
  rows['hexagons'] = { frames };
  await workbench.press('t', 't', 't');
  rows['soup, plain theme'] = await soupRates('soup.rle.txt', (size) => size === 3);
  await pressAndRest(workbench, 't');
  await watched('metapixel', async () => {
    rows['metapixel opens'] = await repeated(async () => {
      await life.button('Reset').click();
      await life.hasPopulation(0);
      const chosenAt = await open('metapixel.mc.gz');
      await sleep(1500);
      const drawn = await eventually(async () => {
        const { frames } = await inPage('seen');
        return frames.findLast(([at, population]) => at >= chosenAt && population > 7e6)[0];
      });
      return { ms: drawn - chosenAt };
    });
    rows['metapixel pans'] = await repeated(() => rates(() => inPage(steering('pan'))));
    rows['metapixel zooms'] = await repeated(() => rates(() => inPage(steering('zoom'))));
  });
  console.table(rows);
  console.table(host);
}

/** A trackpad's events, one for each of the screen's frames, out and back again. */
function steering(gesture: 'pan' | 'zoom') {
  const deltas =
    gesture === 'pan' ? 'deltaX: 4 * way, deltaY: 2 * way' : 'deltaY: -5 * way, ctrlKey: true';
  return `(async () => {
    for (let step = 0; step < 240; step++) {
      const way = step < 120 ? 1 : -1;
      const event = new WheelEvent('wheel', { clientX: 500, clientY: 400, ${deltas} });
      document.querySelector('canvas').dispatchEvent(event);
      await new Promise(requestAnimationFrame);
    }
  })()`;
}

async function fitCanvas(workbench: Workbench, life: LifePanel) {
  const { page } = workbench;
  await eventually(async () => {
    const { width, height } = (await life.frame.locator('canvas').boundingBox())!;
    const now = page.viewportSize()!;
    await page.setViewportSize({
      width: Math.round(now.width + CANVAS.width - width),
      height: Math.round(now.height + CANVAS.height - height),
    });
    await sleep(1000);
    assert.deepEqual({ width: Math.round(width), height: Math.round(height) }, CANVAS);
  });
  await life.click(0, 0);
}
