import { message, Refusal, withCommas } from '../../messages';
import { type Cell, type Point, type Rectangle, spanning } from '../geometry';
import { WIDEST_LISTING } from '../limits';
import { areaOf, type Grid, UNBOUNDED } from '../rules/grid';
import { type ByLogic, formatRule, type Rule } from '../rules/rule';
import { treeOfCells } from '../tree/canvas';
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
const MOST_PLACES = 500;
/** Nothing crosses a gap this wide while it is watched, so wider ones are closed up to it. */
const WIDEST_GAP = 2 * GENERATIONS_WATCHED + 2;

export interface Census {
  /** The most common first, with where the first few hundred of each lie. */
  objects: { apgcode: string; count: number; places: Rectangle[] }[];
  /** The groups that do not repeat by themselves: they still change, or an edge holds them. */
  unsettled: number;
}

export function checkCensusRule(rule: Rule): asserts rule is Rule & { method: ByLogic } {
  if (rule.method.kind !== 'logic' || rule.states > 2 || rule.background !== 'dead') {
    throw new Refusal(
      message(
        'A census needs a rule of two states and range 1, without B0, which {0} is not.',
        formatRule(rule),
      ),
    );
  }
}

export function* takeCensus(tree: Tree): Job<Census> {
  const { machine, rule } = tree.store;
  checkCensusRule(rule);
  const { found, cells, field } = laidOut(tree);
  const corner = boundsOf(tree)!;
  const groups = yield* separate(cells, field, rule.method);

  const store = new Store(machine, { ...rule, grid: UNBOUNDED });
  const codesByShape = new Map<string, string | undefined>();
  const kinds = new Map<string | undefined, { count: number; places: Rectangle[] }>();
  for (const group of groups) {
    const shape =
      group.length <= LARGEST_OBJECT
        ? shapeOf(
            group.map((at) => cells[at]!),
            field,
          )
        : [];
    const key = shape.join(' ');
    if (!codesByShape.has(key)) {
      codesByShape.set(key, yield* codeOf(shape, store));
    }
    const code = codesByShape.get(key);
    const kind = kinds.get(code) ?? { count: 0, places: [] };
    kinds.set(code, kind);
    if (++kind.count <= MOST_PLACES && code) {
      kind.places.push(
        areaAround(
          group.map((at) => found[at]!),
          corner,
        ),
      );
    }
  }
  const objects = [...kinds]
    .flatMap(([apgcode, kind]) => (apgcode ? [{ apgcode, ...kind }] : []))
    .sort(
      (first, second) =>
        second.count - first.count || first.apgcode.localeCompare(second.apgcode, 'en'),
    );
  return { objects, unsettled: kinds.get(undefined)?.count ?? 0 };
}

function* codeOf(shape: Cell[], store: Store): Job<string | undefined> {
  const trial = new Trial(treeOfCells(store, shape), 0n, 'hashLife');
  const repeat = yield* trial.nextRepeat(LONGEST_PERIOD);
  return repeat && (yield* codeOfCycle(trial, repeat));
}

function areaAround(cells: Cell[], corner: Point): Rectangle {
  const [xs, ys] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
  const at = (pick: (...values: number[]) => number): Point => ({
    x: corner.x + BigInt(pick(...xs)),
    y: corner.y + BigInt(pick(...ys)),
  });
  return spanning(at(Math.min), at(Math.max));
}

/** `found` are the cells from their own corner, and `cells` the same on the field. */
function laidOut(tree: Tree): { found: Cell[]; cells: Cell[]; field: Grid } {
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
    return { found, cells: found.map(([x, y]) => [inset.x + x, inset.y + y]), field: grid };
  }
  const across = lineUp(found, 0, grid.width, inset.x);
  const down = lineUp(found, 1, grid.height, inset.y);
  return {
    found,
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
