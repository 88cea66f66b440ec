import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** Four 32-bit words. It is part of a game's state, so loading never re-rolls anything. */
export type RandomState = readonly number[];

/** What the rules need of chance. Tests pass scripted dice. */
export interface Dice {
  /** A uniform whole number, both ends included. */
  between(lowest: number, highest: number): number;
}

export class Random implements Dice {
  private readonly generator: RandomGenerator;

  constructor(state: RandomState) {
    this.generator = xoroshiro128plusFromState(state);
  }

  /** Gives unrelated sequences for different seeds, and for different streams of one seed. */
  static fromSeed(seed: number, ...stream: number[]): Random {
    const parts = [seed >>> 0, Math.floor(seed / 2 ** 32), ...stream];
    const words = [1, 2, 3, 4].map((word) =>
      parts.reduce((hash, part) => scramble(hash ^ part), scramble(word)),
    );
    return new Random(words);
  }

  get state(): RandomState {
    return this.generator.getState();
  }

  between(lowest: number, highest: number): number {
    return uniformInt(this.generator, lowest, highest);
  }
}

/** A whole number is itself. Any other text is hashed, whatever its case and spacing. */
export function seedFromText(text: string): number {
  const plain = text.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' ');
  if (/^\d{1,15}$/.test(plain)) {
    return Number(plain);
  }
  const hashFrom = (start: number): number =>
    [...plain].reduce((hash, letter) => scramble(hash ^ letter.codePointAt(0)!), start) >>> 0;
  return (hashFrom(1) & 0xffff) * 2 ** 32 + hashFrom(2);
}

export function succeeds(dice: Dice, percent: number): boolean {
  return dice.between(1, 100) <= percent;
}

export function pick<Item>(dice: Dice, items: readonly Item[]): Item {
  const item = items[dice.between(0, items.length - 1)];
  if (item === undefined) {
    throw new RangeError('There is nothing to pick from.');
  }
  return item;
}

export function shuffled<Item>(dice: Dice, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(dice.between(0, left.length - 1), 1));
}

/** MurmurHash3's finaliser. The generator's own seeding gives near seeds alike first draws. */
function scramble(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}
