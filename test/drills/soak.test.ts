import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { median } from '../../scripts/bench/common';
import { soupRle } from '../../scripts/bench/soup';
import { extensionHostsOf, processesOf, residentMegabytes } from '../e2e/support/processes';
import { savesFolder } from '../e2e/support/seededSaves';
import { ownWorkbench } from '../e2e/support/suites';
import { begin, GAMES, standing } from './support/games';
import { globalStateText } from './support/globalState';
import { fullOr } from './support/scale';

const COUNT_FRAMES = `{
  window.frameCount = 0;
  addEventListener('message', ({ data }) => (frameCount += data.type === 'frame'));
}`;
const SEETHING = soupRle(200, 'B2/S:T200,200');
/** Two snapshots of each game and of the records, and the bulk of Life's two. */
const MOST_CURRENT_FILES = 12;

describe('drill: a long day', () => {
  const workbench = ownWorkbench();

  /** A browser keeps closed frames until it is short of memory, which would hide a leak or fake one. */
  async function collectGarbage() {
    const browser = await workbench.page.context().newCDPSession(workbench.page);
    await browser.send('HeapProfiler.collectGarbage');
    await sleep(500);
    await browser.send('HeapProfiler.collectGarbage');
    const { documents } = await browser.send('Memory.getDOMCounters');
    await browser.detach();
    return { documents };
  }

  function memory() {
    const pages = processesOf(workbench.profile).filter(({ command }) =>
      command.includes('--type=renderer'),
    );
    const sumOf = (processes: typeof pages) =>
      Math.round(processes.reduce((sum, process) => sum + residentMegabytes(process), 0));
    return { hostMB: sumOf(extensionHostsOf(workbench.profile)), pagesMB: sumOf(pages) };
  }

  /** Speed and memory are judged only by the full drill, and as ratios within it. */
  function assertLevel(samples: Record<string, number>[]) {
    console.table(samples);
    const quarter = samples.length >> 2;
    for (const name of fullOr(Object.keys(samples[0]), [])) {
      const [early, late] = [samples.slice(quarter, 2 * quarter), samples.slice(-quarter)].map(
        (part) => median(part.map((sample) => sample[name])),
      );
      const worsening = name === 'frames' ? early / late : late / early;
      assert.ok(worsening < 1.25, `${name} went from ${early} to ${late}`);
    }
  }

  afterEach(async () => {
    await sleep(2000);
    const bytes = Buffer.byteLength(await globalStateText(workbench.page));
    const files = readdirSync(savesFolder(workbench.profile, 'current'));
    console.log(`      globalState: ${bytes} bytes. Current files: ${files.length}.`);
    assert.ok(bytes < 100_000 && files.length <= MOST_CURRENT_FILES);
  });

  it('stays level while Life and autoplay run', async () => {
    await begin(workbench, '2048');
    const life = await workbench.play('life');
    await standing(workbench, 'life');
    // Under this rule a soup never settles.
    await workbench.page.evaluate((text) => navigator.clipboard.writeText(text), SEETHING);
    await workbench.press('ControlOrMeta+v');
    await life.getByRole('button', { name: 'Open by Itself' }).click();
    await life.getByRole('button', { name: /B2\/S/ }).waitFor();
    await workbench.press(']', ']', 'Enter');
    await workbench.play('2048');
    await workbench.press('p', ']', ']', ']');
    const inPage = (script: string) =>
      life.locator('body').evaluate((_, text) => (0, eval)(text), script);

    const samples: Record<string, number>[] = [];
    const seconds = fullOr(60, 3);
    await inPage(COUNT_FRAMES);
    while (samples.length < fullOr(20, 2)) {
      const [framesBefore, boardBefore] = [
        await inPage('frameCount'),
        await standing(workbench, '2048'),
      ];
      await sleep(1000 * seconds);
      const frames = Math.round(((await inPage('frameCount')) - framesBefore) / seconds);
      assert.ok(frames > 0 && (await standing(workbench, '2048')) !== boardBefore);
      samples.push({ frames, ...memory() });
    }
    await workbench.run('workbench.action.closeAllEditors');
    assertLevel(samples);
  });

  it('stays level while panels are opened and closed', async () => {
    const samples: Record<string, number>[] = [];
    for (let panel = 1; panel <= fullOr(100, 5); panel++) {
      await workbench.play(GAMES[panel % GAMES.length]);
      await workbench.press('Escape');
      await workbench.hasTabs();
      if (panel % 5 === 0) {
        samples.push({ ...(await collectGarbage()), ...memory() });
      }
    }
    assertLevel(samples);
  });
});
