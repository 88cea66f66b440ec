import { bitLength, type Point } from '../geometry';
import { LEAF_LEVEL, type Node, type Quarters, type Store } from './store';
import { Tree } from './tree';

/** Values by row and then by column. */
export type Sparse<Value> = Map<number, Map<number, Value>>;

/** Below this many levels above the leaves, places are plain numbers. */
const NUMERIC_LEVELS = 40;
const FEW_ENOUGH_TO_INSERT = 4;

export function rowIn<Value>(sparse: Sparse<Value>, y: number): Map<number, Value> {
  let row = sparse.get(y);
  if (!row) {
    row = new Map();
    sparse.set(y, row);
  }
  return row;
}

/** Builds a tree of leaves whose places are counted in leaves from `origin`, and from the centre. */
export function assemble(store: Store, leaves: Sparse<Node>, origin: Point): Tree {
  // Only the origin's low bits decide which places pair up, and those fit a number.
  const nearX = BigInt.asIntN(NUMERIC_LEVELS, origin.x);
  const nearY = BigInt.asIntN(NUMERIC_LEVELS, origin.y);
  let nodes = joinInFours(store, leaves, Number(nearX), Number(nearY));
  let height = 1;
  for (; height < NUMERIC_LEVELS && countOf(nodes) > FEW_ENOUGH_TO_INSERT; height++) {
    nodes = joinInFours(store, nodes, 0, 0);
  }

  let tree = Tree.empty(store);
  for (const [y, row] of nodes) {
    for (const [x, node] of row) {
      tree = insert(tree, node, LEAF_LEVEL + height, {
        x: ((origin.x - nearX) >> BigInt(height)) + BigInt(x),
        y: ((origin.y - nearY) >> BigInt(height)) + BigInt(y),
      });
    }
  }
  return tree;
}

function joinInFours(store: Store, nodes: Sparse<Node>, addX: number, addY: number): Sparse<Node> {
  const groups: Sparse<Quarters> = new Map();
  for (const [y, row] of nodes) {
    const groupY = Math.floor((y + addY) / 2);
    const groupRow = rowIn(groups, groupY);
    const firstPlace = 2 * (y + addY - 2 * groupY);
    row.forEach((node, x) => {
      const groupX = Math.floor((x + addX) / 2);
      const quarters = groupRow.get(groupX) ?? [0, 0, 0, 0];
      quarters[firstPlace + (x + addX - 2 * groupX)] = node;
      groupRow.set(groupX, quarters);
    });
  }
  const parents: Sparse<Node> = new Map();
  for (const [y, groupRow] of groups) {
    const row = rowIn(parents, y);
    groupRow.forEach((quarters, x) => row.set(x, store.join(...quarters)));
  }
  return parents;
}

function countOf(nodes: Sparse<Node>): number {
  return [...nodes.values()].reduce((count, row) => count + row.size, 0);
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
