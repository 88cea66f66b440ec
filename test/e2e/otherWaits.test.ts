import assert from 'node:assert/strict';
import { sharedWorkbench } from './support/suites';
import { finishJob } from './support/tasks';
import {
  answerBanner,
  bannerIn,
  bannerSays,
  footSays,
  offerIn,
  typeInTerminal,
} from './support/waiting';

describe('other waits', () => {
  const workbench = sharedWorkbench();
  const report = (argument: unknown) => workbench.run('recess.reportWait', argument);

  beforeEach(() => workbench.openNotes());

  describe('a debug session', () => {
    async function debugAndPlay() {
      await workbench.set({ 'debug.focusEditorOnBreak': false, 'recess.location': 'panel' });
      const waitFor = (name: string) => `while (!existsSync('${name}')) await setTimeout(50);`;
      const imports =
        "import { existsSync } from 'fs'; import { setTimeout } from 'timers/promises';";
      workbench.write(
        'app.mjs',
        [imports, waitFor('stop'), 'debugger;', waitFor('end')].join('\n'),
      );
      await workbench.inHost(({ debug }, config) => debug.startDebugging(undefined, config), {
        ...{ type: 'node', request: 'launch', name: 'My App', cwd: workbench.inWorkspace('.') },
        ...{ program: workbench.inWorkspace('app.mjs'), runtimeExecutable: process.execPath },
        internalConsoleOptions: 'neverOpen',
      });
      const panel = await workbench.play('2048');
      await footSays(panel, /^Running:My App 0:\d\d$/);
      return panel;
    }

    it('needs you at a breakpoint, and says when it has ended', async () => {
      const panel = await debugAndPlay();
      workbench.write('stop', '');
      await bannerSays(panel, /^My App needs you/);
      await workbench.play('2048');
      await panel.getByRole('button', { name: /My App needs you/ }).click();
      await workbench.editorHasFocus();
      await workbench.run('workbench.action.debug.continue');
      await footSays(panel, /^Running:My App/);
      await workbench.play('2048');
      workbench.write('end', '');
      await bannerSays(panel, /^My App Ended after/);
    });

    it('gets no banner when you stop it', async () => {
      const panel = await debugAndPlay();
      await workbench.run('workbench.action.debug.stop');
      await footSays(panel, /^$/);
      assert.equal(await bannerIn(panel).count(), 0);
    });
  });

  it("reports a notebook's cells as one wait, and not the clearing of their outputs", async () => {
    await workbench.set({ 'recess.location': 'panel' });
    const cell = {
      cell_type: 'code',
      source: ['1'],
      metadata: {},
      outputs: [],
      execution_count: 7,
    };
    workbench.write(
      'train.ipynb',
      JSON.stringify({ nbformat: 4, nbformat_minor: 2, metadata: {}, cells: [cell, cell, cell] }),
    );
    await workbench.open('train.ipynb', 'jupyter-notebook');
    await workbench.inHost(async ({ commands, notebooks }) => {
      const kernel = notebooks.createNotebookController('fake', 'jupyter-notebook', 'Fake');
      const state = Object.assign(globalThis, { kernel, endCell: undefined });
      kernel.executeHandler = async (cells) => {
        let isGoing = true;
        for (const run of cells.map((each) => kernel.createNotebookCellExecution(each))) {
          if (!isGoing) {
            run.end(undefined);
            continue;
          }
          run.start(Date.now());
          run.executionOrder = 8;
          isGoing = await new Promise((resolve) => (state.endCell = resolve));
          run.end(isGoing, Date.now());
        }
      };
      await commands.executeCommand('notebook.selectKernel', {
        id: 'fake',
        extension: 'recess.driver',
      });
      await commands.executeCommand('notebook.clearAllCellsOutputs');
      await commands.executeCommand('recess.reportWait', { id: 'marker', state: 'working' });
    });
    const panel = await workbench.play('2048');
    await footSays(panel, /^Running:marker 0:\d\d$/);
    await report({ id: 'marker', state: 'cancelled' });

    workbench.begin('notebook.execute');
    await footSays(panel, /^Running:train.ipynb 0:\d\d$/);
    await workbench.play('2048');
    await workbench.inHost(() => globalThis.endCell(true));
    await footSays(panel, /0:(0[3-9]|[1-5]\d)$/);
    await workbench.inHost(() => globalThis.endCell(false));
    await bannerSays(panel, /^train.ipynb Failed after/);
    await footSays(panel, /^$/);
    await answerBanner(workbench, 't');
    await workbench.page
      .locator('.notebook-editor:focus-within, .notebookOverlay:focus-within')
      .first()
      .waitFor();
    await workbench.inHost(() => globalThis.kernel.dispose());
    await workbench.run('workbench.action.revertAndCloseActiveEditor');
  });

  it('takes a wait from any extension, and names what is wrong with a bad report', async () => {
    const panel = await workbench.play('2048');
    await report({
      id: 'ci',
      label: 'CI <b>',
      state: 'working',
      command: 'workbench.action.terminal.new',
    });
    await footSays(panel, /^Running:CI <b> 0:\d\d$/);
    await report({ id: 'ci', state: 'passed' });
    await bannerSays(panel, /^CI <b> Passed in/);
    await answerBanner(workbench, 't');
    await workbench.focusedTerminal.waitFor();
    await report({ id: 'ci', state: 'finished' });
    await workbench.notification(/state: Invalid type: Expected \("working"/).waitFor();
  });

  describe('the offer of a game', () => {
    it('comes during a wait, leaves the focus alone, and knows the time left from the last run', async () => {
      await workbench.play('2048');
      await workbench.run('recess.backToWork');
      await typeInTerminal(workbench, 'node job.cjs offered');
      await offerIn(workbench).getByText('node job.cjs offered: play?').waitFor();
      await workbench.focusedTerminal.waitFor();
      await offerIn(workbench).click();
      let panel = await workbench.focusedPanel('2048');
      await offerIn(workbench).waitFor({ state: 'hidden' });
      await footSays(panel, /0:1[5-9]$/);
      finishJob(workbench.profile, 'offered');
      await bannerSays(panel, /Passed in/);
      await workbench.press('Escape');

      await workbench.focusedTerminal.waitFor();
      await workbench.press('ArrowUp', 'Enter');
      await offerIn(workbench)
        .getByText(/^\s*node job.cjs offered, about 0:1\d left: play\?/)
        .waitFor();
      await workbench.screenshot('offer');
      await workbench.set({ 'recess.offerGame': false });
      await offerIn(workbench).waitFor({ state: 'hidden' });
      await workbench.toggle();
      panel = await workbench.focusedPanel('2048');
      await footSays(panel, /offered 0:\d\d about 0:\d\d left$/);
      await workbench.screenshot('progress');
    });

    it('becomes a game by itself, if asked to, but not while you type', async () => {
      await workbench.set({ 'recess.openAfterWaitSeconds': 1 });
      await report({ id: 'deploy', state: 'working' });
      await workbench.page.keyboard.type('still typing, and on and on', { delay: 150 });
      assert.deepEqual(await workbench.tabs(), ['notes.txt']);
      await footSays(await workbench.panel('2048'), /deploy/);
      await workbench.editorHasFocus();
    });
  });
});
