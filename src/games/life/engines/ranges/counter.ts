// Gives the ranges kernel a rule, and has it step the middle of a window of cells.
import type { RangesKernel } from '../../kernels';
import { fullCountOf, totalWeightOf } from '../../rules/families/ranges';
import type { ByCount, Interval, Rule } from '../../rules/rule';
import type { KernelMemory } from './memory';

/** Between looks at the clock, in cells times terms: about a millisecond. */
const WORK_A_PIECE = 4_000_000;
/** Summing a cell, and judging its count, cost about as much as this many terms. */
const OTHER_WORK = 12;
const VECTOR = 16;
const PAIR_BYTES = 8;

type Counts = [birth: readonly Interval[], survival: readonly Interval[]];

export interface Job {
  /** Of the cells to step. The window has a margin of the range around them. */
  width: number;
  height: number;
  /** Where the first of them goes, and how far apart their rows are there. */
  target: number;
  targetStride: number;
  /** On a triangular lattice: the first of them is upside down. */
  isFlipped: boolean;
}

export class Counter {
  readonly window: number;
  readonly windowStride: number;
  private readonly range: number;
  private readonly sumBytes: number;
  private readonly terms: number;
  /** By parity. */
  private readonly countAddresses: [number, number, number][];

  /** `side` is that of the largest job. */
  constructor(
    private readonly kernel: RangesKernel,
    memory: KernelMemory,
    private readonly rule: Rule,
    method: ByCount,
    side: number,
  ) {
    const windowSide = side + 2 * method.range;
    this.range = method.range;
    this.windowStride = VECTOR * (Math.ceil(windowSide / VECTOR) + 2);
    this.window = memory.allocate(this.windowStride * windowSide);
    const largest = largestCountOf(method);
    this.sumBytes = largest < 2 ** 15 ? 2 : 4;
    // A row of zeros lies before the sums, and a zero before each row.
    const rowBytes = this.sumBytes * this.windowStride;
    const sums = memory.allocate(rowBytes * (windowSide + 1)) + rowBytes + VECTOR;
    const isPlain = method.stateWeights.every((weight, state) => weight === Number(state === 1));
    const weights = isPlain ? 0 : memory.storeBytes(method.stateWeights);
    kernel.setWindow(this.window, sums, this.windowStride, weights, this.sumBytes === 4);

    const upright = this.termsOf(method, 1);
    const flipped = rule.lattice === 'triangular' ? this.termsOf(method, -1) : [];
    this.terms = (upright.length + flipped.length) / 2;
    kernel.setTerms(...storeLists(memory, upright, flipped));
    const endsOf = (intervals: readonly Interval[]): number[] =>
      intervals
        .map(([least, most]) => [Math.max(least, -largest), Math.min(most, largest)])
        .filter(([least, most]) => least! <= most!)
        .flat();
    this.countAddresses = heldCounts(method, rule.background).map(([birth, survival]) =>
      storeLists(memory, endsOf(birth), endsOf(survival)),
    );
  }

  setParity(parity: number): void {
    this.kernel.setCounts(...this.countAddresses[parity]!, this.rule.states);
  }

  /** The window must have been filled. It yields wherever it may be interrupted. */
  *step({ width, height, target, targetStride, isFlipped }: Job): Generator<void> {
    const { kernel, range, windowStride } = this;
    // An even number, so that each piece begins the same way up.
    const rowsAPiece = 2 * Math.ceil(WORK_A_PIECE / (2 * width * (this.terms + OTHER_WORK)));
    kernel.sumWindow(width + 2 * range, height + 2 * range);
    for (let y = 0; y < height; y += rowsAPiece) {
      const place = (y + range) * windowStride + range;
      const rows = Math.min(rowsAPiece, height - y);
      kernel.stepRows(place, width, rows, target + y * targetStride, targetStride, isFlipped);
      yield;
    }
  }

  /** Offsets and factors in turn. A sum matters only where the weights have a corner. */
  private termsOf({ range, weightAt }: ByCount, downwards: 1 | -1): number[] {
    const rowAt = (y: number): Int32Array => {
      const row = new Int32Array(2 * range + 3);
      for (let x = -range; x <= range && Math.abs(y) <= range; x++) {
        row[x + range + 1] = weightAt(x, downwards * y);
      }
      return row;
    };
    const terms: number[] = [];
    let below = rowAt(-range - 1);
    for (let y = -range - 1; y <= range; y++) {
      const own = below;
      below = rowAt(y + 1);
      for (let at = 0; at < own.length - 1; at++) {
        const factor = own[at]! - own[at + 1]! - below[at]! + below[at + 1]!;
        if (factor !== 0) {
          terms.push((y * this.windowStride + at - range - 1) * this.sumBytes, factor);
        }
      }
    }
    return terms;
  }
}

/** No count lies further from 0. */
function largestCountOf({ range, weightAt, stateWeights }: ByCount): number {
  const weights = totalWeightOf({ range, weightAt: (x, y) => Math.abs(weightAt(x, y)) });
  return weights * Math.max(...stateWeights.map(Math.abs));
}

/** Puts two lists of pairs one after the other. Gives where each begins, and where the second ends. */
function storeLists(
  memory: KernelMemory,
  first: number[],
  second: number[],
): [number, number, number] {
  const start = memory.storeNumbers(first.concat(second));
  const middle = start + (first.length / 2) * PAIR_BYTES;
  return [start, middle, middle + (second.length / 2) * PAIR_BYTES];
}

/** For even and for odd generations, as the world is held. */
function heldCounts(method: ByCount, background: Rule['background']): [Counts, Counts] {
  const { birth, survival } = method;
  if (background === 'dead') {
    return [
      [birth, survival],
      [birth, survival],
    ];
  }
  const full = fullCountOf(method);
  const fromInverted = (intervals: readonly Interval[]): Interval[] =>
    intervals.map(([least, most]): Interval => [full - most, full - least]).reverse();
  const odd: Counts = [fromInverted(survival), fromInverted(birth)];
  const toInverted = ([born, survives]: Counts): Counts => [gapsIn(born), gapsIn(survives)];
  return background === 'alive'
    ? [toInverted(odd), toInverted(odd)]
    : [toInverted([birth, survival]), odd];
}

/** Of intervals in order. */
function gapsIn(intervals: readonly Interval[]): Interval[] {
  const starts = [-Infinity, ...intervals.map(([, most]) => most + 1)];
  return starts.map((start, at) => [start, (intervals[at]?.[0] ?? Infinity) - 1]);
}
