import { bitLength, type Point } from '../geometry';
import { LEAF_LEVEL, type Node, type Store } from './store';
import { Tree } from './tree';

/** Interns the kernel's sketch, as a tree about the world's centre. */
export function finishSketch(store: Store): Tree {
  const root = store.kernel.finishSketch();
  return Tree.of(store, root, LEAF_LEVEL + store.kernel.sketchHeight());
}

/** Moves a tree by whole squares of a level that is at least that of its quarters. */
export function moved(tree: Tree, level: number, by: Point): Tree {
  const { store } = tree;
  if (by.x === 0n && by.y === 0n) {
    return tree;
  }
  return store.quarters(tree.rootAt(level + 1)).reduce((result, quarter, place) => {
    const x = by.x + BigInt(place & 1) - 1n;
    const y = by.y + BigInt(place >> 1) - 1n;
    return insert(result, quarter, level, { x, y });
  }, Tree.empty(store));
}

/** `place` is counted in squares of the node's own size. */
function insert(tree: Tree, node: Node, level: number, place: Point): Tree {
  const { store } = tree;
  const reach = Math.max(bitLength(place.x), bitLength(place.y));
  const rootLevel = Math.max(tree.level, level + reach + 1);
  const half = 1n << BigInt(rootLevel - level - 1);

  const descend = (parent: Node, parentLevel: number): Node => {
    if (parentLevel === level) {
      return node;
    }
    const sideOf = (at: bigint): number =>
      Number(((at + half) >> BigInt(parentLevel - level - 1)) & 1n);
    const quarters = store.quarters(parent);
    const index = 2 * sideOf(place.y) + sideOf(place.x);
    quarters[index] = descend(quarters[index]!, parentLevel - 1);
    return store.join(...quarters);
  };
  return Tree.of(store, descend(tree.rootAt(rootLevel), rootLevel), rootLevel);
}
