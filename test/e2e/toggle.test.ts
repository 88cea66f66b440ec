import assert from 'node:assert/strict';
import { existsSync, mkdirSync } from 'node:fs';
import { eventually } from '../support/eventually';
import { showsBoard } from './support/panels';
import { load2048 } from './support/seededSaves';
import { sharedWorkbench } from './support/suites';
import { NOTES } from './support/workbench';

/** Neither opening a game nor leaving it takes more round trips to the window than this. */
const STEPS = 8;

describe('one key in, and one key out', () => {
  const workbench = sharedWorkbench();
  let board: readonly number[];

  /** The place and size of each part of the window. */
  const layout = () =>
    workbench.page
      .locator('.editor-group-container:visible, .part.panel:visible, .part.sidebar:visible')
      .evaluateAll((parts) => parts.map((part) => JSON.stringify(part.getBoundingClientRect())));
  const hasLayout = (before: string[]) =>
    eventually(async () => assert.deepEqual(await layout(), before));
  const gameIsGone = () =>
    workbench.page.locator('iframe.webview:visible').waitFor({ state: 'detached' });

  async function toggleIn() {
    await workbench.toggle();
    await showsBoard(await workbench.focusedPanel('2048'), board);
  }

  async function leaveBy(key: 'Escape' | 'toggle') {
    await (key === 'toggle' ? workbench.toggle() : workbench.press(key));
    await gameIsGone();
  }

  /** Begins each command some round trips to the window after the one before, and waits for all. */
  function overlap(trips: number, ...calls: unknown[][]) {
    return workbench.inHost(
      async ({ commands }, trips, calls) => {
        const running = [];
        for (const call of calls) {
          running.push(commands.executeCommand(...call));
          // As messages from the window would, they come in turns of their own.
          await new Promise(setImmediate);
          for (let trip = 0; trip < trips; trip++) {
            await commands.executeCommand('vscode.getEditorLayout');
          }
        }
        await Promise.all(running);
      },
      trips,
      calls,
    );
  }

  async function runsInTerminal(command: string, makes: string) {
    await workbench.focusedTerminal.waitFor();
    await workbench.page.keyboard.type(`${command}\n`);
    await eventually(() => assert.ok(existsSync(workbench.inWorkspace(makes))));
  }

  async function openTerminalIn(folder: string) {
    mkdirSync(workbench.inWorkspace(folder));
    await workbench.openTerminal();
    await workbench.page.keyboard.type(`cd "${workbench.inWorkspace(folder)}"\n`);
  }

  beforeEach(async () => {
    await workbench.openNotes();
    ({ board } = (await load2048(workbench)).game);
    await workbench.run('recess.backToWork');
    await workbench.editorHasFocus();
  });

  for (const location of ['editor', 'panel', 'sidebar']) {
    it(`goes from an editor to the ${location}, and back to the selection and the layout`, async () => {
      await workbench.set({ 'recess.location': location });
      await workbench.run('workbench.action.closeSidebar');
      await workbench.press('ArrowDown', 'Shift+End');
      const before = await layout();
      for (const key of ['toggle', 'Escape'] as const) {
        await toggleIn();
        await workbench.hasTabs('notes.txt', ...(location === 'editor' ? ['2048'] : []));
        await leaveBy(key);
        await workbench.editorHasFocus();
        await hasLayout(before);
      }
      await workbench.page.keyboard.type('was');
      await workbench.press('ControlOrMeta+s');
      await eventually(() =>
        assert.equal(workbench.read('notes.txt'), NOTES.replace('second line', 'was')),
      );
    });

    it(`goes from a terminal to the ${location}, and back to that very terminal`, async () => {
      await workbench.set({ 'recess.location': location });
      await openTerminalIn('first');
      await openTerminalIn('second');
      await workbench.run('workbench.action.terminal.focusAtIndex1');
      await workbench.focusedTerminal.waitFor();
      const before = await layout();
      await toggleIn();
      await workbench.run('workbench.action.terminal.focusAtIndex2');
      await workbench.play('2048');
      await leaveBy('Escape');
      await runsInTerminal('mkdir was', 'first/was');
      await hasLayout(before);
    });

    it(`comes back to the ${location} at any step of leaving it, and still knows the layout`, async () => {
      await workbench.set({ 'recess.location': location });
      await workbench.run('workbench.action.closeSidebar');
      const before = await layout();
      const leavesAsItWas = async () => {
        await showsBoard(await workbench.focusedPanel('2048'), board);
        await leaveBy('Escape');
        await hasLayout(before);
      };
      for (let trips = 0; trips <= STEPS; trips++) {
        await toggleIn();
        await overlap(trips, ['recess.backToWork'], ['recess.2048.play']);
        await leavesAsItWas();
      }
      // In, out and in again. The last press still sees the dock open.
      const toggle = (isDockClosed: boolean) => ['recess.toggle', { from: 'editor', isDockClosed }];
      await overlap(0, toggle(true), toggle(false), toggle(false));
      await leavesAsItWas();
    });

    it(`leaves the ${location} at any step of opening it, for an editor and for a terminal`, async () => {
      await workbench.set({ 'recess.location': location });
      await workbench.run('workbench.action.closeSidebar');
      const leavesAtOnce = async (isBack: () => Promise<void>) => {
        const before = await layout();
        for (let trips = 0; trips <= STEPS; trips++) {
          await overlap(trips, ['recess.2048.play'], ['recess.backToWork']);
          await gameIsGone();
          await workbench.hasTabs('notes.txt');
          await isBack();
          await hasLayout(before);
        }
      };
      await leavesAtOnce(() => workbench.editorHasFocus());
      await workbench.openTerminal();
      await leavesAtOnce(() => workbench.focusedTerminal.waitFor());
    });
  }

  it('leaves once, and stays away, when the key repeats before it is released', async () => {
    await toggleIn();
    await overlap(0, ['recess.toggle'], ['recess.toggle']);
    await gameIsGone();
    await workbench.editorHasFocus();
    await workbench.hasTabs('notes.txt');
  });

  it('closes a side bar that a command opened, and no other, whichever way a lone group lies', async () => {
    await workbench.set({ 'recess.location': 'sidebar' });
    for (const orientation of [0, 1]) {
      for (const sideBar of ['workbench.action.closeSidebar', 'workbench.view.explorer']) {
        await workbench.run('vscode.setEditorLayout', { orientation, groups: [{}] });
        await workbench.run(sideBar);
        const before = await layout();
        await workbench.play('2048');
        await workbench.run('recess.backToWork');
        await hasLayout(before);
      }
    }
  });

  it('goes back to a terminal that was left by the palette, and to the editor once that was used', async () => {
    await openTerminalIn('first');
    await workbench.command('Recess: Play 2048');
    await workbench.focusedPanel('2048');
    await leaveBy('Escape');
    await runsInTerminal('mkdir was', 'first/was');
    // Both commands are marked as done once VS Code has told extensions of them.
    await workbench.focusedTerminal
      .locator('.terminal-command-decoration.success')
      .nth(1)
      .waitFor();

    await workbench.page.getByText('third line').click();
    await workbench.command('Recess: Play 2048');
    await workbench.focusedPanel('2048');
    await leaveBy('Escape');
    await workbench.editorHasFocus();
  });

  it('maximises a terminal again that a game came out from behind', async () => {
    await openTerminalIn('first');
    await workbench.run('workbench.action.toggleMaximizedPanel');
    const before = await layout();
    await toggleIn();
    await leaveBy('toggle');
    await hasLayout(before);
    await runsInTerminal('mkdir was', 'first/was');
  });

  it('tells two files of one name apart, and gives uneven columns their widths again', async () => {
    for (const folder of ['a', 'b']) {
      mkdirSync(workbench.inWorkspace(folder));
      workbench.write(`${folder}/index.txt`, '');
      await workbench.open(`${folder}/index.txt`);
    }
    await workbench.run('vscode.setEditorLayout', { groups: [{ size: 0.7 }, { size: 0.3 }] });
    await workbench.run('workbench.action.focusSecondEditorGroup');
    await workbench.openNotes();
    const before = await layout();
    await workbench.play('rogue');
    await leaveBy('Escape');
    await hasLayout(before);

    await workbench.run('workbench.action.focusFirstEditorGroup');
    await workbench.play('2048');
    await leaveBy('Escape');
    await workbench.editorHasFocus();
    await workbench.press('!', 'ControlOrMeta+s');
    await eventually(() => assert.equal(workbench.read('b/index.txt'), '!'));
  });

  it('goes back to a notebook, and to a diff, from a dock too', async () => {
    await workbench.set({ 'recess.location': 'sidebar' });
    await workbench.openTerminal();
    const cell = { cell_type: 'markdown', metadata: {}, source: ['Notes'] };
    workbench.write(
      'book.ipynb',
      JSON.stringify({ cells: [cell], metadata: {}, nbformat: 4, nbformat_minor: 2 }),
    );
    workbench.write('other.txt', 'other');
    const openDiff = () =>
      workbench.inHost(
        async ({ commands, Uri }, ...files) =>
          void (await commands.executeCommand('vscode.diff', ...files.map(Uri.file))),
        ...['other.txt', 'notes.txt'].map((name) => workbench.inWorkspace(name)),
      );
    for (const [open, editor] of [
      [() => workbench.open('book.ipynb'), '.notebookOverlay'],
      [openDiff, '.monaco-diff-editor'],
    ] as const) {
      const focused = workbench.page.locator(`${editor}:focus-within`);
      await open();
      await focused.waitFor();
      await workbench.play('2048');
      await workbench.press('Escape');
      await focused.waitFor();
    }
  });

  it('has a key that VS Code uses for nothing else', async () => {
    const bindings = await workbench.inHost(async ({ workspace, Uri }) => {
      const document = await workspace.openTextDocument(
        Uri.parse('vscode://defaultsettings/keybindings.json'),
      );
      return document.getText();
    });
    const commands = [
      ...bindings.matchAll(/"key": "(?:ctrl\+shift|shift\+cmd)\+8[" ][^]*?"command": "(.*?)"/g),
    ];
    assert.deepEqual([...new Set(commands.map(([, command]) => command))], ['recess.toggle']);
  });

  it('is offered once after installing, with the games, and by the status bar item', async () => {
    await workbench.renewRecess({ forgetsInvitation: true });
    const invitation = workbench.notification('Shift+8');
    await invitation.getByRole('button', { name: 'Roguelike' }).click();
    await workbench.focusedPanel('rogue');
    await workbench.run('recess.backToWork');

    await workbench.renewRecess();
    await workbench.statusItem.hover();
    const hover = workbench.page.locator('.monaco-hover', { hasText: 'Shift+8' });
    await hover.waitFor();
    assert.deepEqual(await hover.locator('a').allInnerTexts(), ['2048', 'Life', 'Roguelike']);
    await hover.getByText('2048').click();
    await workbench.focusedPanel('2048');
    assert.equal(await invitation.count(), 0);
  });
});
