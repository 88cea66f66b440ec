import { larger, type Rectangle, smaller } from '../geometry';
import { convertedState } from '../rules/rule';
import { memoized } from './measure';
import {
  addState,
  LEAF_LEVEL,
  LEAF_SIDE,
  type Node,
  occupiedIn,
  stateIn,
  type Store,
} from './store';
import { mapQuarters, Tree } from './tree';

/** Gives the cells of `stencil` the state that they have there, or with `erase` state 0. */
export function stamp(tree: Tree, stencil: Tree, mode: 'paint' | 'erase'): Tree {
  const { store } = tree;
  const combine = (below: Node, above: Node, level: number): Node => {
    if (above === 0 || below === 0) {
      return mode === 'paint' ? below || above : below;
    }
    if (level === LEAF_LEVEL) {
      const painted = store.rowsOf(above);
      const overpaint = (cells: number, line: number): number =>
        (cells & ~occupiedIn(painted, line % LEAF_SIDE)) | (mode === 'paint' ? painted[line]! : 0);
      return store.leaf(store.rowsOf(below).map(overpaint));
    }
    const upper = store.quarters(above);
    return store.join(
      ...mapQuarters(store.quarters(below), (part, east, south) =>
        combine(part, upper[2 * south + east]!, level - 1),
      ),
    );
  };
  const level = Math.max(tree.level, stencil.level);
  return Tree.of(store, combine(tree.rootAt(level), stencil.rootAt(level), level), level);
}

/** Keeps the cells within `area`. */
export function clip(tree: Tree, area: Rectangle): Tree {
  const { store } = tree;
  const known = new Map<string, Node>();

  const clipNode = (node: Node, level: number, x: bigint, y: bigint): Node => {
    const side = 1n << BigInt(level);
    const within = (at: bigint): bigint => larger(0n, smaller(side, at));
    const [left, right] = [within(area.x - x), within(area.x + area.width - x)];
    const [top, bottom] = [within(area.y - y), within(area.y + area.height - y)];
    if (node === 0 || left === right || top === bottom) {
      return 0;
    }
    if (right - left === side && bottom - top === side) {
      return node;
    }
    if (level === LEAF_LEVEL) {
      const columns = Number((1n << right) - (1n << left));
      const isKept = (line: number): boolean =>
        line % LEAF_SIDE >= top && line % LEAF_SIDE < bottom;
      return store.leaf(
        store.rowsOf(node).map((cells, line) => (isKept(line) ? cells & columns : 0)),
      );
    }
    const key = [node, left, right, top, bottom].join();
    const half = side / 2n;
    const clipped =
      known.get(key) ??
      store.join(
        ...mapQuarters(store.quarters(node), (part, east, south) =>
          clipNode(part, level - 1, east ? x + half : x, south ? y + half : y),
        ),
      );
    known.set(key, clipped);
    return clipped;
  };
  return Tree.of(store, clipNode(tree.root, tree.level, tree.corner.x, tree.corner.y), tree.level);
}

/** Copies the cells to a store with another rule. */
export function copyTo(target: Store, { store, root, level }: Tree): Tree {
  const copyLeaf = (leaf: Node): Node => {
    const rows = store.rowsOf(leaf);
    if (target.rule.family === store.rule.family && target.rule.states === store.rule.states) {
      return target.leaf(rows);
    }
    const converted = new Uint16Array(LEAF_SIDE * target.planes);
    for (let y = 0; y < LEAF_SIDE; y++) {
      for (let x = 0; x < LEAF_SIDE; x++) {
        addState(converted, x, y, convertedState(stateIn(rows, x, y), store.rule, target.rule));
      }
    }
    return target.leaf(converted);
  };
  const copy = memoized<Node>((node, nodeLevel, recurse) => {
    if (node === 0) {
      return 0;
    }
    return nodeLevel === LEAF_LEVEL
      ? copyLeaf(node)
      : target.join(...mapQuarters(store.quarters(node), recurse));
  });
  return Tree.of(target, copy(root, level), level);
}
