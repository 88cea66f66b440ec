// What a first opening shows: a kaleidoscope. It is a mirrored soup that spreads from the middle.
// The board's edges decide how long a soup lives, so many are tried on the board that there is.
import { Random } from '../random';
import { Evolution } from './engines/evolution';
import { NOTHING_ABOUT, type Pattern } from './formats/pattern';
import type { Machine } from './kernels';
import { areaOf } from './rules/grid';
import type { Rule } from './rules/rule';
import { Canvas } from './tree/canvas';
import { Store } from './tree/store';
import { Tree } from './tree/tree';

const FEWEST_SOUPS = 60;
const MOST_SOUPS = 600;
/** The boards of all the soups together have so many cells, which takes about a tenth of a second. */
const CELLS_TRIED = 3_000_000;
const LARGEST_RADIUS = 60;
/** In generations: two minutes at the usual speed. */
const LONG_ENOUGH = 2400;
/** A multiple of the periods of all that soups commonly leave. */
const LOOK_EVERY = 120;

export function welcomePattern(machine: Machine, rule: Rule): Pattern {
  const store = new Store(machine, rule);
  const evolution = new Evolution(Tree.empty(store), 0n);
  const affordable = CELLS_TRIED / (rule.grid.width * rule.grid.height);
  const soups = Math.min(MOST_SOUPS, Math.max(FEWEST_SOUPS, affordable));
  let best = { number: 0, lifespan: 0 };
  for (let number = 0; number < soups && best.lifespan < LONG_ENOUGH; number++) {
    const lifespan = lifespanOf(kaleidoscope(store, number), evolution);
    best = lifespan > best.lifespan ? { number, lifespan } : best;
  }
  // A store of its own holds nothing of the trials.
  const tree = kaleidoscope(new Store(machine, rule), best.number);
  return { tree, generation: 0n, about: NOTHING_ABOUT };
}

/** It is mirrored about the board's middle, whether that is a cell or lies between two. */
function kaleidoscope(store: Store, number: number): Tree {
  const { width, height } = store.rule.grid;
  const canvas = new Canvas(store, areaOf({ width, height }));
  const mirrored = (side: number, away: number): number[] =>
    away < side / 2 ? [Math.floor(side / 2) + away, Math.ceil(side / 2) - 1 - away] : [];
  const place = (across: number, down: number): void =>
    mirrored(height, down).forEach((y) =>
      mirrored(width, across).forEach((x) => canvas.addRun(x, y, 1, 1)),
    );
  const random = Random.fromSeed(number);
  const radius = Math.min(0.4 * width, 0.4 * height, LARGEST_RADIUS);
  for (let down = 0; down <= radius; down++) {
    for (let across = down; Math.hypot(across, down) <= radius; across++) {
      if (random.between(1, 8) <= 3) {
        place(across, down);
        place(down, across);
      }
    }
  }
  return canvas.toTree();
}

function lifespanOf(soup: Tree, evolution: Evolution): number {
  evolution.edit(() => soup);
  let lifespan = 0;
  let before: Tree | undefined;
  while (lifespan < LONG_ENOUGH && evolution.tree.root !== before?.root) {
    before = evolution.tree;
    lifespan += LOOK_EVERY;
    evolution.advance(evolution.generation + BigInt(LOOK_EVERY), Infinity);
  }
  return lifespan;
}
