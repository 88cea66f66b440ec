import assert from 'node:assert/strict';
import { Random } from '../../src/games/random';

const draws = (random: Random) => Array.from({ length: 6 }, () => random.between(0, 999));

describe('the random generator', () => {
  it('gives the sequence that saved games and seeds rely on', () => {
    assert.deepEqual(draws(Random.fromSeed(1)), [373, 937, 258, 377, 887, 592]);
  });

  it('goes on identically from a state that went through JSON', () => {
    const random = Random.fromSeed(2 ** 47 + 5);
    draws(random);
    assert.deepEqual(draws(new Random(JSON.parse(JSON.stringify(random.state)))), draws(random));
  });

  it('gives neighbouring seeds and streams unrelated first draws', () => {
    for (const make of [
      (n: number) => Random.fromSeed(n),
      (n: number) => Random.fromSeed(7, n, 1),
    ]) {
      const ones = Array.from({ length: 2000 }, (_, n) => make(n).between(0, 1)).filter(Boolean);
      assert.ok(Math.abs(ones.length - 1000) < 80);
    }
  });
});
