import { larger, type Rectangle, smaller } from '../geometry';
import { LEAF_LEVEL, LEAF_SIDE, lowestBit, type Node, occupiedIn, stateIn } from './store';
import type { Tree } from './tree';

/** Up to here the kernel keeps a node's population. */
const LARGEST_COUNTED_LEVEL = 15;

/** Remembers each node's answer, since a tree of few nodes can stand for endless squares. */
export function memoized<Result>(
  compute: (node: Node, level: number, recurse: (node: Node) => Result) => Result,
): (node: Node, level: number) => Result {
  const known = new Map<Node, Result>();
  const answer = (node: Node, level: number): Result => {
    let result = known.get(node);
    if (result === undefined) {
      result = compute(node, level, (child) => answer(child, level - 1));
      known.set(node, result);
    }
    return result;
  };
  return answer;
}

export function populationOf({ store, root, level }: Tree): bigint {
  return memoized<bigint>((node, nodeLevel, recurse) =>
    node === 0 || nodeLevel <= LARGEST_COUNTED_LEVEL
      ? BigInt(store.kernel.population(node, nodeLevel))
      : store.quarters(node).reduce((sum, quarter) => sum + recurse(quarter), 0n),
  )(root, level);
}

/** State 0, of which there is no end, has 0. */
export function populationsByState({ store, root, level }: Tree): bigint[] {
  const counts = Array<bigint>(store.rule.states).fill(0n);
  const rows = store.rowsOf(0);
  // Level by level, each different square with the number of places that it stands in.
  let squares = new Map([[root, 1n]]);
  for (let reached = level; reached > LEAF_LEVEL; reached--) {
    const quarters = new Map<Node, bigint>();
    squares.forEach((places, node) =>
      store
        .quarters(node)
        .forEach((part) => quarters.set(part, (quarters.get(part) ?? 0n) + places)),
    );
    squares = quarters;
  }
  for (const [leaf, places] of squares) {
    store.rowsOf(leaf, rows);
    for (let y = 0; y < LEAF_SIDE; y++) {
      for (let cells = occupiedIn(rows, y); cells; cells &= cells - 1) {
        counts[stateIn(rows, lowestBit(cells), y)]! += places;
      }
    }
  }
  return counts;
}

/** How many squares of a level have cells, and how many different ones there are among them. */
export function countSquares(tree: Tree, squareLevel: number): { all: number; different: number } {
  let different = 0;
  const all = memoized<number>((node, level, recurse) => {
    if (node !== 0 && level > squareLevel) {
      return tree.store.quarters(node).reduce((sum, quarter) => sum + recurse(quarter), 0);
    }
    different += Math.sign(node);
    return Math.sign(node);
  })(tree.root, tree.level);
  return { all, different };
}

export function boundsOf(tree: Tree): Rectangle | undefined {
  if (tree.root === 0) {
    return undefined;
  }
  const left = farthestCell(tree, 'x', 'first');
  const top = farthestCell(tree, 'y', 'first');
  return {
    x: tree.corner.x + left,
    y: tree.corner.y + top,
    width: farthestCell(tree, 'x', 'last') - left + 1n,
    height: farthestCell(tree, 'y', 'last') - top + 1n,
  };
}

/** Counted from the tree's corner. */
function farthestCell(
  { store, root, level }: Tree,
  axis: 'x' | 'y',
  end: 'first' | 'last',
): bigint {
  return memoized<bigint>((node, nodeLevel, recurse) => {
    if (nodeLevel === LEAF_LEVEL) {
      const lines = occupiedLines(store.rowsOf(node), axis);
      return BigInt(end === 'first' ? lowestBit(lines) : 31 - Math.clz32(lines));
    }
    const [nw, ne, sw, se] = store.quarters(node);
    const near = (axis === 'x' ? [nw, sw] : [nw, ne]).filter(Boolean);
    const far = (axis === 'x' ? [ne, se] : [sw, se]).filter(Boolean);
    const isFar = end === 'first' ? near.length === 0 : far.length > 0;
    const within = (isFar ? far : near).map(recurse).reduce(end === 'first' ? smaller : larger);
    return isFar ? within + (1n << BigInt(nodeLevel - 1)) : within;
  })(root, level);
}

/** A bit for each column, or each row, that has a cell. */
function occupiedLines(rows: Uint16Array, axis: 'x' | 'y'): number {
  let lines = 0;
  for (let y = 0; y < LEAF_SIDE; y++) {
    const cells = occupiedIn(rows, y);
    lines |= axis === 'x' ? cells : Math.sign(cells) << y;
  }
  return lines;
}
