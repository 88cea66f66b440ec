import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FrameLocator } from 'playwright-core';
import {
  type Choice,
  choose,
  offeredChoices,
  outcomeOf,
  type Run,
  startRun,
} from '../../src/games/rogue/run';
import { KEY_LOCKOUT_MS } from '../../src/protocol/rogue';
import { eventually } from '../support/eventually';
import { readIntents } from '../support/roguePlayers';
import { logOf, pickFromMenu } from './support/panels';
import { shelveRun } from './support/seededSaves';
import { Workbench } from './support/workbench';

function playUntil(start: Run, isThere: (run: Run) => boolean) {
  let run = start;
  while (!isThere(run) && !outcomeOf(run)) {
    run = choose(run, readIntents(run))!;
  }
  return run;
}

describe('the roguelike in the workbench', () => {
  const workbench = Workbench.forSuite();
  let panel: FrameLocator;
  let run: Run;

  const choices = () => panel.locator('button.choice');
  const showsRun = () =>
    eventually(async () =>
      assert.equal(await panel.locator('.log p:not(.muted)').count(), run.log.length),
    );
  const afterLockout = () => sleep(KEY_LOCKOUT_MS + 50);

  async function load(name: string, saved: Run) {
    run = saved;
    shelveRun(workbench.profile, name, run);
    await workbench.loadSavedGame(name);
    panel = await workbench.focusedPanel('rogue');
    await showsRun();
    await afterLockout();
  }

  async function click(choice: Choice) {
    await choices().nth(offeredChoices(run).indexOf(choice)).click();
    run = choose(run, choice)!;
    await showsRun();
  }

  it('opens beside the editor at two doors, and the first key chooses one', async () => {
    await workbench.openFile('notes.txt');
    await workbench.command('Recess: Play Roguelike');
    panel = await workbench.focusedPanel('rogue');
    assert.ok(await workbench.page.getByText('second line').isVisible());
    assert.equal(await choices().count(), 2);
    await workbench.press('3', '4', '2');
    await panel.getByRole('button', { name: /^1 Attack 100%/ }).waitFor();
    assert.match(
      await choices().allInnerTexts().then(String),
      /Attack[^]*Double Attack[^]*Guard[^]*55%[^]*Run/,
    );
    assert.match(await logOf(panel), /^Stage 1: [\w ]+$/);
  });

  it('acts once for a held key', async () => {
    await load(
      'long fight',
      playUntil(startRun(1), ({ stage, scene }) => stage === 4 && scene.kind === 'fight'),
    );
    for (let repeat = 0; repeat < 6; repeat++) {
      await workbench.page.keyboard.down('1');
    }
    await workbench.page.keyboard.up('1');
    run = choose(run, 'attack')!;
    await sleep(300);
    await showsRun();
  });

  it("shows the hero's blows in green and the monster's in red, by turn", async () => {
    const colourOf = async (tone: string) => {
      const line = panel.locator(`.log .${tone}`).first();
      assert.match(await line.innerText(), /^Turn \d+\s+.* \d+\.$/);
      const colour = await line.evaluate((element) => getComputedStyle(element).color);
      return colour.match(/\d+/g)!.map(Number);
    };
    const [heroRed, heroGreen] = await colourOf('hero');
    const [monsterRed, monsterGreen] = await colourOf('monster');
    assert.ok(heroGreen > heroRed && monsterRed > monsterGreen);
  });

  it('keeps a weapon on offer when the killing key is tapped once too often', async () => {
    const isKillNext = (at: Run) => at.item !== null && choose(at, 'attack')?.scene.kind === 'item';
    await load('last blow', playUntil(startRun(2), isKillNext));
    await workbench.press('1', '1', '2');
    await panel.getByRole('button', { name: /^1 Replace/ }).waitFor();
    await panel.getByText(/If you take it|No difference/).waitFor();
    await afterLockout();
    await workbench.press('2');
    await panel.getByText('Choose a door').waitFor();
    assert.match(
      await logOf(panel),
      /cleared: \+50 hit points.*\n+Bonus: .*\n+Dropped: .*\n+You leave the .*$/,
    );
  });

  it('is won by mouse from the first door to the dragon, who allows no escape', async () => {
    let seed = 10;
    while (outcomeOf(playUntil(startRun(seed), () => false)) !== 'won') {
      seed++;
    }
    await load('winner', startRun(seed));
    while (run.stage < 10) {
      await click(readIntents(run));
    }
    assert.ok(await panel.getByRole('button', { name: /^4 Run/ }).isDisabled());
    await afterLockout();
    await workbench.press('4');
    while (!outcomeOf(run)) {
      await click(readIntents(run));
    }
    await panel.getByRole('heading', { name: 'Victory!' }).waitFor();
  });

  it('makes death final, even for a save from before it', async () => {
    const fight = choose(startRun(3), 'left')!;
    await load('doomed', { ...fight, hero: { ...fight.hero, hitPoints: 1 } });
    while (!outcomeOf(run)) {
      await click('attack');
    }
    await panel.getByText(/killed you on stage 1/).waitFor();
    await pickFromMenu(panel, 'New Run');
    await panel.getByText('Choose a door').waitFor();
    await workbench.loadSavedGame('doomed');
    await panel.getByRole('heading', { name: 'You died' }).waitFor();
  });
});
