import { LifeError, message } from '../errors';
import type { Point } from '../geometry';
import { MOST_LISTED_CELLS, MOST_LISTED_LEAVES, WIDEST_LISTING } from '../limits';
import { assemble, rowIn, type Sparse } from './assembly';
import { LEAF_LEVEL, LEAF_SIDE, type Node, type Store } from './store';
import { CENTRE_Y, type Tree } from './tree';
import { squareOf } from './walk';

/** Collects cells, given by their distance from a corner, and makes a tree of them. */
export class Canvas {
  /** Where each leaf's rows begin in `rows`. */
  private readonly starts: Sparse<number> = new Map();
  /** The row of `starts` that was used last. */
  private band = rowIn(this.starts, 0);
  private bandY = 0;
  private rows: Uint16Array;
  private used = 0;
  private cells = 0;
  /** The corner's place within its leaf. */
  readonly insetX: number;
  private readonly insetY: number;

  constructor(
    readonly store: Store,
    private readonly corner: Point,
  ) {
    this.rows = new Uint16Array(4 * LEAF_SIDE * store.planes);
    this.insetX = Number(BigInt.asUintN(LEAF_LEVEL, corner.x));
    this.insetY = Number(BigInt.asUintN(LEAF_LEVEL, corner.y - CENTRE_Y));
  }

  /** Runs may overlap only if they have the same state. */
  addRun(x: number, y: number, length: number, state: number): void {
    this.count(length);
    for (let done = 0; done < length; done += LEAF_SIDE) {
      this.addBits(x + done, y, (1 << Math.min(LEAF_SIDE, length - done)) - 1, state);
    }
  }

  /** Sets up to 16 cells at once: bit n stands for the cell at x + n. */
  addBits(x: number, y: number, bits: number, state: number): void {
    const leafX = Math.floor((x + this.insetX) / LEAF_SIDE);
    const placed = bits << (x + this.insetX - leafX * LEAF_SIDE);
    this.addToLeaf(leafX, y + this.insetY, placed & 0xffff, state);
    this.addToLeaf(leafX + 1, y + this.insetY, placed >>> LEAF_SIDE, state);
  }

  /** Brings to life the cells of `count` words of 16 in a row. `x` must be at a leaf's edge. */
  addWords(x: number, y: number, words: Uint16Array, count: number): void {
    const firstLeafX = (x + this.insetX) / LEAF_SIDE;
    for (let index = 0; index < count; index++) {
      this.addToLeaf(firstLeafX + index, y + this.insetY, words[index]!, 1);
    }
  }

  toTree(): Tree {
    const leaves: Sparse<Node> = new Map();
    for (const [y, starts] of this.starts) {
      const row = rowIn(leaves, y);
      starts.forEach((start, x) => row.set(x, this.store.leaf(this.rows, start)));
    }
    return assemble(this.store, leaves, squareOf(this.corner, LEAF_LEVEL));
  }

  private addToLeaf(leafX: number, y: number, bits: number, state: number): void {
    if (bits === 0) {
      return;
    }
    const leafY = Math.floor(y / LEAF_SIDE);
    if (leafY !== this.bandY) {
      this.bandY = leafY;
      this.band = rowIn(this.starts, leafY);
    }
    const start = this.band.get(leafX) ?? this.addLeaf(leafX, leafY);
    let line = start + (y - leafY * LEAF_SIDE);
    for (let planes = state; planes; planes >>= 1, line += LEAF_SIDE) {
      this.rows[line]! |= planes & 1 ? bits : 0;
    }
  }

  private addLeaf(leafX: number, leafY: number): number {
    if (Math.max(Math.abs(leafX), Math.abs(leafY)) > WIDEST_LISTING / LEAF_SIDE) {
      throw new LifeError(message('The pattern is too wide: cells may lie at most 2^50 apart.'));
    }
    if (this.used >= MOST_LISTED_LEAVES * LEAF_SIDE) {
      throw tooManyCells();
    }
    if (this.used === this.rows.length) {
      const larger = new Uint16Array(2 * this.rows.length);
      larger.set(this.rows);
      this.rows = larger;
    }
    const start = this.used;
    this.used += LEAF_SIDE * this.store.planes;
    this.band.set(leafX, start);
    return start;
  }

  private count(cells: number): void {
    this.cells += cells;
    if (this.cells > MOST_LISTED_CELLS) {
      throw tooManyCells();
    }
  }
}

export function tooManyCells(): LifeError {
  return new LifeError(
    message('The pattern has too many cells to list one by one. Macrocell (.mc) can hold it.'),
  );
}
