import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'glob';
import type { FrameLocator } from 'playwright-core';
import { finish } from '../../scripts/finish';
import { inProject } from '../../scripts/project';
import { writeMoveLog } from '../../src/games/2048/formats/moveLog';
import { move, newGame } from '../../src/games/2048/game';
import { seedFromText } from '../../src/games/random';
import { eventually } from '../support/eventually';
import { newMatch, playTo } from '../support/game2048';
import { playUntilOver } from './support/game2048';
import { boardOf, figure, pickFromMenu, showsFigure } from './support/panels';
import { load2048, savesFolder } from './support/seededSaves';
import { sharedWorkbench } from './support/suites';

describe("2048's coach in the workbench", () => {
  const workbench = sharedWorkbench();
  let panel: FrameLocator;
  const shows = (board: readonly number[]) =>
    eventually(async () => assert.deepEqual(await boardOf(panel), board));
  const says = (text: string | RegExp) => panel.getByText(text).first().waitFor();
  const score = async () => Number(await figure(panel, 'Score'));
  const start = newGame({ size: 4, target: 2048 }, seedFromText('tea'));
  const first = move(start, 'left')!.game;
  const second = move(first, 'down')!.game;

  async function paste(text: string) {
    await workbench.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await workbench.press('ControlOrMeta+v');
  }

  async function pickFile(item: string, name: string) {
    await pickFromMenu(panel, item);
    await workbench.answerWith(name);
  }

  /** Plays the first two moves of the game whose seed is "tea". */
  async function playTea() {
    await panel.getByRole('button', { name: 'New Game' }).click();
    await panel.getByLabel('Seed').fill('Tea');
    await workbench.press('Enter');
    await shows(start.board);
    await workbench.press('ArrowLeft', 'ArrowDown');
    await shows(second.board);
  }

  beforeEach(async () => (panel = await workbench.play('2048')));

  it('plays a typed seed, and undoes and redoes', async () => {
    await playTea();
    await workbench.press('u', 'ControlOrMeta+z');
    await says('Best, helped');
    await shows(start.board);
    await workbench.press('Shift+U', 'ArrowDown');
    await shows(second.board);
  });

  it('logs moves and saves when asked to', async () => {
    // VS Code registers log channels some time after they are made, and its picker does not refresh.
    await workbench.run('workbench.panel.output.focus');
    const channel = workbench.page.locator('.part.panel option', { hasText: 'Recess' });
    await channel.first().waitFor({ state: 'attached' });
    await workbench.run('workbench.action.closePanel');
    await workbench.run('workbench.action.closeAllEditors');
    workbench.begin('workbench.action.setLogLevel');
    await workbench.pick(/^Recess/);
    await workbench.pick('Debug');
    panel = await workbench.play('2048');
    await playTea();
    await eventually(() => {
      const logs = globSync('**/Recess.log', { cwd: workbench.profile.userData, absolute: true });
      const text = logs.map((log) => readFileSync(log, 'utf8')).join('');
      assert.match(text, /move 1 left[^]*spawned \d at [^]*saved current/);
    });
  });

  it('takes back a new game, which may be the daily one', async () => {
    await playTea();
    await pickFromMenu(panel, 'Daily Game');
    const today = new Date().toLocaleDateString('sv');
    await says(`The daily game of ${today}`);
    await shows(newGame(start, seedFromText(today)).board);
    await workbench.press('u');
    await shows(second.board);
  });

  it('gives a hint that compares the moves, until the next move', async () => {
    await playTea();
    await workbench.press('i');
    await panel.getByRole('listitem').filter({ hasText: 'Best' }).waitFor();
    assert.equal(await panel.locator('.edge-mark').count(), 1);
    await workbench.press('u');
    await panel.locator('.edge-mark').waitFor({ state: 'detached' });
  });

  it('gives chances and a reason, marks its tiles, and plays its line without making a move', async () => {
    const board = [2048, 512, 256, 0, 8, 8, 2, 0, 2, 4, 0, 2, 0, 0, 0, 0];
    ({ panel } = await load2048(workbench, { board, goingOn: true }));
    await workbench.press('i');
    await says('Chance of');
    const moves = await panel.locator('.comparison li').allTextContents();
    assert.match(
      moves.join('|'),
      /^Chance of 4096\|Left (Best)?\d\d%\|Up (Best)?\d\d%\|Down \d+%\|Right \d+%$/,
    );
    await panel.locator('.concerned').first().waitFor();
    await workbench.press('v', 'v');
    await says('Move 2 of the better line');
    assert.notDeepEqual(await boardOf(panel), board);
    await workbench.press('v', 'v');
    await shows(board);

    workbench.changedSettings.add('recess.2048.coachStyle');
    await panel.getByRole('button', { name: 'More' }).click();
    await panel
      .getByRole('menuitemcheckbox', { name: 'Coach Keeps a Corner', checked: true })
      .click();
    await panel
      .getByRole('listitem')
      .filter({ hasText: /Right\s*Best/ })
      .waitFor();
  });

  it('holds back a blunder when asked to, and then counts the game as helped', async () => {
    await workbench.set({ 'recess.2048.warnBeforeBlunder': true });
    const board = [2048, 1024, 512, 128, 4, 8, 16, 32, 2, 4, 2, 0, 0, 0, 0, 2];
    ({ panel } = await load2048(workbench, { board, goingOn: true }));
    await workbench.press('ArrowDown');
    await says('Held back! Down pulls the 2048 out of its corner.');
    await says('Best, helped');
    await shows(board);
  });

  it('brings back the mistakes of a lost game as puzzles, and shows its accuracy', async () => {
    await playTea();
    await playUntilOver(workbench, panel);
    const end = await boardOf(panel);
    await workbench.press('r');
    await says(/\w+ was better\./);
    await workbench.press('Escape', 'e');
    await says(/\d positions? from your games/);
    await workbench.press('Enter');
    await says('You went wrong here');
    await workbench.press('ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown');
    await says(/^(Correct|\w+ was better)\. /);
    await workbench.press('Escape');
    await shows(end);
    await workbench.press('b');
    await panel.getByRole('button', { name: 'Accuracy' }).click();
    await says(/^Last game \d\d%$/);
  });

  it('plays by itself past a win until a key takes over, and goes back to move 1 after a reload', async () => {
    await playTea();
    await workbench.press('p', ']', ']', ']', ']', ']');
    await says('500/s');
    await eventually(async () => assert.ok((await score()) > 24_000), 60_000);
    await workbench.press('ArrowLeft');
    await says('Arrows slide');
    await workbench.run('recess.backToWork');
    assert.ok(readdirSync(savesFolder(workbench.profile, 'history')).length >= 1);

    await workbench.reload();
    panel = await workbench.play('2048');
    await workbench.press('Shift+R', 'Enter');
    await shows(start.board);
    await says('Arrows slide');
    await workbench.press('Shift+U');
    await shows(first.board);
  });

  it('exports a game, imports it, and scrubs through it', async () => {
    await playTea();
    await workbench.press('ArrowRight', 'u');
    await says('Best, helped');
    await pickFile('Export Game...', 'game.txt');
    // The moves that Redo still has are left out.
    await eventually(() => assert.match(workbench.read('game.txt'), /\n2\. \w+, .*\n$/));
    await pickFile('Import Game...', 'game.txt');
    await says('Move 1: Left.');
    await panel.getByRole('slider', { name: 'Move' }).fill('1');
    await shows(first.board);
  });

  it('reviews a game, shows the better move, and plays on from there', async () => {
    const match = newMatch(4);
    const games = playTo(match, Infinity);
    await paste(finish(writeMoveLog(match.journal)));
    await shows(games[0].board);
    await workbench.press('r');
    await says(/Blunder\. \w+ was better\./);
    // These are for the game, and a review leaves that alone.
    await workbench.press('u', 'i');
    assert.equal(await panel.locator('.edge-mark').count(), 2);
    const mistake = panel.getByRole('button', { name: /^Move \d+:/ }).first();
    const number = Number(/\d+/.exec((await mistake.getAttribute('aria-label'))!)![0]);
    await mistake.press('Enter');
    await shows(games[number - 1].board);
    await panel.getByRole('button', { name: 'Play from Here' }).click();
    await says('Arrows slide');
    await shows(games[number - 1].board);
  });

  it('shows the progress of a long review, and cancels it', async () => {
    const match = newMatch(9);
    playTo(match, 9000);
    await paste(finish(writeMoveLog(match.journal)));
    await says('Move 1:');
    await workbench.press('r');
    await panel.getByRole('button', { name: 'Cancel' }).click();
    await panel.getByRole('button', { name: 'Review', exact: true }).waitFor();
    await workbench.press('Escape');
    await shows(match.game.board);
  });

  it('says so when a review finds no mistake, and refuses a huge paste by its start', async () => {
    await paste('Size: 4\nSeed: tea\nleft');
    await says('Move 1:');
    await workbench.press('r');
    await says('The coach found no mistakes');
    await workbench.press('Escape');
    await paste(JSON.stringify(Array(500_000).fill(2)));
    await workbench.notification('does not begin like a 2048 move log').waitFor();
  });

  it('analyses a typed position, and explains a bad one', async () => {
    await pickFromMenu(panel, 'Analyse a Position...');
    await panel.getByRole('textbox').fill('2 4 8\n4 8 15\n. . .');
    await panel.getByRole('button', { name: 'Analyse' }).click();
    await says('"15" is not a tile');
    const log = 'Size: 4\nSeed: tea\nleft\nlfet';
    await panel.getByRole('textbox').fill(log);
    await panel.getByRole('button', { name: 'Analyse' }).click();
    await says('Line 4: "lfet" is not a move');
    assert.equal(await panel.getByRole('textbox').inputValue(), log);
    await panel.getByRole('textbox').fill('2 4 8\n4 8 16\n. . .');
    await panel.getByRole('button', { name: 'Analyse' }).click();
    await panel
      .getByRole('listitem')
      .filter({ hasText: /Down\s*Best/ })
      .waitFor();
  });

  it('imports a bash2048 folder, and names a file that is missing', async () => {
    const folder = workbench.inWorkspace('saved');
    cpSync(inProject('test/fixtures/bash-saves/6x6'), folder, { recursive: true });
    await pickFile('Import bash2048 Save...', `saved${path.sep}`);
    await showsFigure(panel, 'Score', 868);
    await showsFigure(panel, 'Target', 4096);
    rmSync(path.join(folder, 'pieces'));
    await pickFile('Import bash2048 Save...', `saved${path.sep}`);
    await workbench.notification('The file "pieces" is missing').waitFor();
    assert.equal(readdirSync(folder).length, 5);
  });

  it('counts the helped game apart in the records, and no imported one', async () => {
    await playTea();
    await workbench.press('u', 'ArrowRight');
    await paste('Size: 4\nSeed: tea\nleft');
    await says('Move 1:');
    await pickFromMenu(panel, 'Records');
    await panel.getByLabel('Size').selectOption('4');
    const cellsOf = (row: string) =>
      panel.getByRole('row', { name: row }).getByRole('cell').allInnerTexts();
    await eventually(async () => assert.deepEqual(await cellsOf('Games'), ['0', '1']));
    await panel.getByRole('list', { name: 'Recent games with help' }).waitFor();
  });
});
