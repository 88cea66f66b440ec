// How long Recess takes to start and to open a game, beside the least that any extension could take.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { median } from '../../scripts/bench/common';
import type { Workbench } from '../e2e/support/workbench';
import { eventually } from '../support/eventually';
import { spreadOf } from './figures';
import { askProbe, inPanel } from './probe';

/** The toggle key brings the game that was opened before it. */
const TOGGLE = 'toggle';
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
}`;

export async function benchPromptness(workbench: Workbench, runs: number) {
  await workbench.page.addInitScript(STOPWATCH);
  const activations: { ownMs: number; withWaitsMs: number }[] = [];
  const [first, later] = [new Map<string, number[]>(), new Map<string, number[]>()];

  const toggled = new Map<string, number[]>();

  async function timeOpening(command: string) {
    await (command === TOGGLE ? workbench.toggle() : workbench.command(command));
    const keyAt = await workbench.page.evaluate<number>('keyAt');
    // Looking sooner would take time from what is measured.
    await sleep(1000);
    const playableAt = await eventually(async () => {
      const time = await inPanel(workbench, 'window.playableAt');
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
        if (times === later && name !== 'an empty webview') {
          toggled.set(name, [...(toggled.get(name) ?? []), await timeOpening(TOGGLE)]);
        }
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
    'by the toggle key, ms': toggled.has(name) ? spreadOf(toggled.get(name)!) : '',
    'ratio by key': toggled.has(name)
      ? +(median(toggled.get(name)!) / median(later.get('an empty webview')!)).toFixed(2)
      : '',
  }));
  console.table(rows);
}
