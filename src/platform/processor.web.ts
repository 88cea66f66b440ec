/** A browser does not tell. */
export function readProcessor(): undefined {
  return undefined;
}
