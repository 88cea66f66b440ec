import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { choose, startRun } from '../../src/games/rogue/classic/run';
import { shelveRun } from '../e2e/support/seededSaves';
import { ownWorkbench } from '../e2e/support/suites';
import type { Window } from '../e2e/support/window';
import { eventually } from '../support/eventually';
import { begin, type Game, GAMES, standing, standsAt, step } from './support/games';
import { fullOr } from './support/scale';

describe('drill: two windows', () => {
  const first = ownWorkbench();
  let second: Window;
  before(async () => (second = await first.openSecondWindow()));
  beforeEach(() =>
    Promise.all(
      [first, second].map(async (window) => {
        await window.run('workbench.action.closeAllEditors');
        await window.run('notifications.clearAll');
      }),
    ),
  );
  const warnings = async () =>
    (await first.notification('two windows').count()) +
    (await second.notification('two windows').count());

  for (const game of fullOr<readonly Game[]>(GAMES, ['life'])) {
    it(`hand ${game} back and forth with no warning`, async () => {
      let latest = await begin(first, game);
      for (const window of [second, first, second, first]) {
        await window.play(game);
        await standsAt(window, game, latest);
        latest = await step(window, game);
      }
      assert.equal(await warnings(), 0);
    });
  }

  it('play different games at once, and each then finds the other game whole', async () => {
    await begin(first, 'rogue');
    await begin(first, '2048');
    await second.play('rogue');
    let standings: string[] = [];
    for (let round = 0; round < fullOr(20, 3); round++) {
      standings = await Promise.all([step(first, '2048'), step(second, 'rogue')]);
    }
    await Promise.all([second.play('2048'), first.play('rogue')]);
    await standsAt(second, '2048', standings[0]);
    await standsAt(first, 'rogue', standings[1]);
    assert.equal(await warnings(), 0);
  });

  it('play one game at once, keep both lines, and say so', async () => {
    const start = await begin(first, '2048');
    await second.play('2048');
    await standsAt(second, '2048', start);
    await Promise.all([first.press('w', 'a'), second.press('s', 'd')]);
    await sleep(1500);
    const lines = [await standing(first, '2048'), await standing(second, '2048')];
    // A headless window never loses the focus, so each is made to look again by a command.
    for (const window of [first, second, first]) {
      await window.play('2048');
      await sleep(500);
    }
    await eventually(async () =>
      assert.equal(await standing(first, '2048'), await standing(second, '2048')),
    );
    assert.ok((await warnings()) > 0);

    const goingOn = await standing(first, '2048');
    await first.loadSavedGame('2048, 8×8');
    await eventually(async () => assert.notEqual(await standing(first, '2048'), goingOn));
    assert.deepEqual([goingOn, await standing(first, '2048')].sort(), lines.sort());
  });

  it('each finish a run, and both runs are in the history of both', async () => {
    const rounds = fullOr(5, 1);
    for (let round = 0; round < rounds; round++) {
      for (const [index, window] of [first, second].entries()) {
        const fight = choose(startRun(3), 'left')!;
        const name = `doomed ${round} ${index}.`;
        shelveRun(first.profile, name, {
          ...fight,
          hero: { ...fight.hero, hitPoints: 1, damage: 0 },
        });
        await window.loadSavedGame(name);
        const panel = await window.focusedPanel('rogue');
        // Until the save is loaded, the panel still shows the last round's death.
        await panel.locator('.fighter').first().waitFor();
        await eventually(async () => {
          await window.press(...((await panel.locator('.fighter').count()) > 0 ? ['1'] : []));
          await panel.getByRole('heading', { name: 'You died' }).waitFor({ timeout: 700 });
        });
      }
    }
    for (const window of [first, second]) {
      await window.run('recess.rogue.showHistory');
      const panel = await window.panel('rogue');
      await panel.getByRole('row', { name: `Knight ${2 * rounds} 0` }).waitFor();
    }
  });
});
