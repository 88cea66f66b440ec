import assert from 'node:assert/strict';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { eventually } from '../support/eventually';
import { shelve2048 } from './support/seededSaves';
import { sharedWorkbench } from './support/suites';

/** `npm run drill` takes the first. */
const TRIES = process.env.RECESS_DRILLS === 'full' ? 50 : 9;

const GAMES = ['recess.2048.play', 'recess.life.open', 'recess.rogue.play'];
const PICKERS = {
  'recess.loadGame': 'Load Saved Game',
  'recess.chooseGame': 'Choose Game',
  'recess.saveGame': 'Save Game As',
};

describe('a picker that opens straight after a game', () => {
  const workbench = sharedWorkbench();
  let spinners: Worker[] = [];

  beforeEach(() => {
    spinners = Array.from(
      { length: availableParallelism() },
      () => new Worker('for (;;);', { eval: true }),
    );
  });
  afterEach(() => Promise.all(spinners.map((spinner) => spinner.terminate())));

  it(`stays open and takes what is typed, ${TRIES} times in ${TRIES}, with every core busy`, async function () {
    this.timeout(20_000 * TRIES);
    shelve2048(workbench.profile, 'kept', {});
    await workbench.openNotes();
    for (const game of GAMES) {
      await workbench.play(game.split('.')[1]);
    }

    for (let count = 0; count < TRIES; count++) {
      const game = GAMES[count % 3];
      const [picker, title] = Object.entries(PICKERS)[Math.floor(count / 3) % 3];
      // In turn the game is in view, or must load its page first.
      await workbench.run(
        count % 2 === 0 ? 'workbench.action.focusFirstEditorGroup' : 'recess.backToWork',
      );
      await workbench.run(game);
      workbench.begin(picker);

      const heading = workbench.page.locator('.quick-input-title:visible', { hasText: title });
      await heading.waitFor();
      // Once the page has loaded and drawn, VS Code has done all that it will to focus it.
      const panel = await workbench.panel(game.split('.')[1]);
      await panel.getByText('Keys are off').waitFor();
      await eventually(async () =>
        assert.ok(await workbench.quickInput.evaluate((input) => input.matches(':focus'))),
      );
      await workbench.page.keyboard.type('wasd');
      assert.deepEqual(
        [await heading.count(), await workbench.quickInput.inputValue()],
        [1, 'wasd'],
        `try ${count}`,
      );
      await workbench.press('Escape');
      await heading.waitFor({ state: 'detached' });
    }
  });
});
