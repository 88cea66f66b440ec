/** Five numbers of 32 bits: the cells that are not empty, and their left, top, right and bottom. */
const result = memory.data(5 * 4, 4);

export function measured(): usize {
  return result;
}

/** Measures a box in a square tile. Right and bottom are the first column and row past the cells. */
export function measure(tile: usize, side: i32, fromX: i32, fromY: i32, toX: i32, toY: i32): void {
  let population = 0;
  let left = side;
  let top = side;
  let right = 0;
  let bottom = 0;
  for (let x = fromX & ~15; x < toX; x += 16) {
    let columns = 0;
    for (let y = fromY; y < toY; y++) {
      const occupied = i8x16.bitmask(i8x16.ne(v128.load(tile + y * side + x), i8x16.splat(0)));
      population += popcnt(occupied);
      columns |= occupied;
      top = min(top, select(y, side, occupied));
      bottom = max(bottom, select(y + 1, 0, occupied));
    }
    if (columns) {
      left = min(left, x + ctz(columns));
      right = x + 32 - clz(columns);
    }
  }
  store<i32>(result, population);
  store<i32>(result, left, 4);
  store<i32>(result, top, 8);
  store<i32>(result, right, 12);
  store<i32>(result, bottom, 16);
}
