import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { findOldestVsCode } from '../../scripts/vscode/find';
import { eventually } from '../support/eventually';
import { GLIDER, GUN } from '../support/life';
import { LifePanel } from './support/lifePanel';
import { MIRROR_FOLDER, packMirror } from './support/otherExtensions';
import { boardOf, figure, logOf } from './support/panels';
import { ownWorkbench } from './support/suites';
import { bannerSays, footSays } from './support/waiting';
import type { Workbench } from './support/workbench';

function playsEveryGame(workbench: Workbench, place: string) {
  const life = new LifePanel(workbench);

  it('edits and saves a pattern file', async () => {
    workbench.write('glider.rle', `x = 3, y = 3, rule = B3/S23\n${GLIDER}\n`);
    await workbench.open('glider.rle');
    await life.find();
    await life.hasPopulation(5);
    await life.click(60, 60);
    await workbench.page.locator('.tab.dirty').waitFor();
    await workbench.press('ControlOrMeta+s');
    await eventually(() => assert.match(workbench.read('glider.rle'), /3o\d\$\dbo!/));
    await workbench.page.locator('.tab.dirty').waitFor({ state: 'detached' });
  });

  it('plays the roguelike, with advice', async () => {
    await workbench.run('recess.rogue.newRun');
    const panel = await workbench.focusedPanel('rogue');
    await panel.getByRole('heading', { name: 'Choose a door' }).waitFor();
    await panel.locator('button.choice').first().click();
    await workbench.press('i');
    await panel.locator('.choice.advised').waitFor();
    const attack = panel.getByRole('button', { name: /^1 Attack/ });
    await attack.waitFor();
    const before = await logOf(panel);
    await attack.click();
    await eventually(async () => assert.notEqual(await logOf(panel), before));
    await workbench.screenshot(`rogue-${place}`);
  });

  it('plays 2048 with a hint and by autoplay', async () => {
    const panel = await workbench.play('2048');
    const score = Number(await figure(panel, 'Score'));
    await workbench.press('i');
    await panel.getByRole('listitem').filter({ hasText: 'Best' }).waitFor();
    await workbench.press('p', ']', ']', ']');
    await eventually(async () => assert.ok(Number(await figure(panel, 'Score')) > score + 100));
    await workbench.press('p');
    await panel.getByText('Arrows slide').first().waitFor();
  });

  it('runs Life', async () => {
    await life.show();
    await workbench.press('r', 'Enter');
    await life.isAdvancing();
    await workbench.screenshot(`life-${place}`);
  });
}

describe('everywhere: the web worker host, in a virtual workspace [code-server]', () => {
  const workbench = ownWorkbench({
    packOther: packMirror,
    prepare(profile) {
      profile.virtualFolder = MIRROR_FOLDER;
      profile.addUserSettings({ 'remote.extensionKind': { 'recess.recess': ['web'] } });
    },
  });
  // The driver cannot reach into the web host, so each test here finds the games as the last left them.
  beforeEach(() => workbench.tidy());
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

  const answerWith = (name: string) =>
    workbench.answerWithFile(
      workbench.inWorkspace(name).replace(workbench.profile.workspace, '/project'),
    );

  async function openGun() {
    workbench.write('gun.rle.gz', gzipSync(GUN));
    await life.show();
    await workbench.press('o');
    await answerWith('gun.rle.gz');
    await life.hasPopulation(36);
    await life.isAt(0);
    await life.find();
  }

  playsEveryGame(workbench, 'web');

  it('reports a task that an extension in another host runs by itself', async () => {
    const panel = await workbench.play('2048');
    await workbench.inHost(async ({ CustomExecution, EventEmitter, Task, TaskScope, tasks }) => {
      const closed = new EventEmitter();
      globalThis.endBuild = closed.fire.bind(closed);
      const terminal = {
        onDidWrite: new EventEmitter().event,
        onDidClose: closed.event,
        open: Date,
        close: Date,
      };
      const execution = new CustomExecution(Promise.resolve.bind(Promise, terminal));
      await tasks.executeTask(
        new Task({ type: 'driver' }, TaskScope.Workspace, 'g++ build', 'C++', execution),
      );
    });
    await footSays(panel, /^Running:.*g\+\+ build 0:(0[5-9]|[1-5]\d)$/);
    await workbench.inHost(() => globalThis.endBuild(2));
    await bannerSays(panel, /g\+\+ build Failed after 0:\d\d, with exit code 2$/);
  });

  it('says why an agent cannot be connected', async () => {
    await workbench.run('recess.connectAgent');
    await workbench.notification('only on the machine that the agent runs on').waitFor();
  });

  it('opens and exports gzipped patterns', async () => {
    await openGun();
    await workbench.press('e');
    await workbench.pick(/^RLE/);
    await answerWith('copy.rle.gz');
    await eventually(() => {
      const text = gunzipSync(readFileSync(workbench.inWorkspace('copy.rle.gz'))).toString();
      assert.match(text, /^x = 36, y = 9/m);
    });
  });

  it('has its worker in the browser, reports its death, and goes on with another', async () => {
    await openGun();
    const worker = await webWorker('life.web.js');
    assert.match(worker.url(), /^blob:/);
    await worker.evaluate(() => void setTimeout(() => reportError(new Error('Struck down'))));
    await eventually(() => assert.ok(!workbench.page.workers().includes(worker)));
    await workbench.press('n');
    await workbench.notification(/stopped unexpectedly.*Struck down/).waitFor();
    // The first call hears of the death. If that was a save or a frame, the step was made.
    await workbench.press('Home', 'n', 'n');
    await life.isAt(2);
    await life.hasPopulation(43);
  });

  it('keeps its games over a reload, and exports and imports them', async () => {
    const board = await boardOf(await workbench.play('2048'));
    await openGun();
    await workbench.press('n');
    await life.isAt(1);
    workbench.begin('recess.exportAll');
    await answerWith('all.zip');
    await workbench.notification('are exported').waitFor();
    await workbench.reload();
    assert.deepEqual(await boardOf(await workbench.panel('2048')), board);
    life.frame = await workbench.panel('life');
    await life.isAt(1);
    await life.hasPopulation(39);
    workbench.begin('recess.importAll');
    await answerWith('all.zip');
    await workbench.notification('no save that is not here already').waitFor();
  });
});

describe('everywhere: Code 1.99, in Restricted Mode', () => {
  before(async function () {
    // The first run on a machine installs it.
    this.timeout(600_000);
    await findOldestVsCode();
  });
  const workbench = ownWorkbench({
    find: findOldestVsCode,
    prepare: (profile) => profile.restrict(),
  });
  beforeEach(() => workbench.tidy());

  // The banner comes late, and moves everything down.
  before(() => workbench.page.getByText('Restricted Mode is intended').waitFor());

  playsEveryGame(workbench, '1.99');

  it('was that version, and untrusted throughout', async () => {
    await workbench.page.locator('.statusbar-item', { hasText: 'Restricted Mode' }).waitFor();
    workbench.begin('workbench.action.showAboutDialog');
    assert.match(await workbench.page.getByRole('dialog').innerText(), /\b1\.99\.\d/);
  });
});
