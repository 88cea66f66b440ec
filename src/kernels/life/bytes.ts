// Between planes of bits and a byte for each cell, 16 cells at a time.

/** Bytes that have all bits set where `cells` has its bit set, and none elsewhere. */
export function spread(cells: u32): v128 {
  const pair = i16x8.splat(i16(cells));
  const halves = i8x16.shuffle(pair, pair, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1);
  const ownBits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128);
  return i8x16.eq(v128.and(halves, ownBits), ownBits);
}

/** The states that one plane's cells stand for. */
export function statesOf(cells: u32, plane: u32): v128 {
  return v128.and(spread(cells), i8x16.splat(i8(u32(1) << plane)));
}

export function planeOf(states: v128, plane: u32): u32 {
  return i8x16.bitmask(i16x8.shl(states, 7 - plane));
}
