// Every scene and dialog of the three games, each at its fullest.
import assert from 'node:assert/strict';
import type { FrameLocator } from 'playwright-core';
import { finish } from '../../../scripts/finish';
import { writeMoveLog } from '../../../src/games/2048/formats/moveLog';
import { RELICS } from '../../../src/games/rogue/classic/relics';
import { offeredChoices, type Run, startRun } from '../../../src/games/rogue/classic/run';
import { newMatch, playTo } from '../../support/game2048';
import { GLIDER, rle } from '../../support/life';
import { advisor, playOut } from '../../support/roguePlayers';
import { descentScenes } from './descentScenes';
import { LifePanel } from './lifePanel';
import { showsFigure, pickFromMenu } from './panels';
import { playUntilOver } from './game2048';
import { load2048, shelveRun } from './seededSaves';
import type { Workbench } from './workbench';

/** A game's tour calls it at each of its screens. */
export type Look = (name: string, panel: FrameLocator) => Promise<void>;

function toolsFor(workbench: Workbench, panel: FrameLocator, look: Look) {
  async function dialog(name: string, open: () => Promise<unknown>, shows = 'dialog') {
    await open();
    await panel.locator(shows).first().waitFor();
    await look(name, panel);
    await workbench.press('Escape');
    await panel.locator(shows).first().waitFor({ state: 'detached' });
  }
  return {
    dialog,
    byKey: (name: string, key: string, shows?: string) =>
      dialog(name, () => workbench.press(key), shows),
    menu: () => dialog('menu', () => panel.getByRole('button', { name: 'More' }).click(), '.menu'),
  };
}

async function tour2048(workbench: Workbench, look: Look) {
  const board = [1024, 1024, 512, 256, 16, 32, 64, 128, 8, 4, 2, 0, 0, 0, 2, 0];
  const { panel } = await load2048(workbench, { board, score: 19_876, moves: 900 });
  const { dialog, byKey, menu } = toolsFor(workbench, panel, look);
  await workbench.press('i');
  await panel.locator('.edge-mark').waitFor();
  await look('hint', panel);
  await workbench.press('v');
  await panel.locator('.imagined').waitFor();
  await look('line', panel);
  // The first key leaves the line.
  await workbench.press('ArrowLeft', 'ArrowLeft');
  await panel.locator('.outcome').waitFor();
  await look('win', panel);
  await workbench.press('Enter');
  await byKey('new game', 'n');
  await byKey('records', 'b');
  await byKey('help', 'Shift+Slash');
  await dialog('position', () => pickFromMenu(panel, 'Analyse a Position...'));
  await menu();
  await byKey('practice', 'e');
  await workbench.press('e');
  await panel.getByRole('button', { name: 'The corner' }).click();
  await panel.getByText('always keep a safe move').and(panel.locator('.remark p')).waitFor();
  await look('drill', panel);
  await workbench.press('ArrowDown', 'ArrowRight');
  await panel.locator('.edge-mark').first().waitFor();
  await look('answer', panel);
  await workbench.press('Escape');
  await workbench.press('n');
  await panel.getByLabel('Seed').fill('tea');
  await workbench.press('Enter');
  await showsFigure(panel, 'Score', 0);
  await playUntilOver(workbench, panel);
  await workbench.press('r');
  await panel.locator('.mistake').first().waitFor();
  await dialog('accuracy', async () => {
    await workbench.press('b');
    await panel.getByRole('button', { name: 'Accuracy' }).click();
    await panel.getByText('Costliest habits').waitFor();
  });
  const match = newMatch(4);
  playTo(match, Infinity);
  await workbench.page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    finish(writeMoveLog(match.journal)),
  );
  await workbench.press('ControlOrMeta+v');
  await panel.getByText('Move 1:').waitFor();
  await look('replay', panel);
  await workbench.press('r');
  await panel
    .getByText(/was better/)
    .first()
    .waitFor();
  await look('review', panel);
}

async function tourLife(workbench: Workbench, look: Look) {
  const life = new LifePanel(workbench);
  await life.show();
  const { dialog, byKey, menu } = toolsFor(workbench, life.frame, look);
  await look('world', life.frame);
  await byKey('board', 'b');
  await byKey('library', 'l');
  await byKey('rename', 'F2');
  await workbench.press('g');
  await workbench.answer('5000');
  await life.isAt(5000);
  await life.find();
  await byKey('census', 'Shift+I', '.census');
  await menu();
  await life.float(rle('HighLife', GLIDER));
  await look('paste', life.frame);
  await byKey('landing', 'Enter');
  await life.button('Open by Itself').click();
  await life.hasPopulation(5);
  await byKey('identify', 'i', '.apgcode');
  await workbench.press('Shift+G', 'n', 'n', 'ControlOrMeta+a');
  await life.frame.getByRole('toolbar', { name: 'Selection' }).waitFor();
  await look('selection and graph', life.frame);
  await byKey('fill', 'Shift+R');
  await byKey('soup search', 'Shift+S', '.census strong');
  await dialog('film', () => pickFromMenu(life.frame, 'Export as Animated GIF...'));
  await life.open(rle('B2/S34H', '2o$obo$b3o!'));
  await workbench.press('n', 'n', 'n');
  await life.isAt(3);
  await look('hexagons', life.frame);
  await life.open(`#C [[ ZOOM 16 LABEL 2 -2 16 "A signal" GRID ]]\n${rle('JvN29', 'M3I!')}`);
  await life.frame.getByRole('group', { name: 'States' }).waitFor();
  await look('states and a label', life.frame);
}

async function tourRogue(workbench: Workbench, look: Look) {
  const runs = playOut(startRun(75, 'berserker'), advisor);
  const last = (scene: string) => runs.findLast((run) => run.scene.kind === scene)!;
  const midFight = runs.findLast(
    ({ scene, stage }) =>
      scene.kind === 'fight' &&
      stage >= 7 &&
      scene.fight.turn === 1 &&
      scene.fight.intent.kind === 'strike',
  )!;
  const nearDeath = { ...midFight, hero: { ...midFight.hero, hitPoints: 3 } };
  const scenes: Record<string, Run> = {
    'first doors': runs[0],
    doors: last('doors'),
    'fatal fight': nearDeath,
    'boss fight': { ...last('fight'), relics: Object.keys(RELICS).slice(0, 8) as Run['relics'] },
    weapon: last('item'),
    relics: last('relic'),
    death: playOut({ ...nearDeath, escapesLeft: 0 }, (run) => offeredChoices(run)[0]).at(-1)!,
    victory: last('ended'),
  };
  let panel!: FrameLocator;
  for (const [name, run] of Object.entries(scenes)) {
    shelveRun(workbench.profile, `${name}.`, run);
    await workbench.loadSavedGame(new RegExp(`^${name}\\.`));
    panel = await workbench.focusedPanel('rogue');
    if (run.scene.kind !== 'ended') {
      await workbench.run('recess.rogue.advise');
      await panel.locator('.advice p').waitFor();
    }
    assert.ok(name !== 'fatal fight' || (await panel.locator('.choice.fatal').count()) > 1);
    await look(name, panel);
  }
  const { byKey, menu } = toolsFor(workbench, panel, look);
  await byKey('new run', 'n');
  await byKey('history', 'h');
  await byKey('bestiary', 'b');
  await menu();
}

async function tourDescent(workbench: Workbench, look: Look) {
  await workbench.run('recess.rogue.play');
  const panel = await workbench.focusedPanel('rogue');
  await look('welcome', panel);
  for (const [name, run] of Object.entries(descentScenes())) {
    shelveRun(workbench.profile, `${name}.`, run);
    await workbench.loadSavedGame(new RegExp(`^${name}\\.`));
    await workbench.focusedPanel('rogue');
    await panel.locator(`[data-choices="${run.choicesMade}"]`).waitFor({ state: 'attached' });
    if (run.scene.kind !== 'ended' && !name.startsWith('first')) {
      await workbench.run('recess.rogue.advise');
      await panel.locator('.advice strong').waitFor();
    }
    await look(name, panel);
  }
  const { byKey } = toolsFor(workbench, panel, look);
  await byKey('new run', 'n');
  await byKey('compendium', 'b');
}

export const TOURS = { 2048: tour2048, life: tourLife, rogue: tourRogue, descent: tourDescent };
