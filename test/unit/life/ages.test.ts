import assert from 'node:assert/strict';
import { Ages, FRESH_TRAIL, GROWN, NEWBORN, OLDEST } from '../../../webview-ui/life/ages';

/** One row of eight cells, whose first is the lowest bit. */
const frameOf = (cells: number, x = 0n) => ({
  x,
  y: 0n,
  scale: 0,
  columns: 8,
  rows: 1,
  samples: Uint8Array.of(cells),
});

describe("the ages of Life's cells", () => {
  function shadesAfter(...frames) {
    const ages = new Ages();
    frames.forEach(([cells, generation, x]) => ages.take(frameOf(cells, x), BigInt(generation)));
    return [...ages.shades.subarray(0, 3)];
  }

  it('tell a cell that has died, one that lives on and one that is born', () => {
    assert.deepEqual(shadesAfter([0b011, 0], [0b110, 1]), [FRESH_TRAIL, GROWN + 1, NEWBORN]);
  });

  it('let a trail fade, and a cell grow old', () => {
    const later = Array.from({ length: 99 }, (_, at) => [0b10, at + 1]);
    assert.deepEqual(shadesAfter([0b11, 0], ...later), [0, OLDEST, 0]);
  });

  it('leave no trail of an erased cell, across a jump, or of a future that was gone back from', () => {
    assert.deepEqual(shadesAfter([0b11, 0], [0b10, 1], [0b100, 5000]), [0, 0, NEWBORN]);
    assert.deepEqual(shadesAfter([0b11, 5], [0b10, 5]), [0, GROWN, 0]);
    assert.deepEqual(shadesAfter([0b11, 5], [0b10, 6], [0b10, 0]), [0, GROWN, 0]);
  });

  it('stay with their cells when the view pans', () => {
    assert.deepEqual(shadesAfter([0b1, 0], [0b10, 1], [0b100, 1, -1n]), [0, FRESH_TRAIL, NEWBORN]);
  });
});
