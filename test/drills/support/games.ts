// The three games behind one face: each can be opened, played a step, and asked how it stands.
import assert from 'node:assert/strict';
import { choose, type Run, startRun } from '../../../src/games/rogue/classic/run';
import { eventually } from '../../support/eventually';
import { boardOf, figure } from '../../e2e/support/panels';
import { shelve2048, shelveRun } from '../../e2e/support/seededSaves';
import type { Window } from '../../e2e/support/window';
import type { Workbench } from '../../e2e/support/workbench';

export const GAMES = ['2048', 'life', 'rogue'] as const;
export type Game = (typeof GAMES)[number];

const KEYS = { 2048: ['a', 's', 'd', 'w'], life: ['n'], rogue: ['1'] };

/** A fight that lasts as long as any drill. */
export function endlessFight(): Run {
  const run = choose(startRun(1), 'left')!;
  assert.ok(run.scene.kind === 'fight');
  const { fight } = run.scene;
  const monster = { ...fight.monster, hitPoints: 9_000_000, fullHitPoints: 9_000_000 };
  const scene = { ...run.scene, fight: { ...fight, monster } };
  return { ...run, hero: { ...run.hero, hitPoints: 900_000_000 }, scene };
}

/** What tells one moment of the game from another. */
export async function standing(window: Window, game: Game) {
  const panel = await window.panel(game);
  switch (game) {
    case '2048':
      return String(await boardOf(panel));
    case 'life':
      await panel.locator('canvas[data-cell-size]').waitFor();
      return `${await figure(panel, 'Generation')} ${await figure(panel, 'Population')}`;
    case 'rogue':
      return String(await panel.locator('.fighter-name').allTextContents());
  }
}

export function standsAt(window: Window, game: Game, expected: string) {
  return eventually(async () => assert.equal(await standing(window, game), expected));
}

/** Plays in a game that has the focus, and gives how it stands after. */
export async function step(window: Window, game: Game) {
  const before = await standing(window, game);
  // The roguelike ignores keys just after a scene has changed.
  await window.page.waitForTimeout(game === 'rogue' ? 450 : 0);
  await window.press(...KEYS[game]);
  await eventually(async () => assert.notEqual(await standing(window, game), before));
  await window.page.waitForTimeout(400);
  return standing(window, game);
}

let shelved = 0;

/** Opens the game at work that a player would miss, and that no drill can bring to an end. */
export async function begin(workbench: Workbench, game: Game) {
  const name = `start ${++shelved}.`;
  if (game === 'life') {
    await workbench.play(game);
    await standing(workbench, game);
    await workbench.press('r', 'x');
    await workbench.page.waitForTimeout(500);
  } else {
    if (game === '2048') {
      const board = [2, 2, ...Array(62).fill(0)];
      shelve2048(workbench.profile, name, { size: 8, board, target: 2 ** 20, moves: 1 });
    } else {
      shelveRun(workbench.profile, name, endlessFight());
    }
    await workbench.loadSavedGame(name);
    await workbench.focusedPanel(game);
    await workbench.page.waitForTimeout(500);
  }
  return step(workbench, game);
}
