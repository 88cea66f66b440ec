// The fast path of RLE, for what nearly all of a large file is: runs of `b` and `o` that are
// shorter than a leaf. In a soup no branch can be predicted, so tables stand in for branches.
import type { Canvas } from '../tree/canvas';
import { LEAF_SIDE } from '../tree/store';

export interface Cursor {
  x: number;
  y: number;
  /** The digits read since the last run. */
  count: number;
}

/** For each byte, the value of the first entry that matches it, or 0. */
function tableOf(...entries: [characters: RegExp, value: number][]): Int8Array {
  const valueOf = (character: string): number =>
    entries.find(([characters]) => characters.test(character))?.[1] ?? 0;
  return Int8Array.from({ length: 256 }, (_, code) => valueOf(String.fromCharCode(code)));
}

const MOST_WORDS = 1024;

const TABLES = {
  /** A digit extends the count, a line break keeps it, a run uses it up; -1 is for all else. */
  factors: tableOf([/\d/, 10], [/[\r\n]/, 1], [/[bo]/, 0], [/[^]/, -1]),
  digits: Int8Array.from({ length: 256 }, (_, code) => Number(String.fromCharCode(code)) || 0),
  /** Masks: all bits or none. */
  isRun: tableOf([/[bo]/, -1]),
  isAlive: tableOf([/o/, -1]),
  words: new Uint16Array(MOST_WORDS + 1),
};

/** Reads from `start` for as long as it can, and gives the place of the first character it left. */
export function readShortRuns(
  text: Uint8Array,
  start: number,
  cursor: Cursor,
  canvas: Canvas,
): number {
  if (cursor.count >= LEAF_SIDE) {
    return start;
  }
  const { factors, digits, isRun, isAlive, words } = TABLES;
  // Words line up with leaves. Bit n of `word` is the cell n places into the word being filled.
  let filled = ((cursor.x + canvas.insetX) % LEAF_SIDE) | 0;
  const firstX = cursor.x - filled;
  let count = cursor.count | 0;
  let word = 0;
  let wordCount = 0;
  let at = start;

  for (; at < text.length && wordCount < MOST_WORDS; at++) {
    const code = text[at]!;
    const factor = factors[code]!;
    const nextCount = factor < 0 ? LEAF_SIDE : count * factor + digits[code]!;
    if (nextCount >= LEAF_SIDE) {
      break;
    }
    // `count - 1` is negative for a missing count, whose sign bit then makes the length 1.
    const length = (count + ((count - 1) >>> 31)) & isRun[code]!;
    word |= (((1 << length) - 1) << filled) & isAlive[code]!;
    filled += length;
    count = nextCount;

    const finishedBits = filled & LEAF_SIDE;
    words[wordCount] = word;
    wordCount += finishedBits >> 4;
    word >>= finishedBits;
    filled -= finishedBits;
  }

  words[wordCount] = word;
  canvas.addWords(firstX, cursor.y, words, wordCount + 1);
  cursor.x = firstX + wordCount * LEAF_SIDE + filled;
  cursor.count = count;
  return at;
}
