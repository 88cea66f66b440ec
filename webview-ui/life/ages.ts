// How long each cell has been alive, or dead, worked out from the frames that the page has seen.
import type { Frame } from '../../src/games/life/tree/frame';

// A shade is 0 for nothing, up to FRESH_TRAIL for a cell that has died, and from NEWBORN on for a live one.
export const FRESH_TRAIL = 31;
export const NEWBORN = 32;
/** That of a cell whose past is not known. */
export const GROWN = NEWBORN + 6;
export const OLDEST = 95;

/** At a high speed, a trail still lasts a few frames. */
const MOST_GENERATIONS_A_FRAME = 4;
/** In generations. After a longer step, a trail would show an old picture and not a path. */
const LONGEST_STEP_WITH_TRAILS = 128;

export class Ages {
  /** One for each sample of the last frame, and some more to make up a multiple of eight. */
  shades = new Uint8Array();
  private last: { frame: Frame; generation: bigint } | undefined;

  forget(): void {
    this.last = undefined;
  }

  /** For a frame of one bit a sample. */
  take(frame: Frame, generation: bigint): void {
    const { last } = this;
    const follows = last?.frame.scale === frame.scale && generation >= last.generation;
    const passed = follows ? Number(generation - last.generation) : 0;
    if (!follows || !coversTheSame(frame, last.frame)) {
      this.shades = movedShades(frame, follows ? last.frame : undefined, this.shades);
    }
    this.last = { frame, generation };

    const { shades } = this;
    const { samples } = frame;
    const inFours = new Uint32Array(shades.buffer);
    const next = nextShades(passed);
    for (let at = 0; at < samples.length; at++) {
      const byte = samples[at]!;
      // Most of a world is empty, and has been for long.
      if (byte !== 0 || inFours[2 * at] !== 0 || inFours[2 * at + 1] !== 0) {
        for (let bit = 0, place = 8 * at; bit < 8; bit++, place++) {
          shades[place] = next[2 * shades[place]! + ((byte >> bit) & 1)]!;
        }
      }
    }
  }
}

/** By twice a shade, plus 1 if the cell is now alive. When no time has passed, a change is an edit. */
function nextShades(passed: number): Uint8Array {
  const ageing = Math.min(MOST_GENERATIONS_A_FRAME, passed);
  return new Uint8Array(2 * (OLDEST + 1)).map((_, at) => {
    const [shade, isAlive] = [at >> 1, at % 2 === 1];
    if (isAlive) {
      const first = passed > 0 ? NEWBORN : GROWN;
      return shade >= NEWBORN ? Math.min(OLDEST, shade + ageing) : first;
    }
    if (passed > LONGEST_STEP_WITH_TRAILS) {
      return 0;
    }
    return shade >= NEWBORN ? Math.sign(passed) * FRESH_TRAIL : Math.max(0, shade - ageing);
  });
}

function coversTheSame(first: Frame, second: Frame): boolean {
  return (
    first.x === second.x &&
    first.y === second.y &&
    first.columns === second.columns &&
    first.rows === second.rows
  );
}

/** The shades of an earlier frame, where it overlaps this one. */
function movedShades(
  frame: Frame,
  earlier: Frame | undefined,
  shades: Uint8Array,
): Uint8Array<ArrayBuffer> {
  const moved = new Uint8Array(8 * frame.samples.length);
  if (earlier) {
    const left = Number((earlier.x - frame.x) >> BigInt(frame.scale));
    const top = Number((earlier.y - frame.y) >> BigInt(frame.scale));
    const [start, end] = [Math.max(0, left), Math.min(frame.columns, left + earlier.columns)];
    for (
      let y = Math.max(0, top);
      start < end && y < Math.min(frame.rows, top + earlier.rows);
      y++
    ) {
      const from = (y - top) * earlier.columns + start - left;
      moved.set(shades.subarray(from, from + end - start), y * frame.columns + start);
    }
  }
  return moved;
}
