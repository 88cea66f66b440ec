// How long Recess takes to start and to answer, beside the least that any extension could take.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FrameLocator } from 'playwright-core';
import { median } from '../../scripts/bench/common';
import type { Workbench } from '../e2e/support/workbench';
import { eventually } from '../support/eventually';
import { spreadOf } from './figures';
import { askProbe } from './probe';

const KEYS_A_ROUND = 20;

const OPENERS = {
  'an empty webview': 'Probe: Open Empty',
  '2048': 'Recess: Play 2048',
  Life: 'Recess: Open Life',
  Roguelike: 'Recess: Play Roguelike',
};

/** For every frame. Text, since the page could not run a function that tsx has compiled. */
const STOPWATCH = `{
  const afterFrame = (then) => requestAnimationFrame(() => setTimeout(then));
  if (window === top) {
    addEventListener('keydown', () => (window.keyAt = Date.now()), true);
  }
  const notePlayable = () => (window.playableAt ??= Date.now());
  // Life draws its cells as one image, within a frame.
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...args) {
    drawImage.apply(this, args);
    setTimeout(notePlayable);
  };
  const watch = setInterval(() => {
    const board = document.querySelector('[data-board]');
    if (board) clearInterval(watch);
    if (board && !board.querySelector('canvas')) afterFrame(notePlayable);
  }, 4);
  setTimeout(() => clearInterval(watch), 3000);
  window.timeKeys = () => {
    const times = (window.times = []);
    let keyAt;
    addEventListener('keydown', () => (keyAt = performance.now()), true);
    addEventListener('message', ({ data }) => {
      const since = keyAt;
      keyAt = undefined;
      const heard = performance.now() - since;
      if (data.type === 'view' && since) afterFrame(() => times.push([heard, performance.now() - since]));
    });
  };
}`;

const inPage = (panel: FrameLocator, script: string) =>
  panel.locator('body').evaluate((_, text) => (0, eval)(text), script);

export async function benchPromptness(workbench: Workbench, runs: number) {
  await workbench.page.addInitScript(STOPWATCH);
  const activations: { ownMs: number; withWaitsMs: number }[] = [];
  const [first, later] = [new Map<string, number[]>(), new Map<string, number[]>()];
  const panel = () =>
    workbench.page.frameLocator('iframe.webview:visible').frameLocator('iframe#active-frame');

  async function timeOpening(command: string) {
    await workbench.command(command);
    const keyAt = await workbench.page.evaluate<number>('keyAt');
    // Looking sooner would take time from what is measured.
    await sleep(1000);
    const playableAt = await eventually(async () => {
      const time = await inPage(panel(), 'window.playableAt');
      assert.ok(time);
      return time;
    });
    await workbench.command('View: Close All Editors');
    await sleep(500);
    return playableAt - keyAt;
  }

  for (let run = 0; run < runs; run++) {
    await workbench.reload();
    await sleep(3000);
    activations.push(await askProbe(workbench, 'Activation Time'));
    assert.ok(activations[run].ownMs > 0, 'Recess was active before the probe.');
    // A window's first webview pays for VS Code's own start, whoever opens it.
    await timeOpening(OPENERS['an empty webview']);
    for (const times of [first, later, later, later]) {
      for (const [name, command] of Object.entries(OPENERS)) {
        times.set(name, [...(times.get(name) ?? []), await timeOpening(command)]);
      }
    }
  }
  const own = spreadOf(
    activations.map(({ ownMs }) => ownMs),
    1,
  );
  const withWaits = spreadOf(
    activations.map(({ withWaitsMs }) => withWaitsMs),
    1,
  );
  console.log(`Activation, with loading its code: ${own} ms; with waits for a core, ${withWaits}`);
  const ratio = (times: Map<string, number[]>, name: string) =>
    +(median(times.get(name)!) / median(times.get('an empty webview')!)).toFixed(2);
  const rows = Object.keys(OPENERS).map((name) => ({
    'command to board': name,
    'first time, ms': spreadOf(first.get(name)!),
    ratio: ratio(first, name),
    'again, ms': spreadOf(later.get(name)!),
    'ratio again': ratio(later, name),
  }));
  console.table(rows);

  const keyTimes = { 'an empty webview': [] as number[][], '2048': [] as number[][] };
  for (let run = 0; run < runs; run++) {
    for (const [name, times] of Object.entries(keyTimes)) {
      await workbench.command(OPENERS[name]);
      await sleep(2000);
      times.push(...(await timeKeys(workbench, panel())));
      await workbench.command('View: Close All Editors');
    }
  }
  for (const [index, end] of ['its answer in the page', 'the next frame'].entries()) {
    const [bare, game] = Object.values(keyTimes).map((times) =>
      median(times.map((pair) => pair[index])),
    );
    const figures = `2048 ${game.toFixed(1)} ms, a bare round trip ${bare.toFixed(1)} ms`;
    console.log(`From a key to ${end}: ${figures}, ratio ${(game / bare).toFixed(2)}`);
  }
}

async function timeKeys(workbench: Workbench, panel: FrameLocator): Promise<number[][]> {
  await inPage(panel, 'timeKeys()');
  for (let key = 0; key < KEYS_A_ROUND; key++) {
    await workbench.press('asdw'[key % 4]);
    // Uneven, so that the keys do not keep step with the screen.
    await sleep(250 + ((key * 7) % 17));
  }
  const times = await inPage(panel, 'times');
  // Start again, so that no round meets the end of a game.
  await workbench.press('n');
  await sleep(500);
  await workbench.press('Enter');
  return times;
}
