import assert from 'node:assert/strict';
import { eventually } from '../support/eventually';
import { GLIDER, rle } from '../support/life';
import { RAIN } from '../support/ruleFiles';
import { LifePanel } from './support/lifePanel';
import { figure, pickFromMenu } from './support/panels';
import { sharedWorkbench } from './support/suites';

describe('Life under other rules, and as a thing to watch', () => {
  const workbench = sharedWorkbench();
  const life = new LifePanel(workbench);
  beforeEach(() => workbench.openNotes());

  it('names a missing rule, opens once its file is there, and draws in its states', async () => {
    workbench.write('shower.rle', rle('Rain', 'A3$B!\n'));
    await workbench.open('shower.rle');
    const panel = await workbench.panel('life', '[role=alert]');
    await panel.getByText(/Put Rain\.rule beside the pattern/).waitFor();
    workbench.write('Rain.rule', RAIN);
    await life.find();
    await life.hasPopulation(2);
    await life.button('2 stone').click();
    await life.drag('left', [60, -80], [100, -80]);
    await eventually(async () => assert.ok((await life.population()) > 2));
    await workbench.press('ControlOrMeta+s');
    await eventually(() => assert.match(workbench.read('shower.rle'), /rule = Rain\n.*\dB.*!\n$/));
  });

  it("follows Langton's loops as they spread", async () => {
    await life.showEmpty();
    await workbench.press('l');
    await life.frame.getByRole('combobox', { name: 'Search patterns' }).fill("langton's loop");
    await workbench.press('Enter');
    await life.hasPopulation(86);
    await workbench.press(']', ']', 'Enter');
    await eventually(async () => assert.ok((await life.cellSize()) < 4));
  });

  it('drags a selection, and pastes in place', async () => {
    await life.showEmpty();
    await life.drag('left', [2, 2], [18, 2]);
    await life.hasPopulation(3);
    await life.copies('3o!');
    await life.takeSelectTool();
    await life.drag('left', [-30, -30], [50, 30]);
    await life.frame.getByRole('toolbar', { name: 'Selection' }).waitFor();
    await life.drag('left', [2, 2], [2, 20], [2, 42]);
    await workbench.press('Shift+V');
    await life.hasPopulation(6);
    await workbench.press('ControlOrMeta+a');
    await life.copies('3o5$3o!');
  });

  it('exports a GIF, and leaves the world where it is', async () => {
    await life.showEmpty();
    await life.open(GLIDER);
    await life.hasPopulation(5);
    await pickFromMenu(life.frame, 'Export as Animated GIF...');
    await life.frame.getByRole('textbox', { name: 'Frames', exact: true }).fill('4');
    await life.button('Export').click();
    await workbench.answerWith('glider.gif');
    await eventually(() => {
      const gif = workbench.read('glider.gif', 'latin1');
      const frames = gif.split('\x21\xf9\x04').length - 1;
      assert.deepEqual([gif.slice(0, 6), frames], ['GIF89a', 4]);
    });
    await life.isAt(0);
  });

  it('searches soups, and opens the one that made a rare find', async () => {
    await life.showEmpty();
    await workbench.press('Shift+S');
    await life.frame.getByRole('textbox', { name: 'Seed' }).fill('recess');
    await workbench.press('Enter');
    await eventually(async () => assert.ok(Number(await figure(life.frame, 'Soups')) > 1000));
    await life.button('Open Its Soup').first().click();
    await eventually(async () => assert.ok((await life.population()) > 50));
  });
});
