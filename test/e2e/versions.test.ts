import assert from 'node:assert/strict';
import { findOldestVsCode } from '../../scripts/vscode/find';
import { ownWorkbench, sharedWorkbench } from './support/suites';
import { addTasks } from './support/tasks';
import {
  bannerIn,
  floodCommand,
  footSays,
  heapMegabytes,
  terminalShows,
  typeInTerminal,
} from './support/waiting';
import type { Workbench } from './support/workbench';

function watchesTerminals(workbench: Workbench) {
  it("keeps none of a command's output", async () => {
    await workbench.play('2048');
    await workbench.run('recess.backToWork');
    const before = await heapMegabytes(workbench);
    await typeInTerminal(workbench, floodCommand(24));
    await terminalShows(workbench, 'flooded');
    const growth = (await heapMegabytes(workbench)) - before;
    assert.ok(growth < 8, `24 MB of output added ${growth} MB.`);
  });

  const STARTS = {
    command: () => typeInTerminal(workbench, 'node job.cjs polite'),
    task: () => workbench.startTask('endless'),
  };
  for (const [kind, start] of Object.entries(STARTS)) {
    it(`never says "Passed" of a ${kind} that exits with 0 on Ctrl+C`, async () => {
      await start();
      const panel = await workbench.play('2048');
      await footSays(panel, /0:(0[5-9]|[1-5]\d)/);
      await workbench.run('workbench.action.terminal.focus');
      await workbench.focusedTerminal.waitFor();
      await workbench.press('Control+c');
      await footSays(panel, /^$/);
      assert.doesNotMatch((await bannerIn(panel).allInnerTexts()).join(), /Passed/);
    });
  }
}

describe('terminals on the usual version of Code', () => watchesTerminals(sharedWorkbench()));

describe('terminals on Code 1.99', () => {
  before(async function () {
    // The first run on a machine installs it.
    this.timeout(600_000);
    await findOldestVsCode();
  });
  const workbench = ownWorkbench({ find: findOldestVsCode, prepare: addTasks });
  beforeEach(() => workbench.tidy());
  watchesTerminals(workbench);
});
