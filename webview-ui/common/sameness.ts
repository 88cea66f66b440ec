/** Whether two pieces of plain data, made in the same way, say the same. */
export function isSame(first: unknown, second: unknown): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}
