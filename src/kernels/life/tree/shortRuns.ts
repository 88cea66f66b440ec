// The fast path of RLE, for what nearly all of a large file is: dead and live runs that are
// shorter than a leaf. In a soup no branch can be predicted, so a table stands in for branches.
import { sketchCells } from './sketch';

const TEXT_BYTES = 65536;
const text = memory.data(TEXT_BYTES);

/** Four signed bytes for each character, at the offsets below. */
const table = memory.data(256 * 4, 4);
/** What the count is multiplied by: a digit extends it, a line break keeps it, a run ends it. */
const FACTOR: usize = 0;
/** What is then added to the count. */
const DIGIT: usize = 1;
/** Masks: all bits or none. */
const IS_RUN: usize = 2;
const IS_ALIVE: usize = 3;

const LEAF_SIDE = 16;

/** A reading takes no more characters than this, each of which passes less than a leaf. */
const LONGEST_READING = 4096;
/** The row that is being read, as 16 cells for each leaf. */
const row = memory.data(2 * (LONGEST_READING + 2), 4);

const enum Ascii {
  LineFeed = 10,
  CarriageReturn = 13,
  Dot = 46,
  Zero = 48,
  CapitalA = 65,
  SmallB = 98,
  SmallO = 111,
}

// A character that is left to the host makes the count too long, so that one test finds both.
for (let code = 0; code < 256; code++) {
  describe(code, 0, LEAF_SIDE, 0, 0);
}
for (let digit = 0; digit <= 9; digit++) {
  describe(Ascii.Zero + digit, 10, digit, 0, 0);
}
describe(Ascii.LineFeed, 1, 0, 0, 0);
describe(Ascii.CarriageReturn, 1, 0, 0, 0);
describe(Ascii.SmallB, 0, 0, -1, 0);
describe(Ascii.Dot, 0, 0, -1, 0);
describe(Ascii.SmallO, 0, 0, -1, -1);
describe(Ascii.CapitalA, 0, 0, -1, -1);

let cellsPassed = 0;
let countLeft = 0;

export function textAddress(): usize {
  return text;
}

export function textCapacity(): i32 {
  return TEXT_BYTES;
}

/** How far along the row the last reading came. */
export function runsLength(): i32 {
  return cellsPassed;
}

/** The digits that the last reading had read of a run that it did not finish. */
export function runsCount(): i32 {
  return countLeft;
}

/** Sketches runs from the cell (x, y), and gives the place of the first character that it left. */
export function readShortRuns(start: i32, end: i32, x: f64, y: f64, firstCount: i32): i32 {
  const stop = min(end, start + LONGEST_READING);
  const inset = i32(i64(x) & 15);
  // Bit n of `word` is the cell n places into the leaf that is being filled.
  let leaf = 0;
  let filled = inset;
  let word = 0;
  let count = firstCount;
  let at = start;

  for (; at < stop; at++) {
    const entry = table + 4 * <usize>load<u8>(text + at);
    const nextCount = count * load<i8>(entry, FACTOR) + load<i8>(entry, DIGIT);
    if (nextCount >= LEAF_SIDE) {
      break;
    }
    const length = (count + i32(count === 0)) & load<i8>(entry, IS_RUN);
    word |= (((1 << length) - 1) << filled) & load<i8>(entry, IS_ALIVE);
    store<u16>(row + 2 * leaf, word);
    filled += length;
    count = nextCount;
    // Moves on to the next leaf if this one is full.
    word >>= filled & LEAF_SIDE;
    leaf += filled >> 4;
    filled &= LEAF_SIDE - 1;
  }
  store<u16>(row + 2 * leaf, word);
  sketchRow(i64(x) >> 4, i64(y), leaf + 1);
  cellsPassed = leaf * LEAF_SIDE + filled - inset;
  countLeft = count;
  return at;
}

function sketchRow(firstLeafX: i64, y: i64, leaves: i32): void {
  for (let leaf = 0; leaf < leaves; leaf++) {
    const cells = load<u16>(row + 2 * leaf);
    if (cells !== 0) {
      sketchCells(firstLeafX + leaf, y, cells, 1);
    }
  }
}

function describe(code: i32, factor: i32, digit: i32, isRun: i32, isAlive: i32): void {
  const entry = table + 4 * code;
  store<i8>(entry, factor, FACTOR);
  store<i8>(entry, digit, DIGIT);
  store<i8>(entry, isRun, IS_RUN);
  store<i8>(entry, isAlive, IS_ALIVE);
}
