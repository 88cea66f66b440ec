// Usage: npx tsx scripts/findSyntheses.ts GLIDERS TRIES. It throws gliders at each other at random,
// and prints the smallest collision that leaves each named object and nothing else.
import { writePattern } from '../src/games/life/formats/write';
import { NOTHING_ABOUT } from '../src/games/life/formats/pattern';
import { type Cell, spanOf } from '../src/games/life/geometry';
import { OBJECT_NAMES } from '../src/games/life/library/names';
import { CONWAY } from '../src/games/life/rules/parse';
import { SQUARE_MOTIONS } from '../src/games/life/rules/symmetries';
import { Searcher } from '../src/games/life/search/searcher';
import { treeOfCells } from '../src/games/life/tree/canvas';
import { Store } from '../src/games/life/tree/store';
import { Random } from '../src/games/random';
import { assetsUnder } from '../src/platform/disk';
import { loadMachine } from '../src/platform/life/machine';
import { finish } from './finish';
import { inProject } from './project';

/** Two phases of a glider that flies south-east. Mirrored, they are the other two. */
const PHASES: Cell[][] = [
  [
    [1, 0],
    [2, 1],
    [0, 2],
    [1, 2],
    [2, 2],
  ],
  [
    [0, 0],
    [2, 0],
    [1, 1],
    [2, 1],
    [1, 2],
  ],
];
/** How far from the middle a glider may aim, in cells. */
const SPREAD = 3;
/** Gliders start at least this many cells back along each axis. */
const RUN_UP = 7;

const [gliders = 3, tries = 100_000] = process.argv.slice(2).map(Number);
const machine = loadMachine(assetsUnder(inProject()));
const searcher = new Searcher(machine, CONWAY);
const random = Random.fromSeed(1);

function incomingGlider(): Cell[] {
  const way = SQUARE_MOTIONS[random.between(0, SQUARE_MOTIONS.length - 1)]!;
  const [left, top] = [0, 0].map(() => random.between(-SPREAD, SPREAD) - RUN_UP);
  return PHASES[random.between(0, 1)]!.map(([x, y]) => way([left! + x, top! + y]));
}

function areApart(fleet: Cell[][]): boolean {
  const touch = (first: Cell[], second: Cell[]): boolean =>
    first.some(([x, y]) => second.some(([u, v]) => Math.abs(x - u) < 4 && Math.abs(y - v) < 4));
  return fleet.every((glider, at) => !fleet.slice(0, at).some((other) => touch(glider, other)));
}

const best = new Map<string, { area: number; cells: Cell[] }>();
for (let done = 0; done < tries; done++) {
  const fleet = Array.from({ length: gliders }, incomingGlider);
  const cells = fleet.flat();
  const [code, another] = areApart(fleet) ? finish(searcher.objectsFrom(cells)) : [];
  const name = code && !another ? OBJECT_NAMES[code] : undefined;
  const area = spanOf(cells, 0) * spanOf(cells, 1);
  if (name && area < (best.get(name)?.area ?? Infinity)) {
    best.set(name, { area, cells });
  }
}
for (const [name, { cells }] of best) {
  const tree = treeOfCells(new Store(machine, CONWAY), cells);
  console.log(
    name,
    writePattern({ tree, generation: 0n, about: NOTHING_ABOUT }, 'rle')
      .split('\n')
      .slice(2)
      .join(''),
  );
}
