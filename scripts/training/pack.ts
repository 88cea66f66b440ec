import { constants, gzipSync } from 'node:zlib';
import {
  ABSENT,
  codeOfDifference,
  PATTERNS,
  SPLIT,
  STEP,
  WEIGHTS_IN_A_SPLIT,
} from '../../src/games/2048/coach/weights';
import type { Trained } from './selfPlay';

const SMALLEST_USE_FOR_FINE_STEPS = 2 ** 22;
const COARSEST_STRIDE = 32;

/** The most exact file that is small enough. Seldom used weights are the first to be rounded off. */
export function packWeights(trained: Trained, mostBytes: number): Uint8Array {
  for (let use = SMALLEST_USE_FOR_FINE_STEPS; ; use *= 1.25) {
    // The bytes are noise but for runs of zeros, so a search for other repeats only does harm.
    const file = gzipSync(encode(trained, use), { strategy: constants.Z_RLE, memLevel: 6 });
    if (file.length <= mostBytes) {
      return file;
    }
  }
}

function encode({ weights, uses, splitPatterns }: Trained, useForFineSteps: number): Uint8Array {
  const bytes: number[] = [];
  const write = (code: number): void => {
    bytes.push(code < 0x80 ? code : 0x80 | (code & 0x7f));
    if (code >= 0x80) {
      write(code >> 7);
    }
  };
  /** Gives the weight as it will be read. An error's harm grows with its square, and with use. */
  const writeWeight = (weight: number, use: number, last: number): number => {
    const stride = Math.min(
      COARSEST_STRIDE,
      2 ** Math.max(0, Math.floor(Math.log2(useForFineSteps / use) / 2)),
    );
    const steps = stride * Math.round((weight - last) / (stride * STEP));
    write(codeOfDifference(steps));
    return last + steps * STEP;
  };
  const firstOfSplit = new Map(
    splitPatterns.map((pattern, at) => [pattern, PATTERNS + WEIGHTS_IN_A_SPLIT * at]),
  );

  let last = 0;
  for (let pattern = 0; pattern < PATTERNS; pattern++) {
    const first = firstOfSplit.get(pattern);
    const weight = weights[pattern]!;
    if (
      first === undefined &&
      Math.abs(weight) < (STEP * COARSEST_STRIDE) / 4 &&
      uses[pattern]! < useForFineSteps / COARSEST_STRIDE ** 2
    ) {
      write(ABSENT);
    } else if (first === undefined) {
      last = writeWeight(weight, uses[pattern]!, last);
    } else {
      write(SPLIT);
      last = writeWeight(weight, 0, last);
      for (let at = first, inner = last; at < first + WEIGHTS_IN_A_SPLIT; at++) {
        if (uses[at] === 0) {
          write(ABSENT);
        } else {
          inner = writeWeight(weights[at]!, uses[at]!, inner);
        }
      }
    }
  }
  return Uint8Array.from(bytes);
}
