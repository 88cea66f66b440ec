import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator } from 'playwright-core';
import { eventually } from '../support/eventually';
import { load2048 } from './support/seededSaves';
import { sharedWorkbench } from './support/suites';
import { NOTES } from './support/workbench';

/** The pace of the keys, and the rest after them, are what is tested here. */
const KEY_GAP_MS = 60;
const REST_MS = 1200;

describe('no game key reaches the work', () => {
  const workbench = sharedWorkbench();
  const focusedEditor = () => workbench.page.locator('.editor-instance .monaco-editor.focused');

  /** Plays before, while and for a second after `steal` gives the focus to `thief`. */
  async function playThrough(steal: () => Promise<unknown>, thief: Locator) {
    let keysLeft = Infinity;
    let played = 0;
    const play = async (count: number) => {
      for (keysLeft = count; keysLeft > 0; keysLeft--) {
        await workbench.press('hjkl'[played++ % 4]);
        await sleep(KEY_GAP_MS);
      }
    };
    await play(4);
    const stealing = async () => {
      try {
        await steal();
        await thief.waitFor();
      } finally {
        keysLeft = 12;
      }
    };
    await Promise.all([play(Infinity), stealing()]);
    await sleep(REST_MS);
  }

  async function typesOnly(text: string, name: string, before: string) {
    await workbench.page.keyboard.type(text);
    await workbench.press('ControlOrMeta+s');
    await eventually(() => assert.ok(workbench.read(name).includes(text)));
    assert.equal(workbench.read(name).replace(text, ''), before);
  }

  beforeEach(async () => {
    await workbench.openNotes();
    await load2048(workbench, { size: 9 });
  });

  it('when a breakpoint takes the focus', async () => {
    const source = 'setTimeout(() => {\n  debugger;\n}, 500);\n';
    workbench.write('stops.cjs', source);
    const launch = {
      type: 'node',
      request: 'launch',
      name: 'Stops',
      program: workbench.inWorkspace('stops.cjs'),
    };
    const quiet = { internalConsoleOptions: 'neverOpen', runtimeExecutable: process.execPath };
    const start = () =>
      workbench.inHost(({ debug }, config) => debug.startDebugging(undefined, config), {
        ...launch,
        ...quiet,
      });
    await playThrough(start, focusedEditor());
    await typesOnly('hljk', 'stops.cjs', source);
  });

  it('when an agent opens a file, also from a dock', async () => {
    await workbench.set({ 'recess.location': 'panel' });
    await workbench.run('recess.moveGame', 'panel');
    await workbench.hasTabs('notes.txt');
    await workbench.focusedPanel('2048');
    workbench.write('edited.txt', NOTES);
    await playThrough(() => workbench.open('edited.txt'), focusedEditor());
    await typesOnly('hljk', 'edited.txt', NOTES);
  });

  it('when a terminal reveals itself', async () => {
    await workbench.openTerminal();
    await workbench.page.keyboard.type(`cd "${workbench.inWorkspace('.')}"\nmkdir kept`);
    await workbench.play('2048');
    await playThrough(
      () => workbench.inHost(({ window }) => window.activeTerminal.show()),
      workbench.focusedTerminal,
    );
    await workbench.page.keyboard.type('-hjkl\n');
    await eventually(() => assert.ok(existsSync(workbench.inWorkspace('kept-hjkl'))));
  });

  it('just after the game is asked for', async () => {
    for (const delayMs of [40, 70, 100, 130]) {
      await workbench.run('recess.backToWork');
      await workbench.editorHasFocus();
      await workbench.toggle();
      await sleep(delayMs);
      await workbench.press('h', 'j', 'k', 'l');
      await workbench.focusedPanel('2048');
    }
    await workbench.run('recess.backToWork');
    await workbench.editorHasFocus();
    await typesOnly('hljk', 'notes.txt', NOTES);
  });

  it('and nothing is eaten that the user types after leaving by key, shortcut or click', async () => {
    await workbench.run('workbench.action.moveEditorToRightGroup');
    const ways = [
      () => workbench.press('ControlOrMeta+1'),
      () => workbench.page.getByText('third line').click(),
      () => workbench.press('Escape'),
    ];
    for (const [count, leave] of ways.entries()) {
      await workbench.play('2048');
      await workbench.press('h', 'j', 'k');
      await leave();
      await focusedEditor().waitFor();
      // A hand needs this long to get from one key, or from the mouse, to the next.
      await sleep(150);
      await workbench.page.keyboard.type('hljk');
      await workbench.press('ControlOrMeta+s');
      await eventually(() =>
        assert.equal(workbench.read('notes.txt').split('hljk').length - 1, count + 1),
      );
    }
  });
});
