import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { findOldestVsCode } from '../../scripts/vscode/find';
import type { Profile } from '../../scripts/vscode/profile';
import { eventually } from '../support/eventually';
import { GLIDER, GUN } from '../support/life';
import { LifePanel } from './support/lifePanel';
import { MIRROR_FOLDER, packMirror } from './support/otherExtensions';
import { boardOf, figure, logOf } from './support/panels';
import { Workbench } from './support/workbench';

function addPatterns({ workspace }: Profile) {
  writeFileSync(path.join(workspace, 'glider.rle'), `x = 3, y = 3, rule = B3/S23\n${GLIDER}\n`);
  writeFileSync(path.join(workspace, 'gun.rle.gz'), gzipSync(GUN));
}

function playsEveryGame(workbench: Workbench, place: string) {
  const life = new LifePanel(workbench);

  // VS Code lists the commands before its extension host is up, and until then may open a file as text.
  before(() => workbench.page.locator('[id="recess.recess.life"]').waitFor({ timeout: 60_000 }));

  it('edits and saves a pattern file', async () => {
    await workbench.page.getByRole('treeitem', { name: 'glider.rle' }).dblclick();
    await life.find();
    await life.hasPopulation(5);
    await life.click(60, 60);
    await workbench.page.locator('.tab.dirty').waitFor();
    await workbench.press('ControlOrMeta+s');
    await eventually(() =>
      assert.match(readFileSync(workbench.inWorkspace('glider.rle'), 'utf8'), /3o\d\$\dbo!/),
    );
    await workbench.page.locator('.tab.dirty').waitFor({ state: 'detached' });
    await workbench.command('View: Close All Editors');
  });

  it('plays the roguelike', async () => {
    await workbench.command('Recess: Play Roguelike');
    const panel = await workbench.focusedPanel('rogue');
    await workbench.press('1');
    const attack = panel.getByRole('button', { name: /^1 Attack/ });
    await attack.waitFor();
    const before = await logOf(panel);
    await attack.click();
    await eventually(async () => assert.notEqual(await logOf(panel), before));
    await workbench.screenshot(`rogue-${place}`);
  });

  it('plays 2048 with a hint and by autoplay', async () => {
    await workbench.command('Recess: Play 2048');
    const panel = await workbench.focusedPanel('2048');
    await workbench.press('i');
    await panel.getByRole('listitem').filter({ hasText: 'Best' }).waitFor();
    await workbench.press('p', ']', ']', ']');
    await eventually(async () => assert.ok(Number(await figure(panel, 'Score')) > 100));
    await workbench.press('p');
    await panel.getByText('Arrows slide').first().waitFor();
  });

  it('runs Life', async () => {
    await workbench.command('Recess: Open Life');
    await life.find();
    await life.button('Start').click();
    await life.isAdvancing();
    await workbench.screenshot(`life-${place}`);
  });
}

describe('everywhere: the web worker host, in a virtual workspace', () => {
  const workbench = Workbench.forSuite(
    (profile) => {
      addPatterns(profile);
      profile.virtualFolder = MIRROR_FOLDER;
      profile.addUserSettings({
        'remote.extensionKind': { 'recess.recess': ['web'] },
        'files.autoSave': 'off',
      });
    },
    { packOther: packMirror },
  );
  const life = new LifePanel(workbench);

  /** VS Code names a worker after its parent too, so this is one that its web host started. */
  async function webWorker(script: string) {
    for (const worker of workbench.page.workers()) {
      const name = await worker.evaluate(() => self.name).catch(() => 'ended');
      if (/ExtensionHostWorker/i.test(name) && name.endsWith(script)) {
        return worker;
      }
    }
    return assert.fail(`No worker of the web host runs ${script}.`);
  }

  async function pickFile(key: string, name: string, format?: RegExp) {
    await life.find();
    await workbench.press(key);
    if (format) {
      await workbench.quickPick(format).click();
    }
    await workbench.quickPick('notes.txt').waitFor();
    await workbench.answer(`/project/${name}`);
  }

  playsEveryGame(workbench, 'web');

  it('has both workers in the browser', async () => {
    assert.match((await webWorker('life.web.js')).url(), /^blob:/);
    assert.match((await webWorker('2048.web.js')).url(), /^blob:/);
  });

  it('opens and exports gzipped patterns', async () => {
    await pickFile('o', 'gun.rle.gz');
    await life.hasPopulation(36);
    await pickFile('e', 'copy.rle.gz', /^RLE/);
    await eventually(() => {
      const text = gunzipSync(readFileSync(workbench.inWorkspace('copy.rle.gz'))).toString();
      assert.match(text, /^x = 36, y = 9/m);
    });
  });

  it('reports a dead worker, and goes on with another', async () => {
    const worker = await webWorker('life.web.js');
    await worker.evaluate(() => void setTimeout(() => reportError(new Error('Struck down'))));
    await eventually(() => assert.ok(!workbench.page.workers().includes(worker)));
    await life.button('Step').click();
    await workbench.notification(/stopped unexpectedly.*Struck down/).waitFor();
    await life.button('Step').click();
    await life.isAt(1);
  });

  it('keeps its games over a reload', async () => {
    const board = await boardOf(await workbench.panel('2048'));
    const population = await life.population();
    await workbench.reload();
    assert.deepEqual(await boardOf(await workbench.panel('2048')), board);
    life.frame = await workbench.panel('life');
    await life.isAt(1);
    await life.hasPopulation(population);
  });
});

describe('everywhere: Code 1.99, in Restricted Mode', () => {
  before(async function () {
    // The first run on a machine installs it.
    this.timeout(600_000);
    await findOldestVsCode();
  });
  const workbench = Workbench.forSuite(
    (profile) => {
      addPatterns(profile);
      profile.restrict();
      profile.addUserSettings({ 'files.autoSave': 'off' });
    },
    { find: findOldestVsCode },
  );

  // The banner comes late, and moves everything down.
  before(() => workbench.page.getByText('Restricted Mode is intended').waitFor());

  playsEveryGame(workbench, '1.99');

  it('was that version, and untrusted throughout', async () => {
    await workbench.page.locator('.statusbar-item', { hasText: 'Restricted Mode' }).waitFor();
    await workbench.command('Help: About');
    assert.match(await workbench.page.getByRole('dialog').innerText(), /\b1\.99\.\d/);
  });
});
