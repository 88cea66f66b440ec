// Usage: npm run screenshots. It takes the README's pictures in a real workbench.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildAll } from '../scripts/build/bundle';
import { packVsix } from '../scripts/build/vsix';
import { inProject, runScript } from '../scripts/project';
import { startDescent } from '../src/games/rogue/descent/run';
import { stageOf } from '../src/games/rogue/descent/state';
import { LifePanel } from './e2e/support/lifePanel';
import { shelve2048, shelveRun } from './e2e/support/seededSaves';
import { Workbench } from './e2e/support/workbench';
import { advisor, playOut } from './support/roguePlayers';

const FOLDER = inProject('docs/images');
const TASK = {
  ...{ label: 'npm test', type: 'shell', command: 'sleep 12', problemMatcher: [] },
  presentation: { reveal: 'never' },
};
const BOARD = [0, 0, 2, 0, 4, 8, 2, 0, 16, 32, 64, 8, 1024, 512, 256, 128];

runScript(async () => {
  await buildAll();
  await packVsix();
  mkdirSync(FOLDER, { recursive: true });
  const workbench = new Workbench();
  await workbench.startWithDriver((profile) => {
    const tasks = JSON.stringify({ version: '2.0.0', tasks: [TASK] });
    const code = readFileSync(inProject('src/games/2048/slide.ts'), 'utf8');
    writeFileSync(path.join(profile.workspace, '.vscode', 'tasks.json'), tasks);
    writeFileSync(path.join(profile.workspace, 'slide.ts'), code);
    profile.addUserSettings({
      'workbench.colorTheme': 'Dark Modern',
      'editor.minimap.enabled': false,
      'typescript.validate.enable': false,
    });
  });
  const shoot = async (name: string) => {
    await workbench.page.mouse.move(0, 0);
    await sleep(1200);
    await workbench.page.screenshot({ path: path.join(FOLDER, `${name}.png`) });
  };

  try {
    await workbench.open('slide.ts');
    await workbench.run('workbench.action.closeSidebar');
    await workbench.page.setViewportSize({ width: 1100, height: 760 });

    const runs = playOut(startDescent(12, 'duelist'), advisor);
    const bossFight = runs.filter((run) => stageOf(run) === 16 && run.scene.kind === 'fight');
    shelveRun(workbench.profile, 'boss', bossFight[bossFight.length >> 1]);
    await workbench.loadSavedGame('boss');
    await workbench.focusedPanel('rogue');
    workbench.begin('recess.runTaskAndPlay');
    await workbench.pick(TASK.label);
    await sleep(5000);
    await shoot('rogue');

    shelve2048(workbench.profile, 'late', { board: BOARD, newest: [2], score: 16_420, moves: 930 });
    await workbench.loadSavedGame('late');
    const panel = await workbench.focusedPanel('2048');
    await panel.getByRole('alert').waitFor();
    await shoot('banner');
    await workbench.press('Space');
    await sleep(300);
    await workbench.press('i');
    await sleep(1000);

    const life = new LifePanel(workbench);
    await workbench.run('workbench.action.focusFirstEditorGroup');
    await workbench.run('recess.life.open');
    await life.find();
    await workbench.run('workbench.action.moveEditorToFirstGroup');
    await life.find();
    await workbench.press('Enter');
    await sleep(4000);
    await shoot('games');
  } finally {
    await workbench.stop();
  }
});
