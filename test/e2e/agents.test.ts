import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../support/eventually';
import { configureGemini, geminiCommand, installGemini } from './support/gemini';
import { boardOf } from './support/panels';
import { sharedWorkbench } from './support/suites';
import { finishJob, printInJob } from './support/tasks';
import {
  answerBanner,
  bannerIn,
  bannerSays,
  footSays,
  offerIn,
  terminalShows,
  titled,
  typeInTerminal,
} from './support/waiting';

describe('a coding agent in a terminal', () => {
  const workbench = sharedWorkbench();
  const inRoot = (name: string) => path.join(workbench.profile.workspace, name);
  const setTitle = (job: string, title: string) =>
    printInJob(workbench.profile, job, titled(title));
  const keysOf = (job: string) =>
    existsSync(inRoot(`${job}.keys`)) ? readFileSync(inRoot(`${job}.keys`), 'utf8') : '';

  beforeEach(() => workbench.openNotes());

  describe('the real Gemini CLI [code-server]', () => {
    before(function () {
      // The first run on a machine installs it.
      this.timeout(600_000);
      installGemini();
    });
    afterEach(() => {
      for (const made of ['.recess', '.gemini']) {
        rmSync(path.join(workbench.profile.home, made), {
          recursive: true,
          force: true,
          maxRetries: 5,
        });
      }
    });

    async function playThroughATurn() {
      await typeInTerminal(workbench, `cd ${workbench.inWorkspace('.')} && ${geminiCommand()}`);
      await terminalShows(workbench, 'Type your message');
      await workbench.page.keyboard.type('make hunter2', { delay: 50 });
      await terminalShows(workbench, 'make hunter2');
      await workbench.press('Enter');
      await offerIn(workbench).getByText('Gemini is working: play?').waitFor();

      let panel = await workbench.play('2048');
      await footSays(panel, /^Gemini is working 0:\d\d$/);
      const board = await boardOf(panel);
      await workbench.press('ArrowLeft', 'ArrowDown');
      await eventually(async () => assert.notDeepEqual(await boardOf(panel), board));
      workbench.write('answer', '');
      await bannerSays(panel, /^Gemini needs you After 0:\d\d of work$/);
      await workbench.screenshot('gemini-needs-you');
      await answerBanner(workbench, 't');
      await workbench.focusedTerminal.waitFor();
      await terminalShows(workbench, 'Allow once');
      assert.ok(!existsSync(workbench.inWorkspace('approved')));
      await workbench.press('Enter');
      await eventually(() => assert.ok(existsSync(workbench.inWorkspace('approved'))));

      await workbench.toggle();
      panel = await workbench.focusedPanel('2048');
      await footSays(panel, /^Gemini is working/);
      workbench.write('answer', '');
      await bannerSays(panel, /^Gemini is done After/);
      await footSays(panel, /^$/);
    }

    it('is followed through a turn by its titles, with no set-up', async () => {
      configureGemini(workbench.profile);
      await playThroughATurn();
    });

    it('is followed by its hooks once it is connected, with its titles off', async () => {
      configureGemini(workbench.profile, { hideWindowTitle: true });
      const connected = workbench.run('recess.connectAgent');
      await workbench.pick('Gemini CLI');
      await workbench.pick('Make This Change');
      await connected;
      await playThroughATurn();
    });
  });

  it('is told from others, and the one that needs you comes first', async () => {
    for (const job of ['agentA', 'agentB', 'agentC']) {
      await typeInTerminal(workbench, `node job.cjs ${job}`);
    }
    const panel = await workbench.play('2048');
    setTitle('agentA', '◐ Fix the hunter2 bug');
    await footSays(panel, /Claude is working/);
    setTitle('agentB', '⠹ shop');
    setTitle('agentC', '◑ Write the docs');
    await footSays(panel, /(?=.*Codex is working)(?=.*Claude 2 is working).*Claude is working/);

    setTitle('agentB', '[ ! ] Action Required | shop');
    await bannerSays(panel, /^Codex needs you/);
    setTitle('agentC', '✳ Write the docs');
    await bannerSays(panel, /^Codex needs you/, /^Claude 2 is done, or has a question/);
    await footSays(panel, /^Codex needs you 0:\d\dClaude is working/);
    await workbench.screenshot('three-agents');
    assert.doesNotMatch(await panel.locator('body').innerHTML(), /hunter2|the docs/);
    await answerBanner(workbench, 't');
    await workbench.focusedTerminal.waitFor();
    await workbench.press(';');
    await eventually(() =>
      assert.deepEqual(['agentA', 'agentB', 'agentC'].map(keysOf), ['', ';', '']),
    );

    await workbench.play('2048');
    setTitle('agentB', '⠼ shop');
    await footSays(panel, /Codex is working/);
    setTitle('agentB', 'shop');
    await bannerSays(panel, /^Codex is done/);
  });

  it('gets no key from a player who has not noticed the banner', async () => {
    await typeInTerminal(workbench, 'node job.cjs agentD');
    const panel = await workbench.play('rogue');
    setTitle('agentD', '✦  Working… (shop)');
    await footSays(panel, /Gemini is working/);
    setTitle('agentD', '✋  Action Required (shop)');
    await bannerIn(panel).waitFor();
    const tap = async (keys: string[]) => {
      for (const key of keys) {
        await workbench.press(key);
        await sleep(100);
      }
    };
    await tap([...'11211211', 't', '1', 'Enter', '2', 'ArrowDown', 'Enter', '1']);
    await workbench.focusedTerminal.waitFor();
    await workbench.press(';');
    await eventually(() => assert.equal(keysOf('agentD'), ';'));
  });

  it('says in the status bar that it needs you, with no game open, and a click goes there', async () => {
    await typeInTerminal(workbench, 'node job.cjs agentE 1');
    await workbench.openNotes();
    setTitle('agentE', '✋  Action Required (shop)');
    await offerIn(workbench).getByText('Gemini needs you').click();
    await workbench.focusedTerminal.waitFor();

    const panel = await workbench.play('2048');
    setTitle('agentE', '✦  Working… (shop)');
    await offerIn(workbench).waitFor({ state: 'hidden' });
    finishJob(workbench.profile, 'agentE');
    await bannerSays(panel, /^Gemini Failed after 0:\d\d/);
  });

  it("is seen as a terminal's own process, if the terminal is named after its title", async () => {
    await workbench.set({ 'terminal.integrated.tabs.title': '${sequence}' });
    await workbench.inHost(
      ({ window }, shellPath) =>
        void window.createTerminal({ shellPath, shellArgs: ['job.cjs', 'agentF'] }).show(),
      process.execPath,
    );
    await workbench.focusedTerminal.waitFor();
    const panel = await workbench.play('2048');
    setTitle('agentF', '✦  Working… (shop)');
    await footSays(panel, /Gemini is working/);
    setTitle('agentF', '◇  Ready (shop)');
    await bannerSays(panel, /^Gemini is done/);
  });
});
