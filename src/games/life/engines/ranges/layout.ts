// Where the tiles of the ranges engine lie. Places are counted in cells from its origin, which on a
// bounded grid is the grid's corner.
import type { Grid } from '../../rules/grid';

/** Right and bottom are the first column and row past it. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The part of a stretch of columns, or rows, that lies in one tile or past a hard edge. */
export interface Piece {
  /** The tile's column or row. Nothing past an edge. */
  tile: number | undefined;
  /** Where it begins in the tile, and in the stretch. */
  inset: number;
  offset: number;
  length: number;
}

/** Columns and rows of tiles stay below this, so that a pair of them is one exact number. */
const KEY_SPAN = 2 ** 26;

export function keyOf(column: number, row: number): number {
  return column * KEY_SPAN + row;
}

export function spanning(first: Box, second: Box): Box {
  return {
    left: Math.min(first.left, second.left),
    top: Math.min(first.top, second.top),
    right: Math.max(first.right, second.right),
    bottom: Math.max(first.bottom, second.bottom),
  };
}

export class Layout {
  constructor(
    readonly side: number,
    private readonly grid: Grid,
  ) {}

  columns(start: number, end: number): Piece[] {
    return this.pieces(start, end, this.grid.width);
  }

  rows(start: number, end: number): Piece[] {
    return this.pieces(start, end, this.grid.height);
  }

  private pieces(start: number, end: number, gridSide: number): Piece[] {
    const pieces: Piece[] = [];
    for (let at = start; at < end;) {
      const copy = gridSide > 0 ? Math.floor(at / gridSide) : 0;
      const place = at - copy * gridSide;
      const tile = Math.floor(place / this.side);
      const inset = place - tile * this.side;
      const length = Math.min(
        end - at,
        this.side - inset,
        gridSide > 0 ? gridSide - place : Infinity,
      );
      const isPastEdge = copy !== 0 && this.grid.topology === 'plane';
      pieces.push({ tile: isPastEdge ? undefined : tile, inset, offset: at - start, length });
      at += length;
    }
    return pieces;
  }
}
