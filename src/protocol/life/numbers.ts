import { withCommas } from '../../games/messages';

const LONGEST_IN_FULL = 10n ** 12n;

/** Grouped digits, or `1.845e19` for a count too long to read at a glance. */
export function formatCount(
  count: bigint,
  grouped: (count: bigint) => string = withCommas,
): string {
  if (count < LONGEST_IN_FULL) {
    return grouped(count);
  }
  const digits = String(count);
  return `${digits.charAt(0)}.${digits.slice(1, 4)}e${digits.length - 1}`;
}
