import assert from 'node:assert/strict';
import { eventually } from '../support/eventually';
import { GLIDER } from '../support/life';
import { LifePanel } from './support/lifePanel';
import { sharedWorkbench } from './support/suites';

const FILE = `#N Glider\nx = 3, y = 3, rule = B3/S23\n${GLIDER}\n`;

const NOTES = '#P is for pulsar\n#C Voil\xe0 \x96 caf\xe9\n';
const LARGE_ROWS = 760_000;

describe("the user's pattern files", () => {
  const workbench = sharedWorkbench();
  const life = new LifePanel(workbench);
  const onDisk = (name: string) => workbench.read(name, 'latin1');
  const isDirty = async () => (await workbench.page.locator('.tab.dirty').count()) > 0;
  const leaveEditor = () => workbench.run('workbench.explorer.fileView.focus');

  async function edit(name: string, text = FILE, population = 5) {
    workbench.write(name, Buffer.from(text, 'latin1'));
    await workbench.open(name);
    await life.find();
    await life.hasPopulation(population);
  }

  /** A step waits for whatever came before it, so an edit would have shown by then. */
  async function assertUnchanged() {
    await life.button('Step').click();
    await life.isAt(1);
    await life.hasPopulation(5);
    assert.equal(await isDirty(), false);
  }

  it('are not changed by any bare key, and the command to empty one asks first', async () => {
    await edit('keys.rle');
    // T is among the keys.
    workbench.changedSettings.add('recess.life.theme');
    await workbench.press(...'crxcqhv.,dsafjkmtuwy1', 'Delete', 'Backspace');
    workbench.begin('recess.life.reset');
    await workbench.page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
    await assertUnchanged();
  });

  it('are not changed by the click that gives the focus, nor by a double-click', async () => {
    await edit('clicks.rle');
    for (const clickCount of [1, 2]) {
      await leaveEditor();
      await life.shows('Keys are off');
      await workbench.page.mouse.click(...(await life.at(90, 90)), { clickCount });
      await life.find();
    }
    await assertUnchanged();
  });

  it('have a stroke that is saved at once', async () => {
    await edit('quick.rle');
    for (let width = 6; width <= 12; width += 2) {
      await life.click(12 * (width - 2), 0);
      await workbench.press('ControlOrMeta+s');
      await eventually(() => assert.match(onDisk('quick.rle'), new RegExp(`^x = ${width}, `, 'm')));
      // VS Code folds a Ctrl+S into a save that it has not yet seen end.
      await eventually(async () => assert.equal(await isDirty(), false));
    }
  });

  it('keep a stroke when a run is undone', async () => {
    await edit('undone.rle');
    await life.click(120, 120);
    await life.hasPopulation(6);
    await workbench.press('n', 'n');
    await life.isAt(2);
    await workbench.press('ControlOrMeta+z');
    await life.isAt(0);
    await life.hasPopulation(6);
    assert.ok(await isDirty());
    await workbench.press('ControlOrMeta+z');
    await life.hasPopulation(5);
  });

  it('take no drawing while they are read-only, and say so', async () => {
    await workbench.set({ 'files.readonlyInclude': { '**/locked.rle': true } });
    await edit('locked.rle');
    await life.click(120, 120);
    await life.shows('This file is read-only.');
    await assertUnchanged();
  });

  it('take no drawing once they are made read-only for the session', async () => {
    await edit('session.rle');
    await workbench.run('workbench.action.files.setActiveEditorReadonlyInSession');
    await life.find();
    await life.click(120, 120);
    await workbench.notification('This file is read-only.').waitFor();
    await assertUnchanged();
  });

  it('keep their comments byte for byte, in Windows-1252 too, and can be renamed', async () => {
    await edit('old.rle', NOTES + FILE);
    await life.click(120, 120);
    await life.hasPopulation(6);
    await workbench.press('F2');
    await life.frame.getByLabel('Name', { exact: true }).fill('Mine');
    await workbench.press('Enter');
    await life.shows('Mine');
    await workbench.press('ControlOrMeta+s');
    await eventually(() =>
      assert.ok(onDisk('old.rle').startsWith(`${NOTES}#N Mine\nx = 12`), onDisk('old.rle')),
    );
  });

  it('open read-only if they are too large for VS Code to hand over as text', async () => {
    await edit(
      'large.rle',
      `x = 0, y = 0\n${`${'2o2b'.repeat(17)}$\n`.repeat(LARGE_ROWS)}!`,
      34 * LARGE_ROWS,
    );
    await workbench.hasTabs('large.rle');
    await workbench.press('ControlOrMeta+a', 'Delete');
    await life.shows('it is read-only here');
  });
});
