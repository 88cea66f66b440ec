// What a player does in each game, in a simulated window.
import assert from 'node:assert/strict';
import { type Direction, DIRECTIONS, slide } from '../../../src/games/2048/slide';
import { outcomeOf } from '../../../src/games/rogue/events';
import type { Player } from '../roguePlayers';
import type { SimulatedWindow } from './window';

export const view2048 = (window: SimulatedWindow) => window.lastTo('2048', 'view').view;
export const viewRogue = (window: SimulatedWindow) => window.lastTo('rogue', 'view').view;
export const statusOfLife = (window: SimulatedWindow) => window.lastTo('life', 'status').status;

export function openMoves(window: SimulatedWindow) {
  return DIRECTIONS.filter((direction) => slide(view2048(window).board, direction).moved);
}

export function move(window: SimulatedWindow, direction: Direction) {
  return window.send('2048', { type: 'move', direction });
}

/** Plays so many moves, or to the end, and on past a win. `style` gives another line of play. */
export async function play2048(window: SimulatedWindow, moves: number, style = 0) {
  for (let made = 0; made < moves && view2048(window).phase !== 'over'; made++) {
    if (view2048(window).phase === 'won') {
      await window.run('2048.continue');
    }
    const open = openMoves(window);
    await move(window, open[(view2048(window).moves + style) % open.length]);
  }
}

export function new2048(window: SimulatedWindow, size = 4, target = 2048, seed = '') {
  return window.send('2048', { type: 'newGame', setup: { size, target }, seed });
}

export async function undo2048(window: SimulatedWindow, moves: number) {
  for (let undone = 0; undone < moves; undone++) {
    await window.run('2048.undo');
  }
}

export async function records2048(window: SimulatedWindow, size?: number) {
  await window.run('2048.showRecords');
  const { records } = window.lastTo('2048', 'dialog');
  return size ? records.find((entry) => entry.size === size) : records;
}

/** Makes so many choices, or goes on while `goesOn` holds, or to the end. */
export async function playRogue(
  window: SimulatedWindow,
  player: Player,
  choices = Infinity,
  goesOn = () => true,
) {
  // Choices are ignored just after another run has come onto the screen.
  await window.computer.wait(450);
  for (let made = 0; made < choices && !outcomeOf(viewRogue(window).run) && goesOn(); made++) {
    const { run } = viewRogue(window);
    await window.send('rogue', { type: 'choose', choice: player(run) });
    assert.notDeepEqual(viewRogue(window).run, run);
  }
}

export async function drawCell(window: SimulatedWindow, x: number, y: number) {
  await window.send('life', { type: 'toggle', cell: { x: String(x), y: String(y) }, state: 1 });
  await window.send('life', { type: 'strokeEnd' });
}

/** As RLE. */
export async function exportOfLife(window: SimulatedWindow) {
  await window.run('life.exportPattern', (formats) => formats[0], '/out.rle');
  return textOfFile(window, '/out.rle');
}

export function textOfFile({ computer }: SimulatedWindow, file: string) {
  return Buffer.from(computer.files.get(file)!.bytes).toString();
}

export async function exportAll(window: SimulatedWindow) {
  await window.run('exportAll', '/saves.zip');
  return window.computer.files.get('/saves.zip')!.bytes;
}

/** Gives what the screen said. */
export async function importAll(window: SimulatedWindow, bytes: Uint8Array) {
  window.computer.files.set('/import.zip', { bytes, modifiedAt: 0 });
  await window.run('importAll', '/import.zip');
  return window.said.at(-1)!;
}
