import { zipSync } from 'fflate';
import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { LifePanel } from '../e2e/support/lifePanel';
import { savesFolder } from '../e2e/support/seededSaves';
import type { Workbench } from '../e2e/support/workbench';
import { spreadOf } from './figures';
import { watchHost } from './probe';

const MEGABYTE = 2 ** 20;

/** How long input that is refused holds up the extension host's thread. */
export async function benchRefusals(workbench: Workbench) {
  const json = JSON.stringify(Array.from({ length: 1_380_000 }, (_, id) => ({ id, name: 'tile' })));
  const noise = randomBytes(MEGABYTE);
  const entries = Array.from({ length: 600 }, (_, at) => [`photos/${at}.jpg`, noise] as const);
  writeFileSync(workbench.inWorkspace('data.json'), json);
  writeFileSync(
    workbench.inWorkspace('photos.zip'),
    zipSync(Object.fromEntries(entries), { level: 0 }),
  );
  writeFileSync(workbench.inWorkspace('huge.zip'), 'PK');
  truncateSync(workbench.inWorkspace('huge.zip'), 1500 * MEGABYTE);
  await workbench.page.evaluate((text) => navigator.clipboard.writeText(text), json);

  const pasteInto = (game: string, command: string) => async () => {
    await workbench.command(command);
    await workbench.focusedPanel(game);
    await workbench.press('ControlOrMeta+v');
  };
  const choose = (command: string, name: string) => async () => {
    await workbench.command(command);
    await workbench.quickPick(name).waitFor();
    await workbench.answerWithFile(workbench.inWorkspace(name));
  };
  const size = `${Math.round(json.length / MEGABYTE)} MB of JSON`;
  const cases = {
    [`${size}, pasted into 2048`]: pasteInto('2048', 'Recess: Play 2048'),
    [`${size}, imported into 2048`]: choose('Recess: 2048: Import Game...', 'data.json'),
    [`${size}, pasted into Life`]: pasteInto('life', 'Recess: Open Life'),
    'A foreign zip of 600 MB': choose('Recess: Import All Saves...', 'photos.zip'),
    'A zip of 1.5 GB': choose('Recess: Import All Saves...', 'huge.zip'),
  };
  const rows = { Nothing: await watchHost(workbench, () => sleep(3000)) };
  for (const [name, offer] of Object.entries(cases)) {
    rows[name] = await watchHost(workbench, async () => {
      await offer();
      await workbench.page
        .locator('.notifications-toasts .codicon-error')
        .waitFor({ timeout: 60_000 });
    });
    await workbench.command('Notifications: Clear All Notifications');
  }
  console.table(rows);
}

/** From a key that changes a cell to a snapshot on disk that has the change. */
export async function benchSaving(workbench: Workbench, runs: number) {
  const life = new LifePanel(workbench);
  const folder = savesFolder(workbench.profile, 'current');
  const changesOnDisk = () =>
    readdirSync(folder)
      .filter((name) => /^life-.*json$/.test(name))
      .flatMap((name) => {
        try {
          return JSON.parse(readFileSync(`${folder}/${name}`, 'utf8')).snapshot.state.changes;
        } catch {
          // It is being written or deleted.
          return [];
        }
      });
  const rows: Record<string, object> = {};
  await workbench.command('Recess: Open Life');
  for (const side of [64, 4096, 12_288]) {
    const file = `soup-${side}.rle`;
    writeFileSync(workbench.inWorkspace(file), randomRuns(side));
    await life.find();
    await life.frame.locator('[data-board]').press('o');
    await workbench.quickPick('notes.txt').waitFor();
    await workbench.answerWithFile(workbench.inWorkspace(file));
    await life.frame.getByText(file).waitFor({ timeout: 120_000 });
    await workbench.press(...Array(22).fill('='));
    const row = {};
    for (const motion of ['paused, ms', 'running, ms']) {
      const times: number[] = [];
      for (let run = 0; run < runs; run++) {
        await sleep(1700 + 400 * run);
        const before = Math.max(...changesOnDisk());
        const startedAt = performance.now();
        await workbench.press('x');
        while (Math.max(...changesOnDisk()) <= before) {
          await sleep(5);
        }
        times.push(performance.now() - startedAt);
      }
      row[motion] = spreadOf(times);
      await workbench.press('Enter');
    }
    rows[`${side}²`] = row;
  }
  console.table(rows);
}

/** A soup that is quick to write: each row is random runs of dead and live cells. */
function randomRuns(side: number) {
  const runs = ['b', 'o', '2b', '2o', '3b', '3o', '4b', 'o'].map((run) => ({
    run,
    length: parseInt(run) || 1,
  }));
  const rows = Array.from({ length: side }, () => {
    let [row, length] = ['', 0];
    for (const byte of randomBytes(side)) {
      const next = runs[byte % runs.length];
      length += next.length;
      if (length > side) {
        break;
      }
      row += next.run;
    }
    return row;
  });
  return `#N soup-${side}.rle\nx = ${side}, y = ${side}, rule = B3/S23\n${rows.join('$\n')}!\n`;
}
