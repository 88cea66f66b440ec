import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from '../support/eventually';

const run = vscode.commands.executeCommand;
const extension = () => vscode.extensions.getExtension('recess.recess')!;
const tabsByColumn = () =>
  vscode.window.tabGroups.all.map(({ tabs }) => tabs.map(({ label }) => label));
const showsTabs = (expected: string[][]) =>
  eventually(() => assert.deepEqual(tabsByColumn(), expected));

describe('inside the extension host', () => {
  let editor: vscode.TextEditor;

  before(async () => {
    const file = vscode.Uri.joinPath(vscode.workspace.workspaceFolders![0].uri, 'work.txt');
    await vscode.workspace.fs.writeFile(file, Buffer.from('one\ntwo\nthree\n'));
    await extension().activate();
    editor = await vscode.window.showTextDocument(file, { preview: false });
  });

  afterEach(() => run('recess.backToWork'));

  it('opens nothing by itself, and registers every command that it declares', async () => {
    await showsTabs([['work.txt']]);
    const declared = extension().packageJSON.contributes.commands.map(({ command }) => command);
    const registered = (await vscode.commands.getCommands()).filter((id) =>
      id.startsWith('recess.'),
    );
    assert.deepEqual(registered.sort(), declared.sort());
  });

  it('opens 2048 in place, and the other games beside, each once', async () => {
    await run('recess.2048.play');
    await run('recess.2048.play');
    await showsTabs([['work.txt', '2048']]);
    await run('recess.rogue.play');
    await showsTabs([['work.txt', '2048'], ['Roguelike']]);
  });

  it('changes nothing for a bad argument', async () => {
    for (const argument of [{ size: 10 }, { size: 3, target: 2048 }, { sise: 4 }, 'big']) {
      await run('recess.2048.play', argument);
    }
    assert.deepEqual(tabsByColumn(), [['work.txt']]);
  });

  it('goes back to the editor and its cursor, and resumes the last game', async () => {
    editor = await vscode.window.showTextDocument(editor.document);
    editor.selection = new vscode.Selection(1, 1, 2, 3);
    await run('recess.2048.play');
    await run('recess.life.open');
    await showsTabs([['work.txt', '2048'], ['Life']]);

    await run('recess.backToWork');
    await showsTabs([['work.txt']]);
    await eventually(() => {
      assert.ok(
        vscode.window.activeTextEditor?.selection.isEqual(new vscode.Selection(1, 1, 2, 3)),
      );
    });
    await run('recess.resumeLastGame');
    await showsTabs([['work.txt'], ['Life']]);
  });

  it('goes back to the group that the user left, and to a diff as a diff', async () => {
    const other = await vscode.workspace.openTextDocument({ content: '' });
    const options = { viewColumn: vscode.ViewColumn.Two, preview: false };
    await run('vscode.diff', editor.document.uri, other.uri, 'Changes', options);
    await showsTabs([['work.txt'], ['Changes']]);
    await run('recess.rogue.play');
    await showsTabs([['work.txt'], ['Changes'], ['Roguelike']]);

    await run('recess.backToWork');
    await showsTabs([['work.txt'], ['Changes']]);
    assert.equal(vscode.window.tabGroups.activeTabGroup.activeTab?.label, 'Changes');
    await run('workbench.action.closeActiveEditor');
  });

  it('brings a hidden Life out beside the editor, and closes it on request', async () => {
    await showsTabs([['work.txt']]);
    await run('recess.life.toggle');
    await showsTabs([['work.txt'], ['Life']]);
    await run('workbench.action.joinAllGroups');
    await vscode.window.showTextDocument(editor.document, vscode.ViewColumn.One);
    await eventually(() => assert.equal(tabsByColumn().length, 1));

    await run('recess.life.toggle');
    await showsTabs([['work.txt'], ['Life']]);
    await run('recess.life.close');
    await showsTabs([['work.txt']]);
  });
});
