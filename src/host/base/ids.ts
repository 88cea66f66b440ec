/** Twelve hexadecimal digits unless told otherwise: safe in a file name on any system. */
export function randomId(bytes = 6): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, '0')).join('');
}

export function randomSeed(): number {
  return Number.parseInt(randomId(), 16);
}
