import { median } from '../../scripts/bench/common';

/** The median, with the range. */
export function spreadOf(values: number[], digits = 0) {
  const [middle, lowest, highest] = [median(values), Math.min(...values), Math.max(...values)].map(
    (value) => value.toFixed(digits),
  );
  return `${middle} (${lowest} to ${highest})`;
}
