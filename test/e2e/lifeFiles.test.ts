import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../support/eventually';
import { GLIDER } from '../support/life';
import { LifePanel } from './support/lifePanel';
import { sharedWorkbench } from './support/suites';

/** VS Code backs up unsaved text a second after it changes, and nothing tells when it has. */
const BACKUP_MS = 2500;
const HEAD = '#N Glider\r\n#C Drawn by  me\r\n';
const FILES = {
  'glider.rle': `${HEAD}x = 3, y = 3, rule = B3/S23\r\n${GLIDER} The end\r\n`,
  'block.cells': '!Name: Block\nOO\nOO\n',
  'broken.rle': 'x = 1, y = 1, rule = Zebra\no!\n',
  'row.lif': '#Life 1.06\n0 0\n1 0\n2 0\n',
};

describe('pattern files', () => {
  const workbench = sharedWorkbench();
  beforeEach(() => Object.entries(FILES).forEach(([name, text]) => workbench.write(name, text)));
  const life = new LifePanel(workbench);
  const onDisk = (name: string) => workbench.read(name);
  const dirtyTabs = () => workbench.page.locator('.tab.dirty');
  const isDirty = (expected: boolean) =>
    eventually(async () => assert.equal((await dirtyTabs().count()) > 0, expected));

  async function edit(name: string) {
    await workbench.open(name);
    await life.find();
  }

  async function drawRow() {
    await edit('glider.rle');
    await life.drag('left', [60, 60], [84, 60], [108, 60]);
    await life.hasPopulation(10);
    await isDirty(true);
  }

  async function save() {
    await workbench.press('ControlOrMeta+s');
    await isDirty(false);
  }

  it('open in Life, where running dirties nothing and Back to Work only pauses', async () => {
    await edit('glider.rle');
    await life.hasPopulation(5);
    await workbench.press('Enter');
    await life.isAdvancing();
    await workbench.press('Escape');
    await life.button('Start').waitFor();
    await life.isStopped();
    await isDirty(false);
    assert.deepEqual(await workbench.tabs(), ['glider.rle']);
    await workbench.press('Home');
    await life.isAt(0);
  });

  it('take a stroke as one edit, which undo and redo follow', async () => {
    await drawRow();
    await workbench.press('ControlOrMeta+z');
    await life.hasPopulation(5);
    await isDirty(false);
    await life.button('Redo').click();
    await life.hasPopulation(10);
  });

  it('are saved with their comments and line endings', async () => {
    await drawRow();
    await save();
    assert.equal(
      onDisk('glider.rle'),
      `${HEAD}x = 11, y = 7, rule = B3/S23\r\nbo$2bo$3o4$6b5o! The end\r\n`,
    );
  });

  it('take no edit after a run until that generation is written, and can be reverted', async () => {
    await drawRow();
    await save();
    await workbench.press('n');
    await life.hasPopulation(14);
    await life.click(-120, 120);
    await life.frame.locator('.caption.refusing').waitFor();
    await life.hasPopulation(14);
    await isDirty(false);
    await life.button('Write to File').click();
    await isDirty(true);
    await workbench.run('workbench.action.files.revert');
    await life.hasPopulation(10);
    await life.isAt(0);

    await life.find();
    await workbench.press('n');
    await life.button('Write to File').click();
    await life.button('Write to File').waitFor({ state: 'detached' });
    await life.click(-120, 120);
    await life.hasPopulation(15);
    await save();
    await workbench.run('workbench.action.closeAllEditors');
    await edit('glider.rle');
    await life.isAt(1);
    await life.hasPopulation(15);
    await workbench.press('n');
    await life.isAt(2);
    await workbench.run('workbench.action.closeAllEditors');
    await edit('glider.rle');
    assert.equal(await workbench.notification('stopped unexpectedly').count(), 0);
  });

  it('are each their own world, and take a paste and Save As', async () => {
    await edit('block.cells');
    await life.hasPopulation(4);
    await life.float('2o!');
    await workbench.press('ArrowDown', 'Enter');
    await eventually(async () => assert.equal(await dirtyTabs().innerText(), 'block.cells'));
    await workbench.press('ControlOrMeta+Shift+s');
    await workbench.answerWith('copy.cells');
    await eventually(() => assert.equal(onDisk('copy.cells'), '!Name: Block\nOO\nOO\nOO\n'));
    assert.equal(onDisk('block.cells'), FILES['block.cells']);
    await edit('glider.rle');
    await life.hasPopulation(5);
    await life.shows('Glider');
  });

  it('say why they cannot be read, are left alone, and reopen as highlighted text', async () => {
    await workbench.open('broken.rle');
    life.frame = await workbench.focusedPanel('life');
    await life.shows('Line 1: The rule "Zebra"');
    await workbench.press('r', 'c', 'x');
    await life.button('Reopen as Text').click();
    const tokens = workbench.page
      .locator('.monaco-editor .view-line')
      .first()
      .locator('span > span');
    await eventually(async () => {
      const colours = await tokens.evaluateAll((spans) => spans.map(({ className }) => className));
      assert.ok(new Set(colours).size >= 3);
    });
    await isDirty(false);
  });

  it('show a text edit beside them at once', async () => {
    await workbench.open('broken.rle', 'default');
    await workbench.run('workbench.action.newGroupRight');
    await workbench.open('broken.rle', 'recess.life.editor');
    life.frame = await workbench.focusedPanel('life');
    await life.shows('Zebra');
    await workbench.page.locator('.monaco-editor .view-line').first().click();
    await workbench.press('ControlOrMeta+a');
    await workbench.page.keyboard.type('7o!');
    await life.hasPopulation(7);
    await life.frame.getByRole('alert').waitFor({ state: 'detached' });
    await save();
  });

  it('of other programs open as text, and in Life only when asked', async () => {
    await workbench.open('row.lif');
    await workbench.editorHasFocus();
    await workbench.command('View: Reopen Editor With...');
    await workbench.pick('Life Editor');
    await life.find();
    await life.click(0, 24);
    await isDirty(true);
    await save();
    assert.equal(onDisk('row.lif'), `${FILES['row.lif']}1 2\n`);
  });

  it('keep unsaved drawing over a reload', async () => {
    await edit('block.cells');
    await life.click(66, 66);
    await isDirty(true);
    await sleep(BACKUP_MS);
    await workbench.reload();
    life.frame = await workbench.panel('life');
    await life.hasPopulation(5);
    await isDirty(true);
    assert.equal(onDisk('block.cells'), FILES['block.cells']);
  });
});
