import { message, Refusal, withCommas } from '../../messages';
import type { Cell } from '../geometry';
import { WIDEST_LISTING } from '../limits';
import { areaOf, type Grid, UNBOUNDED } from '../rules/grid';
import { formatRule } from '../rules/rule';
import { tablesOf } from '../rules/tables';
import { Canvas } from '../tree/canvas';
import { boundsOf, populationOf } from '../tree/measure';
import { cellsOf } from '../tree/runs';
import { Store } from '../tree/store';
import type { Tree } from '../tree/tree';
import { codeOfCycle } from './identify';
import { unfolded } from './joins';
import { GENERATIONS_WATCHED, separate } from './separation';
import { type Job, Trial } from './trial';

const MOST_CELLS = 500_000;
const LARGEST_OBJECT = 1000;
const LONGEST_PERIOD = 256;
/** Nothing crosses a gap this wide while it is watched, so wider ones are closed up to it. */
const WIDEST_GAP = 2 * GENERATIONS_WATCHED + 2;

export interface Census {
  /** The most common first. */
  objects: { apgcode: string; count: number }[];
  /** The groups that do not repeat by themselves: they still change, or an edge holds them. */
  unsettled: number;
}

export function* takeCensus(tree: Tree): Job<Census> {
  const { machine, rule } = tree.store;
  if (rule.states > 2 || rule.birth.has('0')) {
    throw new Refusal(
      message(
        'A census needs a rule of two states without B0, which {0} is not.',
        formatRule(rule),
      ),
    );
  }
  const { cells, field } = laidOut(tree);
  const groups = yield* separate(cells, field, tablesOf(rule)[0]);

  const store = new Store(machine, { ...rule, grid: UNBOUNDED });
  const codesByShape = new Map<string, string | undefined>();
  const counts = new Map<string | undefined, number>();
  for (const group of groups) {
    const shape = group.length <= LARGEST_OBJECT ? shapeOf(group, field) : [];
    const key = shape.join(' ');
    if (!codesByShape.has(key)) {
      codesByShape.set(key, yield* codeOf(shape, store));
    }
    const code = codesByShape.get(key);
    counts.set(code, (counts.get(code) ?? 0) + 1);
  }
  const objects = [...counts]
    .flatMap(([apgcode, count]) => (apgcode ? [{ apgcode, count }] : []))
    .sort(
      (first, second) =>
        second.count - first.count || first.apgcode.localeCompare(second.apgcode, 'en'),
    );
  return { objects, unsettled: counts.get(undefined) ?? 0 };
}

function* codeOf(shape: Cell[], store: Store): Job<string | undefined> {
  const canvas = new Canvas(store, { x: 0n, y: 0n });
  shape.forEach(([x, y]) => canvas.addRun(x, y, 1, 1));
  const trial = new Trial(canvas.toTree(), 0n, 'hashLife');
  const repeat = yield* trial.nextRepeat(LONGEST_PERIOD);
  return repeat && (yield* codeOfCycle(trial, repeat));
}

function laidOut(tree: Tree): { cells: Cell[]; field: Grid } {
  const found = populationOf(tree) <= MOST_CELLS ? cellsOf(tree, WIDEST_LISTING) : undefined;
  if (!found) {
    throw new Refusal(
      message(
        'A census takes at most {0} cells, within 2^50 of each other. Select a part.',
        withCommas(MOST_CELLS),
      ),
    );
  }
  const { grid } = tree.store.rule;
  const board = areaOf(grid);
  const bounds = boundsOf(tree) ?? board;
  const inset = { x: Number(bounds.x - board.x), y: Number(bounds.y - board.y) };
  // Where edges twist or shift, closing up a gap would change which cells meet across them.
  if (!['plane', 'torus'].includes(grid.topology) || grid.shiftX !== 0 || grid.shiftY !== 0) {
    if (!Number.isSafeInteger(grid.width * grid.height)) {
      throw new Refusal(message('This grid is too large for a census.'));
    }
    return { cells: found.map(([x, y]) => [inset.x + x, inset.y + y]), field: grid };
  }
  const across = lineUp(found, 0, grid.width, inset.x);
  const down = lineUp(found, 1, grid.height, inset.y);
  return {
    cells: found.map(([x, y]) => [across.places.get(x)!, down.places.get(y)!]),
    field: { ...grid, width: across.length, height: down.length },
  };
}

/** Gives each occupied column, or row, a small number. `inset` is the first one's from the edge. */
function lineUp(
  cells: Cell[],
  axis: 0 | 1,
  gridSide: number,
  inset: number,
): { places: Map<number, number>; length: number } {
  const lines = [...new Set(cells.map((cell) => cell[axis]))].sort((a, b) => a - b);
  const places = new Map<number, number>();
  let place = gridSide > 0 ? Math.min(inset, WIDEST_GAP) : WIDEST_GAP;
  for (const [index, line] of lines.entries()) {
    places.set(line, place);
    const next = lines[index + 1] ?? (gridSide > 0 ? gridSide - inset : Infinity);
    place += Math.min(WIDEST_GAP, next - line);
  }
  return { places, length: place };
}

/** The cells from their own corner, put together again if they lie across a joined edge. */
function shapeOf(group: Cell[], field: Grid): Cell[] {
  const cells = field.topology === 'plane' ? group : (unfolded(group, field) ?? []);
  const [left, top] = ([0, 1] as const).map((axis) => Math.min(...cells.map((cell) => cell[axis])));
  return cells.map(([x, y]) => [x - left!, y - top!]);
}
