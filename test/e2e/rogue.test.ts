import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FrameLocator } from 'playwright-core';
import {
  type Choice,
  choose,
  offeredChoices,
  type Run,
  startRun,
} from '../../src/games/rogue/classic/run';
import { outcomeOf } from '../../src/games/rogue/events';
import { dailyRun } from '../../src/host/games/rogue/newRun';
import { END_LOCKOUT_MS, KEY_LOCKOUT_MS } from '../../src/protocol/rogue/panel';
import { eventually } from '../support/eventually';
import { advisor } from '../support/roguePlayers';
import { logOf, pickFromMenu } from './support/panels';
import { shelveRun } from './support/seededSaves';
import { sharedWorkbench } from './support/suites';

function playUntil(start: Run, isThere: (run: Run) => boolean) {
  let run = start;
  while (!isThere(run) && !outcomeOf(run)) {
    run = choose(run, advisor(run))!;
  }
  return run;
}

describe('the roguelike in the workbench', () => {
  const workbench = sharedWorkbench();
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
  }

  function winnableRun() {
    let seed = 10;
    while (outcomeOf(playUntil(startRun(seed), () => false)) !== 'won') {
      seed++;
    }
    return startRun(seed);
  }

  async function win() {
    await load(
      'winner',
      playUntil(winnableRun(), (at) => outcomeOf(choose(at, advisor(at))!) === 'won'),
    );
    await click(advisor(run));
    await panel.getByRole('heading', { name: 'Victory!' }).waitFor();
  }

  async function click(choice: Choice) {
    await choices().nth(offeredChoices(run).indexOf(choice)).click();
    run = choose(run, choice)!;
    await showsRun();
  }

  it('opens beside the editor at two doors, and the first key chooses one', async () => {
    await workbench.openNotes();
    panel = await workbench.play('rogue');
    assert.ok(await workbench.page.getByText('second line').isVisible());
    assert.equal(await choices().count(), 2);
    await workbench.press('3', '4', '2');
    await panel.getByRole('button', { name: /^1 Attack 100%/ }).waitFor();
    assert.match(
      await choices().allInnerTexts().then(String),
      /Attack[^]*Double Attack[^]*Guard[^]*52%[^]*Run/,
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
    // A Guard after it shows that nothing else came between.
    await workbench.press('3');
    run = choose(choose(run, 'attack')!, 'guard')!;
    await showsRun();
  });

  it("shows the hero's blows in green and the monster's in red, by turn", async () => {
    await load(
      'fought',
      playUntil(startRun(1), ({ stage }) => stage === 3),
    );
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
    await panel
      .locator('main')
      .getByText(/If you take it|stay the same/)
      .waitFor();
    await afterLockout();
    await workbench.press('2');
    await panel.getByRole('heading', { name: /Choose (a door|a relic|the first)/ }).waitFor();
    assert.match(
      await logOf(panel),
      /cleared: \+50 hit points.*\n+Bonus: .*\n+Dropped: .*\n+You leave the .*$/,
    );
  });

  async function die() {
    const fight = choose(startRun(4), 'left')!;
    await load('death', { ...fight, hero: { ...fight.hero, hitPoints: 1 } });
    await afterLockout();
    while (!outcomeOf(run)) {
      await click('attack');
    }
    await panel.getByRole('heading', { name: 'You died' }).waitFor();
  }

  it('points a player who dies, and has never won, to Guard and the advisor', async () => {
    await die();
    assert.match(await panel.locator('.beginner-tip').innerText(), /Guard .* press I/);
  });

  it('gives no such tip to a player who has won', async () => {
    await win();
    await die();
    assert.equal(await panel.locator('.beginner-tip').count(), 0);
  });

  it('is won by mouse from the first door to the boss, who allows no escape', async () => {
    await load('winner', winnableRun());
    while (run.stage < 10) {
      await click(advisor(run));
    }
    assert.ok(await panel.getByRole('button', { name: /^4 Run/ }).isDisabled());
    await afterLockout();
    await workbench.press('4');
    while (!outcomeOf(run)) {
      await click(advisor(run));
    }
    await panel.getByRole('heading', { name: 'Victory!' }).waitFor();
    await panel.locator('main').getByText('Level 2 is open.').waitFor();
  });

  it('copies the result, and records the run once however often it is loaded', async () => {
    await win();
    await sleep(END_LOCKOUT_MS + 50);
    await workbench.press('4');
    await panel.locator('main').getByText('Result copied').waitFor();
    assert.match(
      await workbench.page.evaluate(() => navigator.clipboard.readText()),
      /^Recess roguelike, seed \d+\nKnight, level 1: slew the \w+ in \d+ turns.*\n[■◆»]{9}★\nRelics: /,
    );
    await pickFromMenu(panel, 'New Run');
    await panel.getByRole('heading', { name: 'Choose a door' }).waitFor();
    await workbench.loadSavedGame('winner');
    await panel.getByRole('heading', { name: 'Victory!' }).waitFor();
    await workbench.focusedPanel('rogue');
    await workbench.press('h');
    await panel.getByRole('row', { name: 'Knight 1 1 1' }).waitFor();
    assert.equal(await panel.getByRole('dialog').getByRole('listitem').count(), 1);
    await workbench.press('Escape', 'b');
    await panel.getByRole('dialog').getByText('Slain 1 · fled 0').first().waitFor();
    await workbench.press('Escape');
  });

  it('starts the chosen hero on an open level and a typed seed, by keyboard', async () => {
    await win();
    await workbench.press('n');
    assert.ok(await panel.getByRole('option', { name: '3 (win on 2)' }).isDisabled());
    await workbench.press('ArrowRight', 'Tab', 'ArrowDown', 'Tab', '4', '2', 'Enter');
    run = startRun(42, 'duelist', 2);
    await panel.getByRole('region', { name: 'Duelist' }).waitFor();
    await click('left');
    assert.ok(run.scene.kind === 'fight');
    await panel
      .locator('.fighter.monster')
      .getByText(`${run.scene.fight.monster.hitPoints} HP`)
      .waitFor();
  });

  it('advises on request, and explains what has the focus', async () => {
    await load('duel', choose(startRun(42, 'duelist'), 'left')!);
    await workbench.press('i');
    const advised = await panel.locator('.choice.advised kbd').innerText();
    assert.equal(offeredChoices(run)[Number(advised) - 1], advisor(run));
    assert.match(await panel.getByRole('status').innerText(), /\w+ .+\.$/);
    await workbench.press('Tab');
    await panel
      .getByRole('tooltip')
      .getByText(/next Double Attack 35 points/)
      .waitFor();
    await click('attack');
    assert.equal(await panel.locator('.choice.advised').count(), 0);
  });

  it("resumes today's daily run instead of starting it again", async () => {
    panel = await workbench.play('rogue');
    await pickFromMenu(panel, 'Daily Run');
    run = dailyRun(new Date().toLocaleDateString('sv'), 'classic').run;
    await showsRun();
    await click('right');
    await pickFromMenu(panel, 'New Run');
    await panel.getByRole('heading', { name: 'Choose a door' }).waitFor();
    await pickFromMenu(panel, 'Daily Run');
    await showsRun();
  });

  it("counts the sword's Guard between fights", async () => {
    await load('armed', { ...startRun(3), item: { weapon: 'sword', stat: 'damage', amount: 3 } });
    await panel.locator('.hero-summary .stat', { hasText: /Guard\s*60%/ }).waitFor();
  });

  it('makes death final, even for a save from before it', async () => {
    const fight = choose(startRun(3), 'left')!;
    await load('doomed', { ...fight, hero: { ...fight.hero, hitPoints: 1 } });
    while (!outcomeOf(run)) {
      const isFatal = outcomeOf(choose(run, 'attack')!) === 'lost';
      assert.ok(!isFatal || (await choices().first().innerText()).includes('Fatal'));
      await click('attack');
    }
    await panel
      .locator('main')
      .getByText(/^Cause of death: /)
      .waitFor();
    assert.equal(
      await panel
        .locator('.scene')
        .getByText(/hits you/)
        .count(),
      0,
      'the log has these',
    );
    await panel
      .locator('main')
      .getByText(/killed you on stage 1/)
      .waitFor();
    await pickFromMenu(panel, 'New Run');
    await panel.getByRole('heading', { name: 'Choose a door' }).waitFor();
    await workbench.loadSavedGame('doomed');
    await panel.getByRole('heading', { name: 'You died' }).waitFor();
  });
});
