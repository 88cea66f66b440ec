import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FrameLocator } from 'playwright-core';
import { DESCENT_RELICS } from '../../src/games/rogue/descent/content/relics/relics';
import { startDescent } from '../../src/games/rogue/descent/run';
import type { DescentRun } from '../../src/games/rogue/descent/state';
import { outcomeOf } from '../../src/games/rogue/events';
import { NO_MARKS } from '../../src/games/rogue/fight/state';
import { offeredIn } from '../../src/games/rogue/ruleSets';
import { dailyRun } from '../../src/host/games/rogue/newRun';
import { KEY_LOCKOUT_MS } from '../../src/protocol/rogue/panel';
import { after, fighting, fightOf } from '../support/descentRuns';
import { eventually } from '../support/eventually';
import { advisor, playOut } from '../support/roguePlayers';
import { logOf } from './support/panels';
import { shelveRun } from './support/seededSaves';
import { sharedWorkbench } from './support/suites';

describe('Descent in the workbench', () => {
  const workbench = sharedWorkbench();
  let panel: FrameLocator;
  let run: DescentRun;

  const afterLockout = () => sleep(KEY_LOCKOUT_MS + 50);
  const showsRun = () =>
    eventually(async () => {
      const shown = await Promise.all(
        ['.stage-number', '.purse'].map((part) => panel.locator(part).innerText()),
      );
      const lines = await panel.locator('.log p').count();
      assert.deepEqual(
        [...shown.map((text) => text.trim()), lines],
        [`Act ${run.act} · ${run.map.path.length}/8`, String(run.gold), run.log.length],
      );
    });

  async function load(name: string, saved: DescentRun) {
    run = saved;
    shelveRun(workbench.profile, name, run);
    await workbench.loadSavedGame(name);
    panel = await workbench.focusedPanel('rogue');
    await showsRun();
  }

  it('is one key away for a new player, and teaches its first fight', async () => {
    await workbench.run('recess.rogue.play');
    panel = await workbench.focusedPanel('rogue');
    await panel.getByRole('button', { name: /^1 Classic/ }).waitFor();
    await workbench.press('2');
    await panel
      .getByRole('img', { name: /^Way 1: Fight for a relic, then .*Rest, then Boss: / })
      .waitFor();
    await workbench.press('1');
    await panel.getByRole('img', { name: 'Focus 1 of 5' }).waitFor();
    assert.match(await panel.locator('.lesson').innerText(), /Attack builds Focus/);
    assert.ok(await panel.getByRole('button', { name: /^4 Whirl/ }).isDisabled());
    await afterLockout();
    await workbench.press('4', '1');
    await panel.getByRole('img', { name: 'Focus 2 of 5' }).waitFor();
  });

  it('takes a potion, a skill and the finish each by its key', async () => {
    await load('belt', fighting('boneSentry', { potions: [null, 'clarity'] }));
    await afterLockout();
    await workbench.press('7', '8', '4');
    run = after(run, 'secondPotion', 'weaponSkill');
    await showsRun();
    assert.match(await logOf(panel), /Clarity Potion: [^]*Whirl!/);

    const monster = { ...fightOf(run).monster, hitPoints: 15 };
    await load(
      'won',
      fighting(
        'boneSentry',
        {},
        {
          monster,
          step: 1,
          intent: { kind: 'windUp', damage: 0, critical: false },
          marks: { ...NO_MARKS, focus: 3 },
        },
      ),
    );
    await panel.getByRole('button', { name: 'F Finish' }).waitFor();
    await afterLockout();
    await workbench.press('f');
    await panel.getByRole('heading', { name: 'Choose a relic' }).waitFor();
  });

  it('is won by mouse through all three acts, and then has its finds and heroes', async () => {
    let seed = 1;
    while (outcomeOf(playOut(startDescent(seed), advisor).at(-1)!) !== 'won') {
      seed++;
    }
    await load('winner', startDescent(seed));
    while (!outcomeOf(run)) {
      const choice = advisor(run);
      const key = choice === 'finish' ? 'F' : offeredIn(run).indexOf(choice) + 1;
      await panel
        .locator(`[data-choices="${run.choicesMade}"] .choice[aria-keyshortcuts="${key}"]`)
        .click();
      run = after(run, choice);
    }
    await panel.locator('main').getByText('New hero: Monk, Alchemist').waitFor();
    await showsRun();

    await workbench.press('b');
    const relics = run.found.filter((find) => find in DESCENT_RELICS);
    await panel.getByRole('radio', { name: `Relics ${relics.length}/70` }).waitFor();
    assert.equal(await panel.getByRole('dialog').getByRole('listitem').count(), relics.length);
    await workbench.press('ArrowRight');
    await panel.getByRole('dialog').getByText('Slain 1').first().waitFor();
    await workbench.press('Escape', 'n');
    await panel.locator('.heroes').getByText('Alchemist').click();
    await workbench.press('Enter');
    await panel.getByRole('region', { name: 'Alchemist' }).waitFor();
  });

  it('enters a room that is clicked on the map, and lights only what a way leads to', async () => {
    const crossroads = playOut(startDescent(2), advisor).find(
      ({ scene, map }) => scene.kind === 'map' && map.path.length === 1,
    )!;
    await load('crossroads', crossroads);
    assert.equal(await panel.locator('.room.next').count(), 3);
    await panel.locator('.choice.way').first().hover();
    await eventually(async () => assert.equal(await panel.locator('.room.next').count(), 1));
    await panel.locator('.room:has(kbd)').last().click();
    run = after(run, 'third');
    await showsRun();
  });

  it('is chosen in New Run, with its locked heroes shown, and has a daily run in Choose Game', async () => {
    panel = await workbench.play('rogue');
    await workbench.press('n');
    await panel.getByRole('radio', { name: 'Descent' }).check();
    assert.ok(await panel.getByRole('radio', { name: 'Monk' }).isDisabled());
    await workbench.press('Enter');
    await panel.locator('.act-map').waitFor();

    workbench.begin('recess.chooseGame');
    await workbench.pick('Daily Descent');
    run = dailyRun(new Date().toLocaleDateString('sv'), 'descent').run;
    await panel.getByTitle(/^Daily Descent of/).waitFor();
    await showsRun();
  });
});
