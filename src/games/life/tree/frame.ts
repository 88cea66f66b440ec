import { bitLength, larger, overlapOf, type Point, type Rectangle } from '../geometry';
import { boundsOf } from './measure';
import { LEAF_LEVEL, LEAF_SIDE, lowestBit, occupiedIn, stateIn } from './store';
import type { Tree } from './tree';
import { cornerOf, squareOf, walk } from './walk';

/** What to draw: samples of 2^scale cells a side, from the one that holds the cell (x, y). */
export interface Viewport extends Point {
  scale: number;
  columns: number;
  rows: number;
}

/** Its corner is exactly that of its first sample. */
export interface Frame extends Viewport {
  /** 8 where states are told apart, and 1 otherwise. A sample of several cells has the lowest state among them. */
  bitsPerSample: 1 | 8;
  /** Row after row, with no padding; the first of a byte's samples is its lowest bit. */
  samples: Uint8Array<ArrayBuffer>;
}

/** From afar, states are told apart only in a frame that is small enough to be sent often. */
const MOST_COLOURED_SAMPLES = 2 ** 18;

/** The frame may leave out parts of the viewport that are empty. */
export function drawView(tree: Tree, viewport: Viewport): Frame {
  const { scale, columns, rows } = viewport;
  const bounds =
    tree.store.planes > 1 && scale > 0 && scale < LEAF_LEVEL ? boundsOf(tree) : undefined;
  const size = { width: BigInt(columns << scale), height: BigInt(rows << scale) };
  const shown = bounds && overlapOf(bounds, { ...viewport, ...size });
  const smaller = shown && viewportOver(shown, scale, Math.max(columns, rows));
  return smaller && smaller.columns * smaller.rows <= MOST_COLOURED_SAMPLES
    ? drawFrame(tree, smaller, true)
    : drawFrame(tree, viewport);
}

export function drawFrame(
  tree: Tree,
  viewport: Viewport,
  tellsStates = viewport.scale === 0,
): Frame {
  const { store } = tree;
  const { scale, columns, rows } = viewport;
  const bitsPerSample = store.planes > 1 && tellsStates ? 8 : 1;
  const samples = new Uint8Array(Math.ceil((columns * rows * bitsPerSample) / 8));
  const corner = squareOf(viewport, scale);

  const plot = (x: number, y: number, state: number): void => {
    if (x >= 0 && y >= 0 && x < columns && y < rows) {
      const bit = (y * columns + x) * bitsPerSample;
      const before = samples[bit >> 3]!;
      samples[bit >> 3] =
        bitsPerSample === 1 ? before | (1 << (bit & 7)) : Math.min(before || state, state);
    }
  };

  if (scale >= LEAF_LEVEL) {
    walk(tree, { level: scale, corner, columns, rows }, (_, x, y) => plot(x, y, 1));
  } else {
    const perLeaf = LEAF_SIDE >> scale;
    const insetX = Number(BigInt.asUintN(LEAF_LEVEL - scale, corner.x));
    const insetY = Number(BigInt.asUintN(LEAF_LEVEL - scale, corner.y));
    const leaves = {
      level: LEAF_LEVEL,
      corner: squareOf(viewport, LEAF_LEVEL),
      columns: Math.ceil((insetX + columns) / perLeaf),
      rows: Math.ceil((insetY + rows) / perLeaf),
    };
    const leafRows = store.rowsOf(0);
    walk(tree, leaves, (leaf, leafX, leafY) => {
      store.rowsOf(leaf, leafRows);
      for (let y = 0; y < LEAF_SIDE; y++) {
        for (let cells = occupiedIn(leafRows, y); cells; cells &= cells - 1) {
          const x = lowestBit(cells);
          const state = bitsPerSample === 8 ? stateIn(leafRows, x, y) : 1;
          plot(
            leafX * perLeaf + (x >> scale) - insetX,
            leafY * perLeaf + (y >> scale) - insetY,
            state,
          );
        }
      }
    });
  }
  return { ...cornerOf(corner, scale), scale, columns, rows, bitsPerSample, samples };
}

/** A view of all of an area, at the first scale from `leastScale` that needs no more samples. */
export function viewportOver(area: Rectangle, leastScale: number, mostAcross: number): Viewport {
  const side = larger(area.width, area.height);
  const scale = Math.max(leastScale, bitLength((side - 1n) / BigInt(mostAcross)));
  // An area need not start where a sample does.
  const samples = (length: bigint): number =>
    Number((length - 1n) >> BigInt(scale)) + (scale > 0 ? 2 : 1);
  return { x: area.x, y: area.y, scale, columns: samples(area.width), rows: samples(area.height) };
}

export function stateAt(tree: Tree, cell: Point): number {
  return drawFrame(tree, { ...cell, scale: 0, columns: 1, rows: 1 }).samples[0]!;
}
