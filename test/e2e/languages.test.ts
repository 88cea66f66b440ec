import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { inProject } from '../../scripts/project';
import { choose, startRun } from '../../src/games/rogue/classic/run';
import { packLanguages, setLanguage } from './support/otherExtensions';
import { logOf } from './support/panels';
import { shelveRun } from './support/seededSaves';
import { ownWorkbench } from './support/suites';

const read = (file: string) => JSON.parse(readFileSync(inProject(file), 'utf8'));

for (const [language, axeLeft] of [
  ['zh-cn', /生锈.*斧/],
  ['ko', /녹슨 도끼를 /],
] as const) {
  describe(`Recess in the language ${language} [code-server]`, () => {
    const manifest = read(`package.nls.${language}.json`);
    const bundle = read(`l10n/bundle.l10n.${language}.json`);
    const titleOf = (command: string) => `Recess: ${manifest[`command.${command}`]}`;
    const workbench = ownWorkbench({
      prepare: (profile) => setLanguage(profile, language),
      packOther: packLanguages,
    });
    beforeEach(async () => {
      await workbench.tidy();
      await workbench.renewRecess();
    });

    it('has its commands, its status bar item and every panel translated', async () => {
      await workbench.statusItem.getByText(bundle.Life).waitFor();
      await workbench.findInPalette(titleOf('2048.play'));
      await workbench.press('Escape');
      for (const [game, command, label] of [
        ['2048', '2048.play', 'Score'],
        ['life', 'life.open', 'Generation'],
        ['rogue', 'rogue.play', 'Choose your game'],
      ]) {
        await workbench.run(`recess.${command}`);
        const panel = await workbench.focusedPanel(game);
        await panel.locator('main').getByText(bundle[label], { exact: true }).waitFor();
        assert.doesNotMatch(await panel.locator('main').innerText(), /[a-z]{4}/);
      }
    });

    it('names an item as the language does', async () => {
      const item = { weapon: 'axe', stat: 'damage', amount: 1 } as const;
      const run = { ...startRun(1), scene: { kind: 'item', item, relicsOwed: 0 } } as const;
      shelveRun(workbench.profile, 'armed', choose(choose(run, 'leave')!, 'left')!);
      await workbench.loadSavedGame('armed');
      const panel = await workbench.focusedPanel('rogue');
      await panel.locator('.fighter.monster').waitFor();
      assert.match(await logOf(panel), axeLeft);
    });
  });
}
