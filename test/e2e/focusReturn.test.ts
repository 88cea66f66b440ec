import assert from 'node:assert/strict';
import { eventually } from '../support/eventually';
import { GLIDER } from '../support/life';
import { LifePanel } from './support/lifePanel';
import { pickFromMenu } from './support/panels';
import { sharedWorkbench } from './support/suites';
import { NOTES } from './support/workbench';

/** How often VS Code's outer frame looks whether it has the focus. */
const POLL_MS = 250;

describe('when a picker closes', () => {
  const workbench = sharedWorkbench();
  const life = new LifePanel(workbench);
  const outerBody = () =>
    workbench.page.frameLocator('iframe.webview.ready:visible').locator('body');

  /** Holds back the next report of a blur until the focus is on its way back, as a busy machine can. */
  function delayBlurReport() {
    return outerBody().evaluate(async (body, pollMs) => {
      delete body.dataset.report;
      // The frame reports a blur only if it has seen the focus. Its poll runs before this timer.
      await new Promise((resolve) => setTimeout(resolve, pollMs));
      const send = MessagePort.prototype.postMessage;
      MessagePort.prototype.postMessage = function (...args) {
        if (args[0].channel !== 'did-blur') {
          return send.apply(this, args);
        }
        MessagePort.prototype.postMessage = send;
        body.dataset.report = 'held';
        addEventListener('focus', () => send.apply(this, args), { once: true });
      };
    }, POLL_MS);
  }

  async function openPickerBy(open: () => Promise<unknown>) {
    await open();
    await workbench.quickInput.waitFor();
    await life.shows('Keys are off');
  }

  async function stepsByKeyTo(generation: number) {
    await life.find();
    await workbench.press('n');
    await life.isAt(generation);
  }

  beforeEach(() => workbench.openNotes());

  it('a game in a tab gets the keys back, though VS Code hears late that it had lost them', async () => {
    await life.showEmpty();
    // Recess's own picker, and then VS Code's.
    for (const [count, key] of ['g', 'F1'].entries()) {
      await delayBlurReport();
      await openPickerBy(() => workbench.press(key));
      await eventually(async () =>
        assert.equal(await outerBody().getAttribute('data-report'), 'held'),
      );
      await workbench.press('Escape');
      await stepsByKeyTo(count + 1);
    }
  });

  for (const location of ['panel', 'sidebar']) {
    it(`a game in the ${location} gets the keys back, whether it was answered or not`, async () => {
      await workbench.set({ 'recess.location': location });
      workbench.write('glider.rle', GLIDER);
      await life.showEmpty();

      await openPickerBy(() => workbench.press('g'));
      await workbench.press('Escape');
      await stepsByKeyTo(1);

      await openPickerBy(() => workbench.press('g'));
      await workbench.answer('10');
      await life.isAt(10);
      await stepsByKeyTo(11);

      await openPickerBy(async () => workbench.begin('recess.life.openPattern'));
      await workbench.answerWith('glider.rle');
      await life.hasPopulation(5);
      await stepsByKeyTo(1);

      // A list, and then a file dialog.
      await openPickerBy(() => pickFromMenu(life.frame, 'Export Pattern...'));
      await workbench.pick('RLE');
      await workbench.answerWith('exported.rle');
      await stepsByKeyTo(2);
    });
  }

  it('by a click in an editor, a docked game leaves the keys there', async () => {
    await workbench.set({ 'recess.location': 'panel' });
    await life.showEmpty();
    await openPickerBy(() => workbench.press('g'));
    await workbench.page.getByText('third line').click();
    await workbench.quickInput.waitFor({ state: 'hidden' });
    await life.nextFrame();
    await workbench.press('End', 'n', 'ControlOrMeta+s');
    await eventually(() =>
      assert.equal(workbench.read('notes.txt'), NOTES.replace('third line', 'third linen')),
    );
  });
});
