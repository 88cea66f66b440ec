import { contains, type Rectangle } from '../geometry';
import { areaOf, UNBOUNDED } from '../rules/grid';
import { CONWAY } from '../rules/rule';
import { clip, copyTo } from '../tree/edit';
import { boundsOf } from '../tree/measure';
import { Store } from '../tree/store';
import type { Tree } from '../tree/tree';

export type Question = 'identify' | 'census';

/**
 * A copy of the cells to study, in a store of its own. Identify takes them to the unbounded plane,
 * unless they are the whole world and touch its edge. Of LifeHistory only the live cells count.
 */
export function subjectOf(tree: Tree, question: Question, area: Rectangle | undefined): Tree {
  const { machine, rule } = tree.store;
  const cells = area ? clip(tree, area) : tree;
  const keepsGrid = question === 'census' || (!area && touchesEdge(tree));
  const plainRule = rule.family === 'history' ? CONWAY : rule;
  return copyTo(
    new Store(machine, { ...plainRule, grid: keepsGrid ? rule.grid : UNBOUNDED }),
    cells,
  );
}

function touchesEdge(tree: Tree): boolean {
  const bounds = boundsOf(tree);
  const { x, y, width, height } = areaOf(tree.store.rule.grid);
  const inner = { x: x + 1n, y: y + 1n, width: width - 2n, height: height - 2n };
  return bounds !== undefined && !contains(inner, bounds);
}
