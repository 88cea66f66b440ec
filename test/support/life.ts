import assert from 'node:assert/strict';
import { inProject } from '../../scripts/project';
import type { Edit } from '../../src/games/life/edits';
import { readPattern } from '../../src/games/life/formats/read';
import type { Point } from '../../src/games/life/geometry';
import type { Machine } from '../../src/games/life/kernels';
import type { EngineName } from '../../src/games/life/rules/rule';
import { forEachRun } from '../../src/games/life/tree/runs';
import { World } from '../../src/games/life/world';
import { assetsUnder } from '../../src/platform/disk';
import { loadMachine } from '../../src/platform/life/machine';

export let machine: Machine;

export function loadKernels() {
  machine ??= loadMachine(assetsUnder(inProject()));
}

export const GLIDER = 'bo$2bo$3o!';
export const GUN =
  '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!';

export function read(input: string | Uint8Array, changes: Partial<Machine> = {}) {
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : input;
  return readPattern({ ...machine, ...changes }, bytes);
}

export function open(input: string | Uint8Array, engine?: EngineName, changes?: Partial<Machine>) {
  return new World(read(input, changes), engine);
}

export function rle(rule: string, cells: string) {
  return `x = 0, y = 0, rule = ${rule}\n${cells}`;
}

/** States by `x,y`. */
export type Cells = Map<string, number>;

export function cellsOf(world: World): Cells {
  const cells: Cells = new Map();
  const bounds = world.bounds();
  if (bounds) {
    forEachRun(world.pattern.tree, bounds, (x, y, length, state) => {
      for (let along = 0; along < length; along++) {
        cells.set(`${bounds.x + BigInt(x + along)},${bounds.y + BigInt(y)}`, state);
      }
    });
  }
  assert.equal(BigInt(cells.size), world.population);
  return cells;
}

/** RLE that is written without the code under test. */
export function rleOf(rule: string, rows: number[][], x: number | bigint, y: number | bigint) {
  const letter = (state: number) =>
    (state > 24 ? String.fromCharCode(111 + Math.floor((state - 1) / 24)) : '') +
    String.fromCharCode(65 + ((state - 1) % 24));
  const body = rows.map((row) => row.map((state) => (state ? letter(state) : '.')).join(''));
  return `#CXRLE Pos=${x},${y}\n${rle(rule, body.join('$\n'))}!`;
}

export function toggle(cell: Point, state = 1): Edit {
  return { kind: 'toggle', cell, state };
}

export function line(from: Point, to: Point, state = 1): Edit {
  return { kind: 'line', from, to, state };
}
