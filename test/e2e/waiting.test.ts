import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FrameLocator } from 'playwright-core';
import { BANNER_LOCKOUT_MS } from '../../src/protocol/common';
import { eventually } from '../support/eventually';
import { whileUnfocused } from './support/focus';
import { LifePanel } from './support/lifePanel';
import { boardOf } from './support/panels';
import { savesFolder } from './support/seededSaves';
import { NOTES, Workbench } from './support/workbench';

const MARKUP = '<b>check</b> $(zap) [x](command:y)';
/** A job ends when the test makes its file, so that nothing depends on the machine's speed. */
const until = (file: string) => `until [ -e ${file} ]; do sleep 0.1; done`;

const shell = (label: string, command: string, more = {}) => ({
  ...{ label, command, type: 'shell', problemMatcher: [] },
  ...more,
});
const TASKS = [
  shell(MARKUP, `${until('a')}; exit 3`),
  shell('compile', until('b'), { group: { kind: 'build', isDefault: true } }),
  shell('endless', 'sleep 600'),
];

describe('playing while work runs', () => {
  const workbench = Workbench.forSuite((profile) => {
    const file = path.join(profile.workspace, '.vscode', 'tasks.json');
    writeFileSync(file, JSON.stringify({ version: '2.0.0', tasks: TASKS }));
  });
  const life = new LifePanel(workbench);
  const finish = (file: string) => writeFileSync(workbench.inWorkspace(file), '');
  const bannerIn = (panel: FrameLocator) => panel.locator('.banner');
  const ranLongEnough = (panel: FrameLocator) =>
    panel
      .getByRole('timer')
      .getByText(/^0:(0[5-9]|[1-5]\d)$/)
      .waitFor();
  const terminal = () => workbench.page.locator('.terminal.xterm.focus');

  async function runTask(name: string) {
    await workbench.command('Recess: Run Task and Play...');
    const row = workbench.quickPick(name).first();
    assert.equal(await row.locator('.label-description').innerText(), 'Workspace');
    await row.click();
  }

  async function typeInTerminal(line: string) {
    await workbench.command('Terminal: Create New Terminal');
    await terminal().waitFor();
    // The mark beside the prompt shows that shell integration is on.
    await terminal().locator('.terminal-command-decoration').waitFor();
    await workbench.page.keyboard.type(`${line}\n`);
  }

  it('shows a command that began before any game, and says once that it passed', async () => {
    await workbench.openFile('notes.txt');
    await typeInTerminal(`${until('c')} # hunter2`);
    await workbench.command('Recess: Play 2048');
    const panel = await workbench.focusedPanel('2048');
    await panel
      .getByRole('timer')
      .getByText(/^until/)
      .waitFor();
    await workbench.press('p');
    await ranLongEnough(panel);
    finish('c');

    await bannerIn(panel).waitFor();
    await workbench.press('t', 'Space');
    assert.match(
      await bannerIn(panel).innerText(),
      /^until .* # hunter2\s+Passed in 0:\d\d\s+Go to/,
    );
    await sleep(BANNER_LOCKOUT_MS);
    const board = await boardOf(panel);
    await workbench.press('a', 's', 'd', 'w');
    await sleep(400);
    assert.deepEqual(await boardOf(panel), board);

    await workbench.press('Space');
    await bannerIn(panel).waitFor({ state: 'detached' });
    await eventually(async () => assert.notDeepEqual(await boardOf(panel), board));
  });

  it('keeps a held game key out of the file that Back to Work returns to', async () => {
    const { keyboard } = workbench.page;
    await keyboard.down('a');
    await workbench.press('Escape');
    for (let repeat = 0; repeat < 25; repeat++) {
      await keyboard.down('a');
      await sleep(60);
    }
    await keyboard.up('a');
    await workbench.page.locator('.editor-instance .monaco-editor.focused').waitFor();
    await workbench.press('!', 'ControlOrMeta+s');
    await eventually(() =>
      assert.equal(readFileSync(workbench.inWorkspace('notes.txt'), 'utf8'), `!${NOTES}`),
    );
  });

  it('runs a task and plays, pauses Life when it fails, and goes to its terminal', async () => {
    await workbench.command('Recess: Open Life');
    await life.find();
    await runTask(MARKUP);
    await life.frame.getByRole('timer').waitFor();
    await life.find();
    await workbench.press('r', 'Enter');
    await life.isAdvancing();
    await ranLongEnough(life.frame);
    assert.match(
      await life.frame.getByRole('timer').innerText(),
      /^Running:\s+<b>check.*\s+0:\d\d$/,
    );
    finish('a');

    await life.shows(/^Failed after 0:\d\d, with exit code 3$/);
    await life.isResting();
    assert.deepEqual(await bannerIn(life.frame).locator('strong').allInnerTexts(), [MARKUP]);
    await workbench.page.keyboard.down('t');
    await life.shows('Let go of the keys to leave');
    await workbench.page.keyboard.up('t');
    await terminal().waitFor();
    await bannerIn(life.frame).waitFor({ state: 'detached' });
    await life.isResting();
  });

  it('makes no noise for Ctrl+C, a pager or a watcher, and says "Ended" for a killed task', async () => {
    await typeInTerminal("printf '\\033[?1049h'; read");
    await typeInTerminal('tail -f notes.txt');
    await runTask('endless');
    await ranLongEnough(life.frame);
    assert.match(await life.frame.getByRole('timer').innerText(), /^Running:\s+endless\s+0:\d\d$/);
    await workbench.command('Terminal: Focus on Terminal View');
    await terminal().waitFor();
    await workbench.press('Control+c');
    await life.frame.getByRole('timer').waitFor({ state: 'detached' });
    assert.equal(await bannerIn(life.frame).count(), 0);

    await runTask('endless');
    await ranLongEnough(life.frame);
    await life.find();
    await workbench.press('r', 'Enter');
    await workbench.command('Terminal: Kill All Terminals');
    await life.shows(/^Ended after 0:\d\d$/);
    await life.isResting();
    // Space is also Life's own key for starting and stopping.
    await bannerIn(life.frame).locator('strong').click();
    await life.find();
    await workbench.press('Space');
    await bannerIn(life.frame).waitFor({ state: 'detached' });
    await sleep(300);
    await life.isAdvancing();
    await workbench.press('Enter');
  });

  it('opens the last game beside a long build when asked to, without the focus', async () => {
    workbench.profile.setSettings({ 'recess.openAfterTaskSeconds': 2 });
    await workbench.command('Recess: Back to Work');
    await eventually(async () => assert.deepEqual(await workbench.tabs(), ['notes.txt']));
    await workbench.command('Tasks: Run Build Task');
    const panel = await workbench.panel('life', 'canvas[data-cell-size]');
    await panel.getByRole('timer').getByText('compile').waitFor();
    await workbench.press('?', 'ControlOrMeta+s');
    await eventually(() =>
      assert.equal(readFileSync(workbench.inWorkspace('notes.txt'), 'utf8'), `!?${NOTES}`),
    );
    finish('b');
    await panel.getByRole('timer').waitFor({ state: 'detached' });
  });

  it('pauses Life while the window does not have the focus', async () => {
    await workbench.command('Recess: Open Life');
    await life.find();
    await workbench.press('r', 'Enter');
    await life.isAdvancing();
    // In a browser, VS Code hears of it only while the focus is outside every webview.
    await workbench.page.getByText('third line').click();
    await life.isAdvancing();
    await whileUnfocused(workbench.page, async () => {
      await workbench.page.getByText('Life: paused').waitFor();
      await life.isResting();
    });
    await life.isAdvancing();
  });

  it('lists the games with their state, and moves them all by export and import', async () => {
    await workbench.command('Recess: Choose Game...');
    await workbench.quickPick(/Life.*played last.*generation/i).waitFor();
    await workbench.quickPick(/Roguelike.*Ten fights/).waitFor();
    await workbench.quickPick(/2048.*score \d+/).click();
    const panel = await workbench.focusedPanel('2048');
    const board = await boardOf(panel);

    await workbench.command('Recess: Export All Saves...');
    await workbench.answer(workbench.inWorkspace('all.zip'));
    await workbench.notification('are exported').waitFor();
    await workbench.command('Recess: Play the Daily 2048');
    await eventually(async () => assert.notDeepEqual(await boardOf(panel), board));
    await workbench.command('Recess: Import All Saves...');
    await workbench.answer(workbench.inWorkspace('all.zip'));
    await workbench.notification('Saves imported').waitFor();
    assert.deepEqual(await boardOf(panel), board);
  });

  it('has stored and logged no command line', () => {
    const places = [savesFolder(workbench.profile), path.join(workbench.profile.userData, 'logs')];
    const filesWith = (text: string) =>
      execFileSync('sh', ['-c', 'grep -rl "$0" "$@" || true', text, ...places])
        .toString()
        .split('\n')
        .filter((file) => file.includes('recess.recess'));
    assert.ok(filesWith('lineage').length > 0);
    assert.deepEqual(filesWith('hunter2'), []);
  });
});
