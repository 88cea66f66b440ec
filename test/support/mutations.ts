import fc from 'fast-check';
import assert from 'node:assert/strict';
import { Refusal } from '../../src/games/messages';

/** Samples with a few stretches cut out, and with pieces or any text put in their place. */
export function mutated(samples: fc.Arbitrary<string>, pieces: string[]) {
  const mutation = fc.tuple(
    fc.nat(),
    fc.nat(6),
    fc.oneof(fc.constantFrom('', ...pieces), fc.string()),
  );
  return fc.tuple(samples, fc.array(mutation, { maxLength: 4 })).map(([sample, mutations]) =>
    mutations.reduce((text, [place, cut, piece]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + piece + text.slice(at + cut);
    }, sample),
  );
}

export function assertReadsOrRefuses(read: () => void) {
  try {
    read();
  } catch (error) {
    assert.ok(error instanceof Refusal, error as Error);
    assert.doesNotMatch(error.message, /undefined|NaN/);
  }
}
