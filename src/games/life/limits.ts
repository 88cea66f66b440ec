// Each is far above real use. docs/life-formats.md and docs/life-rules.md list them.
import { message, Refusal } from '../messages';

export const MEGABYTE = 2 ** 20;
export const DEFAULT_MEMORY_LIMIT = 512 * MEGABYTE;

/** A running world stops once its save is this share of the memory limit: a save is copied several times. */
export const LARGEST_SAVE_SHARE = 1 / 14;

export const LARGEST_FILE = 128 * MEGABYTE;
export const LARGEST_UNPACKED_FILE = 256 * MEGABYTE;

/** Also of the words on one line. The body of a large RLE file counts as one line. */
export const MOST_LINES = 5_000_000;
export const LONGEST_APGCODE = 100_000;
export const LONGEST_LIVE_RUN = 10_000_000;
/** For formats that list cells one by one. Macrocell has no such limit. */
export const MOST_LISTED_CELLS = 200_000_000;
/** The 16×16 squares that listed cells may touch, counted once for each plane. */
export const MOST_LISTED_LEAVES = 2_000_000;
/** How far listed cells may lie from the pattern's corner. */
export const WIDEST_LISTING = 2 ** 50;
export const LARGEST_PLAINTEXT_AREA = 16_000_000;

export const DEEPEST_TREE = 1024;
/** Of a generation or a coordinate. What light covers in that time still fits the deepest tree. */
export const MOST_DIGITS = 300;

export const LARGEST_FILL = 4096 * 4096;

export const LONGEST_GRID_SIDE = 100_000_000;
export const MOST_STATES = 256;
/** In characters. A weighted neighbourhood is written out cell by cell. */
export const LONGEST_RULE = 10_000;
const LARGEST_RULE_FILE = 16 * MEGABYTE;
/** Counted once for each symmetry but `permute`, in a table of up to 32 states. More states allow fewer. */
export const MOST_TRANSITIONS = 500_000;

export function checkRuleFileSize(name: string, bytes: number): void {
  if (bytes > LARGEST_RULE_FILE) {
    throw new Refusal(
      message(
        'The rule {0} is too large: the limit is {1} MB.',
        name,
        LARGEST_RULE_FILE / MEGABYTE,
      ),
    );
  }
}

export function checkFileSize(bytes: number): void {
  if (bytes > LARGEST_FILE) {
    throw new Refusal(
      message('The file is too large: the limit is {0} MB.', LARGEST_FILE / MEGABYTE),
    );
  }
}
