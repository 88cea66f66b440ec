import { globSync } from 'glob';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FrameLocator } from 'playwright-core';
import { BANNER_LOCKOUT_MS } from '../../src/protocol/common';
import { eventually } from '../support/eventually';
import { whileUnfocused } from './support/focus';
import { LifePanel } from './support/lifePanel';
import { boardOf } from './support/panels';
import { sharedWorkbench } from './support/suites';
import { finishJob, MARKUP_TASK, printInJob } from './support/tasks';
import { bannerIn, bannerSays, footSays, typeInTerminal } from './support/waiting';
import { NOTES } from './support/workbench';

describe('playing while work runs', () => {
  const workbench = sharedWorkbench();
  const life = new LifePanel(workbench);
  const finish = (job: string) => finishJob(workbench.profile, job);
  const ranLongEnough = (panel: FrameLocator) =>
    panel
      .getByRole('timer')
      .getByText(/^0:(0[5-9]|[1-5]\d)$/)
      .waitFor();
  const notesAre = (text: string) =>
    eventually(() => assert.equal(workbench.read('notes.txt'), text));

  async function runTask(name: string) {
    const started = workbench.run('recess.runTaskAndPlay');
    const row = workbench.quickPick(name).first();
    assert.equal(await row.locator('.label-description').innerText(), 'Workspace');
    await workbench.pick(name);
    await started;
    await life.frame.getByRole('timer').waitFor();
    await life.find();
  }

  async function runSoup() {
    await workbench.press('r', 'Enter');
    await life.isAdvancing();
  }

  beforeEach(() => workbench.openNotes());

  it('shows a command that began before any game, says once that it passed, and stores none of it', async () => {
    await typeInTerminal(workbench, 'node job.cjs typed hunter2');
    const panel = await workbench.play('2048');
    await panel.getByRole('timer').getByText(/^node/).waitFor();
    await workbench.press('p');
    await ranLongEnough(panel);
    finish('typed');

    await bannerIn(panel).waitFor();
    assert.match(await bannerIn(panel).innerText(), /^node .* hunter2\s+Passed in 0:\d\d\s+Go to/);
    const board = await boardOf(panel);
    await workbench.press('a', 's', 'd', 'w');
    await sleep(BANNER_LOCKOUT_MS);
    assert.deepEqual(await boardOf(panel), board);
    await workbench.press('Space');
    await bannerIn(panel).waitFor({ state: 'detached' });
    await eventually(async () => assert.notDeepEqual(await boardOf(panel), board));

    await workbench.run('recess.backToWork');
    const stored = globSync('**/recess.recess/**', {
      cwd: workbench.profile.userData,
      absolute: true,
      nodir: true,
    })
      .map((file) => readFileSync(file, 'utf8'))
      .join('');
    assert.deepEqual([stored.includes('lineage'), stored.includes('hunter2')], [true, false]);
  });

  it('keeps a held game key out of the file that Back to Work returns to', async () => {
    const { keyboard } = workbench.page;
    const panel = await workbench.play('2048');
    await keyboard.down('a');
    await workbench.press('Escape');
    await panel.getByText('Let go of the keys to leave').waitFor();
    for (let repeat = 0; repeat < 25; repeat++) {
      await keyboard.down('a');
    }
    await keyboard.up('a');
    await workbench.hasTabs('notes.txt');
    await workbench.editorHasFocus();
    await workbench.press('!', 'ControlOrMeta+s');
    await notesAre(`!${NOTES}`);
  });

  it('runs a task and plays, pauses Life when it fails, and goes to its terminal', async () => {
    await life.show();
    await runTask(MARKUP_TASK);
    await runSoup();
    await ranLongEnough(life.frame);
    assert.match(
      await life.frame.getByRole('timer').innerText(),
      /^Running:\s+<b>check.*\s+0:\d\d$/,
    );
    finish('check');

    await life.shows(/^Failed after 0:\d\d(, with exit code 3)?$/);
    await life.isStopped();
    assert.deepEqual(await bannerIn(life.frame).locator('strong').allInnerTexts(), [MARKUP_TASK]);
    await sleep(BANNER_LOCKOUT_MS);
    await workbench.page.keyboard.down('t');
    await life.shows('Let go of the keys to leave');
    await workbench.page.keyboard.up('t');
    await workbench.focusedTerminal.waitFor();
    await bannerIn(life.frame).waitFor({ state: 'detached' });
    await life.isStopped();
  });

  it('makes no noise for Ctrl+C, a full-screen program or one at its prompt', async () => {
    await life.show();
    await typeInTerminal(workbench, 'node job.cjs screen');
    await typeInTerminal(workbench, 'node');
    await runTask('endless');
    await life.frame.getByRole('timer').getByText('endless').waitFor();
    await ranLongEnough(life.frame);
    assert.match(await life.frame.getByRole('timer').innerText(), /^Running:\s+endless\s+0:\d\d$/);
    await workbench.run('workbench.action.terminal.focus');
    await workbench.focusedTerminal.waitFor();
    await workbench.press('Control+c');
    await life.frame.getByRole('timer').waitFor({ state: 'detached' });
    assert.equal(await bannerIn(life.frame).count(), 0);
  });

  it('goes by what a command does, and not by its words', async () => {
    await typeInTerminal(workbench, 'node job.cjs dev 0 --watch serve');
    await typeInTerminal(workbench, 'node job.cjs shell 2');
    const panel = await workbench.play('2048');
    await footSays(panel, /shell 2.*--watch serve 0:(0[5-9]|[1-5]\d)/);
    printInJob(workbench.profile, 'shell', 'shop=# ');
    await footSays(panel, /^Running:node job.cjs dev/);
    finish('dev');
    finish('shell');
    await bannerSays(panel, /shell 2 Failed after/, /serve Passed in/);
  });

  it('says nothing of a program that you leave at its prompt', async () => {
    const panel = await workbench.play('2048');
    await typeInTerminal(workbench, 'node');
    await workbench.run('recess.reportWait', { id: 'clock', state: 'working' });
    await footSays(panel, /^Running:clock 0:(0[6-9]|[1-5]\d)$/);
    await workbench.page.keyboard.type('.exit\nnode job.cjs next\n', { delay: 80 });
    await footSays(panel, /job.cjs next/);
    assert.equal(await bannerIn(panel).count(), 0);
  });

  it('never says "Passed" of a task that a signal has killed, and leaves out one that only names others', async () => {
    await workbench.startTask('Build web server');
    await workbench.startTask('everything');
    const panel = await workbench.play('2048');
    await footSays(panel, /^Running:compile 0:(0[5-9]|[1-5]\d)Running:Build web server/);
    finish('crash');
    await bannerSays(
      panel,
      /^Build web server (Ended after 0:\d\d, with no error reported|Failed.*)$/,
    );
    await footSays(panel, /^Running:compile 0:\d\d$/);
    finish('compile');
    await bannerSays(panel, /./, /./);
  });

  it('says "Ended" for a task that something else kills, and Space then resumes Life and no more', async () => {
    await life.show();
    await runTask('endless');
    await runSoup();
    await ranLongEnough(life.frame);
    await workbench.inHost(({ tasks }) => tasks.taskExecutions[0].terminate());
    await life.shows(/^Ended after 0:\d\d$/);
    await life.isStopped();
    await sleep(BANNER_LOCKOUT_MS);
    // Space is also Life's own key for starting and stopping.
    await bannerIn(life.frame).locator('strong').click();
    await life.find();
    await workbench.press('Space');
    await bannerIn(life.frame).waitFor({ state: 'detached' });
    await life.nextFrame();
    await life.isAdvancing();
  });

  it('opens the last game beside a long build when asked to, without the focus', async () => {
    await workbench.set({ 'recess.openAfterTaskSeconds': 1 });
    await life.show();
    await workbench.run('recess.backToWork');
    await workbench.hasTabs('notes.txt');
    await workbench.startTask('compile');
    const panel = await workbench.panel('life', 'canvas[data-cell-size]');
    await panel.getByRole('timer').getByText('compile').waitFor();
    await workbench.press('?', 'ControlOrMeta+s');
    await notesAre(`?${NOTES}`);
    finish('compile');
    await panel.getByRole('timer').waitFor({ state: 'detached' });
  });

  it('pauses Life while the window does not have the focus [code-server]', async () => {
    await life.show();
    await runSoup();
    // In a browser, VS Code hears of it only while the focus is outside every webview.
    await workbench.page.getByText('third line').click();
    await life.shows('Keys are off');
    await life.isAdvancing();
    await whileUnfocused(workbench.page, async () => {
      await workbench.statusItem.getByText('Life: paused').waitFor();
      await life.isStopped();
    });
    await life.isAdvancing();
  });
});
