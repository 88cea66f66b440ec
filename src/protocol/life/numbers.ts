const LONGEST_IN_FULL = 10n ** 12n;

/** Grouped digits, or `1.845e19` for a count too long to read at a glance. */
export function formatCount(count: bigint, grouped = withCommas): string {
  if (count < LONGEST_IN_FULL) {
    return grouped(count);
  }
  const digits = String(count);
  return `${digits.charAt(0)}.${digits.slice(1, 4)}e${digits.length - 1}`;
}

/** The first use of `toLocaleString` would hold up the extension host for some 30 ms. */
function withCommas(count: bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
