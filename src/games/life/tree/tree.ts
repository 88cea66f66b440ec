import { message, Refusal } from '../../messages';
import type { Point } from '../geometry';
import { DEEPEST_TREE } from '../limits';
import { LEAF_LEVEL, type Node, type Quarters, type Store } from './store';

/** As in macrocell files, squares line up with the point between cells (-1, 0) and (0, 1). */
export const CENTRE_Y = 1n;
const SMALLEST_LEVEL = LEAF_LEVEL + 1;

/** All the cells of a world at one moment. It never changes. */
export class Tree {
  private constructor(
    readonly store: Store,
    readonly root: Node,
    readonly level: number,
  ) {}

  static empty(store: Store): Tree {
    return new Tree(store, 0, SMALLEST_LEVEL);
  }

  /** Takes the smallest root that holds the cells, so that equal worlds have equal roots. */
  static of(store: Store, root: Node, level: number): Tree {
    if (root === 0) {
      return Tree.empty(store);
    }
    let tree = new Tree(store, root, level);
    for (let inner = tree.shrunk(); inner; inner = tree.shrunk()) {
      tree = inner;
    }
    if (tree.level > DEEPEST_TREE) {
      throw tooDeep();
    }
    return tree;
  }

  get corner(): Point {
    const half = 1n << BigInt(this.level - 1);
    return { x: -half, y: CENTRE_Y - half };
  }

  /** The root that these cells have in a tree of this level, which is at least their own. */
  rootAt(level: number): Node {
    const { store } = this;
    if (level === this.level) {
      return this.root;
    }
    let quarters = store.quarters(this.root);
    for (let reached = this.level; reached < level; reached++) {
      const [nw, ne, sw, se] = quarters;
      quarters = [
        store.join(0, 0, 0, nw),
        store.join(0, 0, ne, 0),
        store.join(0, sw, 0, 0),
        store.join(se, 0, 0, 0),
      ];
    }
    return store.join(...quarters);
  }

  private shrunk(): Tree | undefined {
    const { store, root, level } = this;
    if (level === SMALLEST_LEVEL) {
      return undefined;
    }
    const grandchildren = store.quarters(root).map((quarter) => store.quarters(quarter));
    // The grandchild that touches the centre lies opposite its parent's own place.
    const hasOuterCells = grandchildren.some((parts, place) =>
      parts.some((part, partPlace) => part !== 0 && partPlace !== 3 - place),
    );
    if (hasOuterCells) {
      return undefined;
    }
    const inner = grandchildren.map((parts, place) => parts[3 - place]) as Quarters;
    return new Tree(store, store.join(...inner), level - 1);
  }
}

export function tooDeep(): Refusal {
  return new Refusal(
    message('The pattern is too large: its tree has over {0} levels.', DEEPEST_TREE),
  );
}

export function mapQuarters<From, To>(
  [nw, ne, sw, se]: Quarters<From>,
  convert: (part: From, east: 0 | 1, south: 0 | 1) => To,
): Quarters<To> {
  return [convert(nw, 0, 0), convert(ne, 1, 0), convert(sw, 0, 1), convert(se, 1, 1)];
}
