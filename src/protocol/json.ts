import stableStringify from 'fast-json-stable-stringify';

export function toBytes(value: unknown): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(value));
}

/** Gives nothing for bytes that are not JSON. */
export function fromBytes(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}

/** Whatever the order of their keys. */
export function isSameJson(first: unknown, second: unknown): boolean {
  return stableStringify(first) === stableStringify(second);
}
