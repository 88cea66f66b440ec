import { NOTHING_ABOUT, type Pattern } from './formats/pattern';
import { drawRow } from './formats/plaintext';
import type { Machine } from './kernels';
import { areaOf } from './rules/grid';
import type { Rule } from './rules/rule';
import { Canvas } from './tree/canvas';
import { Store } from './tree/store';

/** Bill Gosper's glider gun. */
const GUN = [
  '........................O...........',
  '......................O.O...........',
  '............OO......OO............OO',
  '...........O...O....OO............OO',
  'OO........O.....O...OO..............',
  'OO........O...O.OO....O.O...........',
  '..........O.....O.......O...........',
  '...........O...O....................',
  '............OO......................',
];
/** Swallows the gun's gliders, which would otherwise pile up against the edge. */
const EATER = ['OO..', 'O.O.', '..O.', '..OO'];
/** The gliders' lane passes through this place, counted from the gun's corner. */
const LANE = { x: 23, y: 9 };

const PULSAR_ARM = [
  '..OOO...OOO..',
  '',
  'O....O.O....O',
  'O....O.O....O',
  'O....O.O....O',
  '..OOO...OOO..',
];
const PULSAR = [...PULSAR_ARM, '', ...PULSAR_ARM.toReversed()];
const PENTADECATHLON = ['..O....O..', 'OO.OOOO.OO', '..O....O..'];
/** Grows for a thousand generations: it is for boards too small for the gun. */
const R_PENTOMINO = ['.OO', 'OO.', '.O.'];

const SMALLEST_FOR_GUN = { width: 38, height: 24 };
const LARGEST_SCENE = { width: 72, height: 64 };

/** What a first opening shows: as much of a gun and two oscillators as the rule's grid can hold. */
export function welcomePattern(machine: Machine, rule: Rule): Pattern {
  const width = Math.min(rule.grid.width, LARGEST_SCENE.width);
  const height = Math.min(rule.grid.height, LARGEST_SCENE.height);
  const canvas = new Canvas(new Store(machine, rule), areaOf({ width, height }));
  const place = (rows: string[], x: number, y: number): void =>
    rows.forEach((row, down) => drawRow(canvas, row, x, y + down));

  if (width < SMALLEST_FOR_GUN.width || height < SMALLEST_FOR_GUN.height) {
    place(R_PENTOMINO, (width >> 1) - 1, (height >> 1) - 1);
  } else {
    const gun = { x: Math.min(4, (width - 36) >> 1), y: 4 };
    const flight = Math.min(width - gun.x - LANE.x, height - gun.y - LANE.y) - 7;
    place(GUN, gun.x, gun.y);
    place(EATER, gun.x + LANE.x + flight, gun.y + LANE.y + flight);
    if (height >= 40) {
      place(PULSAR, gun.x + 3, 22);
    }
    if (height >= 56) {
      place(PENTADECATHLON, gun.x + 16, 46);
    }
  }
  return { tree: canvas.toTree(), generation: 0n, about: NOTHING_ABOUT };
}
