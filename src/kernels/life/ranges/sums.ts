/**
 * Fills the table of sums. The row before `sums` must be zero. `weights` has a signed byte for each
 * state, or is 0 if only state 1 counts. Sums may wrap round, since only their differences matter.
 */
export function sumRows<Sum>(
  cells: usize,
  stride: usize,
  sums: usize,
  width: usize,
  height: usize,
  weights: usize,
): void {
  const size = sizeof<Sum>();
  for (let row: usize = 0; row < height * stride; row += stride) {
    let before = i32x4.splat(0);
    store<Sum>(sums + size * (row - 1), 0);
    for (let at = row; at < row + width; at += 16) {
      const values = weighed(cells + at, weights);
      before = sumEight<Sum>(
        i16x8.extend_low_i8x16_s(values),
        before,
        sums + size * at,
        size * stride,
      );
      before = sumEight<Sum>(
        i16x8.extend_high_i8x16_s(values),
        before,
        sums + size * (at + 8),
        size * stride,
      );
    }
  }
}

const translated = memory.data(16, 16);

function weighed(cells: usize, weights: usize): v128 {
  if (weights === 0) {
    return i8x16.neg(i8x16.eq(v128.load(cells), i8x16.splat(1)));
  }
  for (let at: usize = 0; at < 16; at++) {
    store<u8>(translated + at, load<u8>(weights + load<u8>(cells + at)));
  }
  return v128.load(translated);
}

/** `before` has the sum of the row so far in every lane, and so has the result. */
function sumEight<Sum>(values: v128, before: v128, target: usize, rowBytes: usize): v128 {
  // Shifts within each half give its running sums, and then the first half is added to the second.
  const pairs = i16x8.add(values, i64x2.shl(values, 16));
  const halves = i16x8.add(pairs, i64x2.shl(pairs, 32));
  const running = i16x8.add(
    halves,
    i8x16.swizzle(halves, i16x8(-1, -1, -1, -1, 0x706, 0x706, 0x706, 0x706)),
  );
  const all = i16x8.shuffle(running, running, 7, 7, 7, 7, 7, 7, 7, 7);
  if (sizeof<Sum>() === 2) {
    storeSums<Sum>(target, rowBytes, i16x8.add(before, running));
    return i16x8.add(before, all);
  }
  storeSums<Sum>(target, rowBytes, i32x4.add(before, i32x4.extend_low_i16x8_s(running)));
  storeSums<Sum>(target + 16, rowBytes, i32x4.add(before, i32x4.extend_high_i16x8_s(running)));
  return i32x4.add(before, i32x4.extend_low_i16x8_s(all));
}

function storeSums<Sum>(target: usize, rowBytes: usize, inRow: v128): void {
  v128.store(target, v128.add<Sum>(inRow, v128.load(target - rowBytes)));
}
