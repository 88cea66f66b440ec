import { message, Refusal } from '../../messages';
import type { Cell, Point } from '../geometry';
import { MOST_LISTED_CELLS, MOST_LISTED_LEAVES, WIDEST_LISTING } from '../limits';
import { finishSketch, moved } from './sketch';
import { LEAF_SIDE, type Store } from './store';
import { CENTRE_Y, type Tree } from './tree';

/**
 * Cells are sketched at the corner's lowest bits, where every place fits a float exactly, and the
 * finished tree is moved the rest of the way.
 */
const NEAR_LEVEL = 52;

/** Where an RLE body has got to. */
export interface Cursor {
  x: number;
  y: number;
  /** The digits read since the last run. */
  count: number;
}

/** Collects cells, given by their distance from a corner, and makes a tree. One at a time a store. */
export class Canvas {
  private readonly nearX: number;
  private readonly nearY: number;
  private readonly far: Point;
  private cells = 0;

  constructor(
    readonly store: Store,
    corner: Point,
  ) {
    [this.nearX, this.nearY] = [near(corner.x), near(corner.y - CENTRE_Y)];
    this.far = { x: far(corner.x), y: far(corner.y - CENTRE_Y) };
    store.startSketch();
  }

  /** Runs may overlap only if they have the same state. */
  addRun(x: number, y: number, length: number, state: number): void {
    this.cells += length;
    if (this.cells > MOST_LISTED_CELLS) {
      throw tooManyCells();
    }
    for (let done = 0; done < length; done += LEAF_SIDE) {
      this.addBits(x + done, y, (1 << Math.min(LEAF_SIDE, length - done)) - 1, state);
    }
  }

  /** Sets up to 16 cells at once: bit n stands for the cell at x + n. */
  addBits(x: number, y: number, bits: number, state: number): void {
    if (bits !== 0) {
      this.checkLimits(x, y);
      this.store.kernel.sketchBits(this.nearX + x, this.nearY + y, bits, state);
    }
  }

  /** Reads what it can of the store's text from `start`, and gives the place where it stopped. */
  addShortRuns(start: number, end: number, cursor: Cursor): number {
    const { kernel } = this.store;
    const { x, y, count } = cursor;
    if (count >= LEAF_SIDE) {
      return start;
    }
    this.checkLimits(x, y);
    const stoppedAt = kernel.readShortRuns(start, end, this.nearX + x, this.nearY + y, count);
    cursor.x += kernel.runsLength();
    cursor.count = kernel.runsCount();
    return stoppedAt;
  }

  toTree(): Tree {
    return moved(finishSketch(this.store), NEAR_LEVEL, this.far);
  }

  private checkLimits(x: number, y: number): void {
    if (Math.max(Math.abs(x), Math.abs(y)) > WIDEST_LISTING) {
      throw new Refusal(message('The pattern is too wide: cells may lie at most 2^50 apart.'));
    }
    if (this.store.kernel.sketchedLeaves() * this.store.planes > MOST_LISTED_LEAVES) {
      throw tooManyCells();
    }
  }
}

export function treeOfCells(store: Store, cells: Cell[]): Tree {
  const canvas = new Canvas(store, { x: 0n, y: 0n });
  cells.forEach(([x, y]) => canvas.addRun(x, y, 1, 1));
  return canvas.toTree();
}

export function tooManyCells(): Refusal {
  return new Refusal(
    message('The pattern has too many cells to list one by one. Macrocell (.mc) can hold it.'),
  );
}

function near(place: bigint): number {
  return Number(BigInt.asIntN(NEAR_LEVEL, place));
}

function far(place: bigint): bigint {
  return (place - BigInt(near(place))) >> BigInt(NEAR_LEVEL);
}
