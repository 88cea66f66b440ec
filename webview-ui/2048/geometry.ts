// Where things lie on a board, in shares of its side. It is worked out here, and not in CSS, because
// tiles that are placed and animated through custom properties are slow to style.

/** Of the side divided by the size. */
const GAP = 0.075;

interface Measures {
  gap: number;
  tile: number;
  pitch: number;
}

export function measuresOf(size: number): Measures {
  const gap = GAP / size;
  const pitch = (1 - gap) / size;
  return { gap, tile: pitch - gap, pitch };
}

/** A share of the board's side, as a CSS length. */
export function ofSide(share: number): string {
  return `${share * 100}cqmin`;
}

/** The style that lays an element over a cell. */
export function overCell(cell: number, size: number): Record<string, string> {
  const { gap, tile, pitch } = measuresOf(size);
  return {
    left: ofSide(gap + (cell % size) * pitch),
    top: ofSide(gap + Math.floor(cell / size) * pitch),
    width: ofSide(tile),
    height: ofSide(tile),
  };
}

/** The transform that shows a tile of one cell at another. */
export function shiftBetween(cell: number, other: number, size: number): string {
  const { tile, pitch } = measuresOf(size);
  const percent = (cells: number): string => `${((cells * pitch) / tile) * 100}%`;
  const columns = (other % size) - (cell % size);
  const rows = Math.floor(other / size) - Math.floor(cell / size);
  return `translate(${percent(columns)}, ${percent(rows)})`;
}
