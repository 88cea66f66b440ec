// A block is a square of cells that is stepped in place: 32×32 for HashLife, 64×64 for tiles.
//
// Bit x of a row is column x. Rows are dealt out so that the rows next to those of vector i are
// in vectors i - 1 and i + 1, and only the two ends need care:
//
//   small  vector i holds rows i, i + 8, i + 16 and i + 24
//   large  vector i holds rows i and 63 - i. It is folded, with its lower half upside down, so that
//          the top and bottom rims share vectors that a step can skip.
//
// Whatever wraps or leaks between lanes spoils one more ring of the block's rim each generation.
// Callers keep only the middle.

export const VECTOR: usize = 16;
export const SMALL_BLOCK: usize = 8 * VECTOR;
export const LARGE_BLOCK: usize = 32 * VECTOR;
export const MOST_PLANES = 8;

/** Where a large block keeps one of its 64 rows. */
export function rowAddress(block: usize, row: i32): usize {
  return row < 32 ? block + <usize>row * VECTOR : block + <usize>(63 - row) * VECTOR + 8;
}

export function rowIn(block: usize, bytes: usize, row: i32): usize {
  return bytes === SMALL_BLOCK
    ? block + (row & 7) * VECTOR + 4 * (row >> 3)
    : rowAddress(block, row);
}

/** The rows before those of the first vector. For a large block any will do. */
export function aboveFirst(block: usize, bytes: usize): v128 {
  const last = v128.load(block + bytes - VECTOR);
  return i32x4.shuffle(last, last, 3, 0, 1, 2);
}

/** The rows after those of the last vector. */
export function belowLast(block: usize, bytes: usize): v128 {
  const first = v128.load(block);
  const last = v128.load(block + bytes - VECTOR);
  return bytes === SMALL_BLOCK
    ? i32x4.shuffle(first, first, 1, 2, 3, 0)
    : i64x2.shuffle(last, last, 1, 0);
}

/** Each cell's neighbour to the west. */
export function west(cells: v128): v128 {
  return i64x2.shl(cells, 1);
}

export function east(cells: v128): v128 {
  return i64x2.shr_u(cells, 1);
}

export function and(first: v128, second: v128): v128 {
  return v128.and(first, second);
}

export function or(first: v128, second: v128): v128 {
  return v128.or(first, second);
}

export function xor(first: v128, second: v128): v128 {
  return v128.xor(first, second);
}

export function without(cells: v128, removed: v128): v128 {
  return v128.andnot(cells, removed);
}
