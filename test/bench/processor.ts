// What Recess takes of the processor: when idle, and while the user's work is running.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { soupRle } from '../../scripts/bench/soup';
import { LifePanel } from '../e2e/support/lifePanel';
import { coreShare } from '../e2e/support/processes';
import { Workbench } from '../e2e/support/workbench';
import { spreadOf } from './figures';
import { pressAndRest } from './pressAndRest';
import { inPanel } from './probe';

const SLEEPS = { type: 'shell', command: 'sleep 3600', problemMatcher: [] };
/** Both only sleep. Recess makes room for a build task all the same, and not for the other. */
const TASKS = [
  { ...SLEEPS, label: 'an idle server' },
  { ...SLEEPS, label: 'a build', group: 'build' },
];
const WATCH_GENERATION = `(async () => {
  const figure = [...document.querySelectorAll('dd')][0];
  let [last, longest] = [performance.now(), 0];
  const note = () => ([longest, last] = [Math.max(longest, performance.now() - last), performance.now()]);
  new MutationObserver(note).observe(figure, { subtree: true, characterData: true, childList: true });
  await new Promise((resolve) => setTimeout(resolve, 20000));
  return note()[0];
})()`;

async function percentOfCore(workbench: Workbench, runs: number, seconds: number) {
  const shares: number[] = [];
  while (shares.length < runs) {
    shares.push(100 * (await coreShare(workbench.profile, () => sleep(1000 * seconds))));
  }
  return spreadOf(shares, 1);
}

/** Two workbenches are measured over the same seconds, so that both have the same neighbours. */
export async function benchIdle(workbench: Workbench, runs: number) {
  const bare = new Workbench();
  await bare.start();
  try {
    writeFileSync(path.join(bare.profile.extensions, 'extensions.json'), '[]');
    bare.hasRecess = false;
    await bare.reload();
    await workbench.reload();
    const both = async () => {
      await sleep(30_000);
      assert.equal(await bare.page.locator('[id="recess.recess.life"]').count(), 0);
      const [withRecess, without] = await Promise.all(
        [workbench, bare].map((each) => percentOfCore(each, runs, 10)),
      );
      return { '% of a core': withRecess, 'without Recess': without };
    };
    const rows: Record<string, object> = { 'no game opened': await both() };
    for (const command of ['Play 2048', 'Open Life', 'Play Roguelike']) {
      await workbench.command(`Recess: ${command}`);
      await sleep(2000);
    }
    rows['three games in view'] = await both();
    console.table(rows);
    await workbench.command('View: Close All Editors');
  } finally {
    await bare.stop();
  }
}

export async function benchCourtesy(workbench: Workbench, runs: number) {
  const life = new LifePanel(workbench);
  const tasksFile = path.join(workbench.profile.workspace, '.vscode', 'tasks.json');
  writeFileSync(tasksFile, JSON.stringify({ version: '2.0.0', tasks: TASKS }));
  // Under Conway's rule the soup would settle into a cycle, which costs little at any speed.
  writeFileSync(workbench.inWorkspace('torus.txt'), soupRle(2048, 'B34/S34:T2048,2048'));
  const rows: Record<string, Record<string, string>> = {};

  for (const column of ['alone', ...TASKS.map(({ label }) => label)]) {
    if (column !== 'alone') {
      await workbench.command('Recess: Run Task and Play...');
      await workbench.pick(column);
      await sleep(2000);
      await workbench.command('View: Close All Editors');
    }
    const measure = async (name: string, seconds = 3) => {
      await sleep(3000);
      rows[name] = { ...rows[name], [column]: await percentOfCore(workbench, runs, seconds) };
    };
    await measure('nothing');
    await workbench.command('Recess: Open Life');
    await life.find();
    await workbench.press('o');
    await workbench.answerWithFile(workbench.inWorkspace('torus.txt'));
    await sleep(2000);
    await life.find();
    await workbench.press(...Array(20).fill(']'), 'Enter');
    // A short sample would miss the saves of a world this large.
    await measure('Life: a 2048² soup, flat out', 10);
    const stillMs = Math.round(Number(await inPanel(workbench, WATCH_GENERATION)));
    const stills = 'Life: the longest standstill in 20 s, ms';
    rows[stills] = { ...rows[stills], [column]: String(stillMs) };
    await workbench.command('View: Close All Editors');

    await workbench.command('Recess: Play 2048');
    await workbench.focusedPanel('2048');
    await workbench.press('p', ...Array(8).fill('['), ']', ']', ']');
    await measure('autoplay: 8 moves a second, animated');
    await workbench.press(...Array(4).fill(']'));
    await measure('autoplay: flat out');
    await workbench.press('p', 'n');
    await sleep(500);
    await pressAndRest(workbench, 'Enter');
    await workbench.command('View: Close All Editors');
  }
  console.table(rows);
  await workbench.command('Terminal: Kill All Terminals');
}
