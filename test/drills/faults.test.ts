import assert from 'node:assert/strict';
import { readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { soupRle } from '../../scripts/bench/soup';
import { LifePanel } from '../e2e/support/lifePanel';
import { packProbe } from '../e2e/support/otherExtensions';
import { pickFromMenu } from '../e2e/support/panels';
import { savesFolder } from '../e2e/support/seededSaves';
import { ownWorkbench } from '../e2e/support/suites';
import { eventually } from '../support/eventually';
import { begin, GAMES, standsAt, step } from './support/games';
import { changeGlobalState } from './support/globalState';

const MARKUP = '<img src=x><b>b</b> $(zap) [a](command:x) **c**';

describe('drill: faults while playing', () => {
  const workbench = ownWorkbench({ packOther: packProbe });
  const life = new LifePanel(workbench);
  afterEach(() => workbench.run('notifications.clearAll'));

  async function openPattern(text: string) {
    writeFileSync(workbench.inWorkspace('pattern.txt'), text);
    workbench.begin('recess.life.openPattern');
    await workbench.answerWith('pattern.txt');
  }

  it('warns once when storage refuses writes, plays on, and saves again when it can', async () => {
    for (const game of GAMES) {
      await begin(workbench, game);
    }
    // A file in the folder's place refuses even root.
    const folder = savesFolder(workbench.profile, 'current');
    renameSync(folder, `${folder}.away`);
    writeFileSync(folder, '');
    const standings: string[] = [];
    for (const game of GAMES) {
      await workbench.play(game);
      await step(workbench, game);
      standings.push(await step(workbench, game));
    }
    const warnings = await workbench.notification(/./).allInnerTexts();
    assert.equal(warnings.length, 1, warnings.join('\n'));
    assert.match(warnings[0], /cannot save just now/);

    rmSync(folder);
    await eventually(() => {
      const saved = readdirSync(folder).filter((name) => name.endsWith('.json'));
      assert.ok(GAMES.every((game) => saved.some((name) => name.startsWith(game))));
    });
    // With `globalState` gone too, only what was written since can bring the games back.
    await workbench.run('workbench.action.closeAllEditors');
    await workbench.whileClosed(() =>
      changeGlobalState(workbench.page, (state) =>
        GAMES.forEach((game) => delete state[`save.${game}`]),
      ),
    );
    for (const [index, game] of GAMES.entries()) {
      await workbench.play(game);
      await standsAt(workbench, game, standings[index]);
    }
  });

  it("brings Life back from its last save when its worker dies, and 2048's coach too", async () => {
    await workbench.play('life');
    const saved = await step(workbench, 'life');
    await workbench.run('probe.endWorkers');
    await life.find();
    await workbench.press('n');
    await workbench.notification('back from its last save').waitFor();
    await standsAt(workbench, 'life', saved);
    await step(workbench, 'life');

    const panel = await workbench.play('2048');
    await workbench.press('p');
    await panel.getByText('Any move takes over').waitFor();
    await workbench.run('probe.endWorkers');
    await workbench.notification('The coach stopped unexpectedly').waitFor();
    await workbench.play('2048');
    await workbench.press('i');
    await panel.getByRole('listitem').filter({ hasText: 'Best' }).waitFor();
  });

  it('says so when Life reaches its memory cap, and keeps the world', async () => {
    await workbench.set({ 'recess.life.memoryLimit': 32 });
    await workbench.run('workbench.action.closeAllEditors');
    await workbench.play('life');
    await life.find();
    // Under this rule a soup grows without end, and never repeats.
    await openPattern(soupRle(64, 'B2/S'));
    await life.isAt(0);
    await life.find();
    await workbench.press('g');
    await workbench.answer('1000000');
    await workbench.notification(/memory/).waitFor({ timeout: 120_000 });
    await life.button('Start').waitFor();
    await life.find();
    await workbench.press('Home');
    await life.isAt(0);
    assert.ok((await life.population()) > 1500);
  });

  it("shows markup in a pattern's name and a save's name as text", async () => {
    await openPattern(`#N ${MARKUP}\nx = 3, y = 1\n3o!`);
    await life.find();
    await life.frame.getByText(MARKUP, { exact: true }).waitFor();
    await pickFromMenu(life.frame, 'Save Game As...');
    await workbench.page.locator('.quick-input-message', { hasText: '**c**' }).waitFor();
    assert.equal(await workbench.page.locator('.quick-input-message :is(a, .codicon)').count(), 0);
    await workbench.answer(MARKUP);
    await workbench.page.locator('.statusbar-item', { hasText: 'Saved' }).waitFor();
    workbench.begin('recess.loadGame');
    const row = workbench.quickPick('**c**').first();
    assert.equal(await row.locator('.label-name').innerText(), MARKUP);
    assert.equal(await row.locator('img, b, .codicon-zap').count(), 0);
    await workbench.press('Escape');
  });
});
