// Moving and turning whole trees. Each distinct square is worked once, so size costs nothing.
import { bitLength, type Point, type Rectangle } from '../geometry';
import { type Orientation, orientedPlace } from '../orientation';
import { memoized } from './measure';
import { LEAF_LEVEL, LEAF_SIDE, lowestBit, type Node, type Store } from './store';
import { CENTRE_Y, mapQuarters, Tree } from './tree';

const LAST_IN_LEAF = [LEAF_SIDE - 1, LEAF_SIDE - 1] as const;

export function translated(tree: Tree, by: Point): Tree {
  const { store } = tree;
  if (by.x === 0n && by.y === 0n) {
    return tree;
  }
  // The result is a window on a root of twice its size. Every level has it at the same offset.
  const level = Math.max(tree.level, bitLength(by.x), bitLength(by.y)) + 2;
  const half = 1n << BigInt(level - 1);
  const offset = { x: half - by.x, y: half - by.y };

  const windowOn = memoized<Node>((node, nodeLevel, recurse) => {
    if (node === 0) {
      return 0;
    }
    if (nodeLevel === LEAF_LEVEL + 1) {
      return leafWithin(store, node, Number(offset.x & 15n), Number(offset.y & 15n));
    }
    const sixteenths = store.quarters(node).map((quarter) => store.quarters(quarter));
    const at = (x: number, y: number): Node =>
      sixteenths[(y & 2) + (x >> 1)]![2 * (y & 1) + (x & 1)]!;
    const left = Number((offset.x >> BigInt(nodeLevel - 2)) & 1n);
    const top = Number((offset.y >> BigInt(nodeLevel - 2)) & 1n);
    const quarterFrom = (x: number, y: number): Node =>
      recurse(store.join(at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1)));
    return store.join(
      quarterFrom(left, top),
      quarterFrom(left + 1, top),
      quarterFrom(left, top + 1),
      quarterFrom(left + 1, top + 1),
    );
  });
  return Tree.of(store, windowOn(tree.rootAt(level + 1), level + 1), level);
}

/** Turns the tree so that `area` lies the given way, with its new top left cell at `corner`. */
export function placed(tree: Tree, area: Rectangle, orientation: Orientation, corner: Point): Tree {
  const across = { start: area.x, length: area.width };
  const down = { start: area.y - CENTRE_Y, length: area.height };
  const startOf = ({ start, length }: typeof across, flips: boolean): bigint =>
    flips ? -(start + length) : start;
  const x = startOf(orientation.transposes ? down : across, orientation.flipsX);
  const y = startOf(orientation.transposes ? across : down, orientation.flipsY) + CENTRE_Y;
  return translated(oriented(tree, orientation), { x: corner.x - x, y: corner.y - y });
}

/** About the tree's centre. */
function oriented({ store, root, level }: Tree, orientation: Orientation): Tree {
  const orient = memoized<Node>((node, nodeLevel, recurse) => {
    if (node === 0) {
      return 0;
    }
    if (nodeLevel === LEAF_LEVEL) {
      return store.leaf(orientedRows(store.rowsOf(node), orientation));
    }
    const quarters = store.quarters(0);
    mapQuarters(store.quarters(node), (part, east, south) => {
      const [x, y] = orientedPlace([east, south], orientation, [1, 1]);
      quarters[2 * y + x] = recurse(part);
    });
    return store.join(...quarters);
  });
  return Tree.of(store, orient(root, level), level);
}

function orientedRows(rows: Uint16Array, orientation: Orientation): Uint16Array {
  const result = new Uint16Array(rows.length);
  for (const [line, row] of rows.entries()) {
    const y = line % LEAF_SIDE;
    for (let cells = row; cells; cells &= cells - 1) {
      const [newX, newY] = orientedPlace([lowestBit(cells), y], orientation, LAST_IN_LEAF);
      result[line - y + newY]! |= 1 << newX;
    }
  }
  return result;
}

/** The leaf whose corner is at (left, top) in a node of four leaves. */
function leafWithin(store: Store, node: Node, left: number, top: number): Node {
  const [nw, ne, sw, se] = mapQuarters(store.quarters(node), (leaf) => store.rowsOf(leaf));
  const rows = nw.map((_, line) => {
    const isBelow = (line % LEAF_SIDE) + top >= LEAF_SIDE;
    const from = line + top - (isBelow ? LEAF_SIDE : 0);
    const [west, east] = isBelow ? [sw, se] : [nw, ne];
    return (west[from]! | (east[from]! << LEAF_SIDE)) >>> left;
  });
  return store.leaf(rows);
}
