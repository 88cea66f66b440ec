// Every change that a user can make to the cells.
import { Random } from '../random';
import { message, Refusal, withCommas } from '../messages';
import { lineTo, type Point, type Rectangle } from './geometry';
import { LARGEST_FILL } from './limits';
import { type Orientation, quarterTurned, type Turn, turned, UPRIGHT } from './orientation';
import { Canvas } from './tree/canvas';
import { clip, copyTo, stamp } from './tree/edit';
import { stateAt } from './tree/frame';
import { boundsOf } from './tree/measure';
import { LEAF_SIDE } from './tree/store';
import { placed } from './tree/transform';
import type { Tree } from './tree/tree';

/** A density is taken to the nearest 256th. */
const DENSITY_BITS = 8;

export type Edit =
  /** Gives the cell the state, or state 0 if it has that one already. */
  | { kind: 'toggle'; cell: Point; state: number }
  | { kind: 'line'; from: Point; to: Point; state: number }
  | { kind: 'clear'; area: Rectangle; part: 'inside' | 'outside' }
  | { kind: 'fill'; area: Rectangle; density: number; state: number; seed: number }
  | { kind: 'turn'; area: Rectangle; turn: Turn }
  /** Lays the area's cells over those at `corner`. */
  | { kind: 'move'; area: Rectangle; corner: Point };

/** Lays a pattern's cells over the world's. Its dead cells change nothing. */
export interface Paste {
  kind: 'paste';
  pattern: Tree;
  orientation: Orientation;
  corner: Point;
}

/** It pays no heed to the grid's edges. */
export function edited(tree: Tree, edit: Edit | Paste): Tree {
  switch (edit.kind) {
    case 'toggle': {
      const state = stateAt(tree, edit.cell) === edit.state ? 0 : edit.state;
      return withLine(tree, edit.cell, edit.cell, state);
    }
    case 'line':
      return withLine(tree, edit.from, edit.to, edit.state);
    case 'clear':
      return edit.part === 'inside' ? cleared(tree, edit.area) : clip(tree, edit.area);
    case 'fill':
      return stamp(cleared(tree, edit.area), randomCells(tree, edit), 'paint');
    case 'turn':
      return withAreaTurned(tree, edit.area, edit.turn);
    case 'move':
      return withAreaMoved(tree, edit.area, UPRIGHT, edit.corner);
    case 'paste':
      return withPaste(tree, edit);
  }
}

function cleared(tree: Tree, area: Rectangle): Tree {
  return stamp(tree, clip(tree, area), 'erase');
}

function withLine(tree: Tree, from: Point, to: Point, state: number): Tree {
  const canvas = new Canvas(tree.store, from);
  for (const [x, y] of lineTo(Number(to.x - from.x), Number(to.y - from.y))) {
    canvas.addRun(x, y, 1, knownState(tree, state));
  }
  return stamp(tree, canvas.toTree(), state === 0 ? 'erase' : 'paint');
}

function withAreaTurned(tree: Tree, area: Rectangle, turn: Turn): Tree {
  const orientation = turned(UPRIGHT, turn);
  const corner = orientation.transposes ? quarterTurned(area) : area;
  return withAreaMoved(tree, area, orientation, corner);
}

function withAreaMoved(tree: Tree, area: Rectangle, orientation: Orientation, corner: Point): Tree {
  return stamp(cleared(tree, area), placed(clip(tree, area), area, orientation, corner), 'paint');
}

function withPaste(tree: Tree, { pattern, orientation, corner }: Paste): Tree {
  const bounds = boundsOf(pattern);
  return bounds
    ? stamp(tree, placed(copyTo(tree.store, pattern), bounds, orientation, corner), 'paint')
    : tree;
}

function randomCells(tree: Tree, { area, density, state, seed }: Edit & { kind: 'fill' }): Tree {
  if (area.width * area.height > LARGEST_FILL) {
    throw new Refusal(message('A random fill covers at most {0} cells.', withCommas(LARGEST_FILL)));
  }
  const random = Random.fromSeed(seed);
  const canvas = new Canvas(tree.store, area);
  const width = Number(area.width);
  const share = Math.round(density * 2 ** DENSITY_BITS);
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < width; x += LEAF_SIDE) {
      const inArea = (1 << Math.min(LEAF_SIDE, width - x)) - 1;
      canvas.addBits(x, y, randomBits(random, share) & inArea, knownState(tree, state));
    }
  }
  return canvas.toTree();
}

/** Each digit of `share`, from the last, halves the chance so far, and if it is 1 adds a half. */
function randomBits(random: Random, share: number): number {
  let bits = share >> DENSITY_BITS ? 0xffff : 0;
  for (let digit = share & -share; digit > 0 && digit < 1 << DENSITY_BITS; digit <<= 1) {
    const drawn = random.between(0, 0xffff);
    bits = share & digit ? bits | drawn : bits & drawn;
  }
  return bits;
}

/** The rule may have changed since a state was picked. */
function knownState({ store }: Tree, state: number): number {
  return state > 0 && state < store.rule.states ? state : 1;
}
