// The network's file, once unzipped: a list of whole numbers, seven bits a byte, lowest first.
// scripts/training/pack.ts writes it, and src/kernels/2048/network.ts says what a pattern is.
//
// Each pattern in turn is ABSENT, or a weight, or SPLIT and then a weight and 16 more, of which
// those that are ABSENT equal the first. A weight is its difference from the last, in steps.

export const PATTERNS = 4 << 20;
export const WEIGHTS_IN_A_SPLIT = 16;
/** In points of score. */
export const STEP = 64;

/** The chance network's file is just its weights, a signed byte each: 19 tables for each of 7 goals. */
export const CHANCE_WEIGHTS = (7 * 19) << 16;

export const ABSENT = 0;
export const SPLIT = 1;
const FIRST_DIFFERENCE = 2;

const DAMAGED = "The coach's weights are damaged. Installing Recess again restores them.";

export interface Network {
  memory: WebAssembly.Memory;
  weightsAddress(): number;
  /** Gives the number of the first of the pattern's 16 weights. */
  split(pattern: number): number;
}

/** Differences count 0, -1, 1, -2 and so on. */
export function codeOfDifference(steps: number): number {
  return FIRST_DIFFERENCE + (steps < 0 ? -2 * steps - 1 : 2 * steps);
}

function differenceOfCode(code: number): number {
  const count = code - FIRST_DIFFERENCE;
  return count % 2 === 0 ? count / 2 : -(count + 1) / 2;
}

export function loadWeights(network: Network, file: Uint8Array): void {
  const weights = new Float32Array(network.memory.buffer, network.weightsAddress());
  let at = 0;
  const readCode = (): number => {
    const byte = file[at++] ?? ABSENT;
    return byte < 0x80 ? byte : (byte & 0x7f) + 0x80 * readCode();
  };
  const readSplit = (first: number, usual: number): void => {
    for (let rank = 0, last = usual; rank < WEIGHTS_IN_A_SPLIT; rank++) {
      const code = readCode();
      if (code !== ABSENT) {
        last += STEP * differenceOfCode(code);
        weights[first + rank] = last;
      }
    }
  };

  let last = 0;
  for (let pattern = 0; pattern < PATTERNS; pattern++) {
    const code = readCode();
    if (code === ABSENT) {
      continue;
    }
    last += STEP * differenceOfCode(code === SPLIT ? readCode() : code);
    weights[pattern] = last;
    if (code === SPLIT) {
      readSplit(network.split(pattern), last);
    }
  }
  if (at !== file.length) {
    throw new Error(DAMAGED);
  }
}

export function loadChanceWeights(
  memory: WebAssembly.Memory,
  address: number,
  file: Uint8Array,
): void {
  if (file.length !== CHANCE_WEIGHTS) {
    throw new Error(DAMAGED);
  }
  new Uint8Array(memory.buffer, address).set(file);
}
