import { type Cell, contains, type Rectangle } from '../geometry';
import { WIDEST_LISTING } from '../limits';
import { areaOf, type Grid, UNBOUNDED } from '../rules/grid';
import { rangeOf } from '../rules/rule';
import { Canvas } from '../tree/canvas';
import { clip, copyTo } from '../tree/edit';
import { boundsOf, populationOf } from '../tree/measure';
import { forEachRun } from '../tree/runs';
import { Store } from '../tree/store';
import type { Tree } from '../tree/tree';
import { unfolded } from './joins';

export type Question = 'identify' | 'census';

const MOST_CELLS_UNFOLDED = 100_000;

/**
 * A copy of the cells to study, in a store of its own. Identify takes them to the unbounded plane,
 * unless they are the whole world and an edge holds them. Of History and Super only the live cells count.
 */
export function subjectOf(
  tree: Tree,
  question: Question,
  area: Rectangle | undefined,
  machine = tree.store.machine,
): Tree {
  const { rule } = tree.store;
  const plainRule = rule.unmarked ?? rule;
  const storeOn = (grid: Grid): Store => new Store(machine, { ...plainRule, grid });
  const cells = copyTo(storeOn(rule.grid), area ? clip(tree, area) : tree);
  // A triangle's place on its grid tells which way up it is.
  if (question === 'census' || rule.lattice === 'triangular') {
    return cells;
  }
  const plane = storeOn(UNBOUNDED);
  const isHeld = !area && touchesEdge(cells);
  return acrossJoins(cells, plane) ?? (isHeld ? cells : copyTo(plane, cells));
}

/** Gives nothing if the grid has no joined edges, or the cells reach all the way round. */
function acrossJoins(tree: Tree, plane: Store): Tree | undefined {
  const { grid } = tree.store.rule;
  const bounds = boundsOf(tree);
  const isListable = bounds && bounds.width < WIDEST_LISTING && bounds.height < WIDEST_LISTING;
  if (grid.topology === 'plane' || !isListable || populationOf(tree) > MOST_CELLS_UNFOLDED) {
    return undefined;
  }
  const board = areaOf(grid);
  const left = grid.width > 0 ? Number(bounds.x - board.x) : 0;
  const top = grid.height > 0 ? Number(bounds.y - board.y) : 0;
  const cells: Cell[] = [];
  const states: number[] = [];
  forEachRun(tree, bounds, (x, y, length, state) => {
    for (let along = 0; along < length; along++) {
      cells.push([left + x + along, top + y]);
      states.push(state);
    }
  });
  const whole = unfolded(cells, grid, rangeOf(tree.store.rule));
  const canvas = new Canvas(plane, { x: 0n, y: 0n });
  whole?.forEach(([x, y], at) => canvas.addRun(x, y, 1, states[at]!));
  return whole && canvas.toTree();
}

function touchesEdge(tree: Tree): boolean {
  const bounds = boundsOf(tree);
  const { x, y, width, height } = areaOf(tree.store.rule.grid);
  const rim = BigInt(rangeOf(tree.store.rule));
  const inner = { x: x + rim, y: y + rim, width: width - 2n * rim, height: height - 2n * rim };
  return bounds !== undefined && !contains(inner, bounds);
}
