import { setTimeout as sleep } from 'node:timers/promises';
import { LifePanel } from '../e2e/support/lifePanel';
import { extensionHostsOf, residentMegabytes } from '../e2e/support/processes';
import type { Workbench } from '../e2e/support/workbench';

const FIXED_MEGABYTES = 50;
const RUN_SECONDS = 90;
const EDITS = 12;
const SEEDS = 49;

/** Seeds of B234/S3, each of which fills the plane with chaos, far enough apart to do so at once. */
function explosions() {
  const side = Math.sqrt(SEEDS);
  const rowOf = (row: number) =>
    Array.from(
      { length: side },
      (_, column) => `2ob${1 + row + side * column}o${3000 + column}b`,
    ).join('');
  const rows = Array.from({ length: side }, (_, row) => `${rowOf(row)}$o${3001 + row}$`);
  return `x = 0, y = 0, rule = B234/S3\n${rows.join('\n')}!`;
}

/** The most that the extension host grows from before Life is opened, against what the limit allows. */
export async function benchMemory(workbench: Workbench) {
  const life = new LifePanel(workbench);
  const rows: Record<string, object> = {};
  for (const limit of [32, 128, 512]) {
    workbench.profile.addUserSettings({ 'recess.life.memoryLimit': limit });
    await workbench.restart();
    await sleep(5000);
    const host = extensionHostsOf(workbench.profile).at(-1)!;
    const before = residentMegabytes(host);
    let peak = before;
    const sampler = setInterval(() => (peak = Math.max(peak, residentMegabytes(host))), 20);

    await workbench.command('Recess: Open Life');
    await life.find();
    await life.open(explosions());
    await life.shows('B234/S3');
    await workbench.press(...Array(12).fill(']'), 'Enter');
    await sleep(RUN_SECONDS * 1000);
    const running = peak - before;
    const population = await life.population();
    const isFull = (await life.button('Start').count()) > 0;
    // Cells can be drawn only once they are a pixel wide.
    await workbench.press(...Array(25).fill('='));
    for (let edit = 0; edit < EDITS; edit++) {
      await workbench.press(edit % 3 === 2 ? 'ControlOrMeta+z' : 'x', 'n');
      await sleep(2000);
    }
    clearInterval(sampler);
    const allowed = 1.5 * limit + FIXED_MEGABYTES;
    rows[`${limit} MB`] = {
      cells: population,
      'stopped by the limit': isFull,
      'running, MB': Math.round(running),
      'with edits and undo, MB': Math.round(peak - before),
      'allowed, MB': allowed,
      ratio: +((peak - before) / allowed).toFixed(2),
    };
    await life.reset();
    await workbench.command('Recess: Back to Work');
    await workbench.hasTabs();
    // Its last move of the focus would close the next palette.
    await workbench.page.locator('.editor-group-container:focus-within').waitFor();
  }
  console.table(rows);
}
