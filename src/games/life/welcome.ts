import { NOTHING_ABOUT, type Pattern } from './formats/pattern';
import type { Machine } from './kernels';
import { cellsOfEntry } from './library/entry';
import { LIBRARY } from './library/library';
import { areaOf } from './rules/grid';
import type { Rule } from './rules/rule';
import { Canvas } from './tree/canvas';
import { Store } from './tree/store';

/** The gliders' lane passes through this place, counted from the gun's corner. */
const LANE = { x: 23, y: 9 };

const SMALLEST_FOR_GUN = { width: 38, height: 24 };
const LARGEST_SCENE = { width: 72, height: 64 };

/** What a first opening shows: as much of a gun and two oscillators as the rule's grid can hold. */
export function welcomePattern(machine: Machine, rule: Rule): Pattern {
  const width = Math.min(rule.grid.width, LARGEST_SCENE.width);
  const height = Math.min(rule.grid.height, LARGEST_SCENE.height);
  const canvas = new Canvas(new Store(machine, rule), areaOf({ width, height }));
  const place = (name: string, left: number, top: number): void => {
    const entry = LIBRARY.find((other) => other.name === name)!;
    cellsOfEntry(entry).forEach(([x, y]) => canvas.addRun(left + x, top + y, 1, 1));
  };

  if (width < SMALLEST_FOR_GUN.width || height < SMALLEST_FOR_GUN.height) {
    place('R-pentomino', (width >> 1) - 1, (height >> 1) - 1);
  } else {
    const gun = { x: Math.min(4, (width - 36) >> 1), y: 4 };
    const flight = Math.min(width - gun.x - LANE.x, height - gun.y - LANE.y) - 7;
    place('Gosper glider gun', gun.x, gun.y);
    // The gliders would otherwise pile up against the edge.
    place('Eater 1', gun.x + LANE.x + flight, gun.y + LANE.y + flight);
    if (height >= 40) {
      place('Pulsar', gun.x + 3, 22);
    }
    if (height >= 56) {
      place('Pentadecathlon', gun.x + 16, 46);
    }
  }
  return { tree: canvas.toTree(), generation: 0n, about: NOTHING_ABOUT };
}
