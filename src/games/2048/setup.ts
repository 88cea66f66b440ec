export const SMALLEST_SIZE = 3;
export const LARGEST_SIZE = 9;
export const SIZES = Array.from(
  { length: LARGEST_SIZE - SMALLEST_SIZE + 1 },
  (_, index) => SMALLEST_SIZE + index,
);
export const DEFAULT_SIZE = 4;
export const SMALLEST_TARGET = 8;

export interface Setup {
  size: number;
  target: number;
}

export const DEFAULT_SETUP: Setup = { size: DEFAULT_SIZE, target: defaultTarget(DEFAULT_SIZE) };

export type SetupProblem =
  { problem: 'size'; given: unknown } | { problem: 'target'; given: unknown; size: number };

export function defaultTarget(size: number): number {
  return size === 3 ? 256 : 2048;
}

/** Reached when every cell holds one step of the staircase 4, 4, 8, 16 and so on. */
export function largestTarget(size: number): number {
  return 2 ** (size * size + 1);
}

export function targetsFor(size: number): number[] {
  const targets: number[] = [];
  for (let target = SMALLEST_TARGET; target <= largestTarget(size); target *= 2) {
    targets.push(target);
  }
  return targets;
}

export function isSize(value: unknown): value is number {
  return SIZES.some((size) => size === value);
}

/** Checks values from outside. A missing target is the default for the size. */
export function checkSetup(size: unknown, target: unknown): Setup | SetupProblem {
  if (!isSize(size)) {
    return { problem: 'size', given: size };
  }
  const chosen = target ?? defaultTarget(size);
  if (typeof chosen !== 'number' || !targetsFor(size).includes(chosen)) {
    return { problem: 'target', given: target, size };
  }
  return { size, target: chosen };
}

export function isSameSetup(first: Setup, second: Setup): boolean {
  return first.size === second.size && first.target === second.target;
}
