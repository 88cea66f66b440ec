// One generation of a rule that depends only on the count of neighbours, by bit-sliced addition.
// Each row's count of three is worked out once, and serves the rows above and below it.
import { aboveFirst, and, belowLast, east, or, rowOnes, rowTwos, VECTOR, west, xor } from './block';

/** The first `skipped` bytes are left as they are. */
export function stepConway(block: usize, bytes: usize, skipped: usize): void {
  stepRows<bool>(block, bytes, skipped, false);
}

export function stepTotalistic(
  block: usize,
  bytes: usize,
  skipped: usize,
  coefficients: usize,
): void {
  stepRows<usize>(block, bytes, skipped, coefficients);
}

/** A type argument makes the compiler write the loop twice, each with only its own last line. */
function stepRows<Terms>(block: usize, bytes: usize, skipped: usize, terms: Terms): void {
  const start = block + skipped;
  const above = skipped ? v128.load(start - VECTOR) : aboveFirst(block, bytes);
  let onesAbove = rowOnes(above);
  let twosAbove = rowTwos(above);
  let cells = v128.load(start);
  let sideOnes = xor(west(cells), east(cells));
  let sideTwos = and(west(cells), east(cells));
  let ones = rowOnes(cells);
  let twos = rowTwos(cells);

  // The rows below the last vector stand after the block while it is stepped.
  const end = block + bytes;
  const displaced = v128.load(end);
  v128.store(end, belowLast(block, bytes));

  for (let at = start; at < end; at += VECTOR) {
    const below = v128.load(at, VECTOR);
    const onesBelow = rowOnes(below);
    const twosBelow = rowTwos(below);

    // The count of neighbours is `odd` plus twice the sum of four bits: the twos of the rows
    // above and below, the twos of the two side cells, and the carry from the ones.
    const outerOnes = xor(onesAbove, onesBelow);
    const odd = xor(outerOnes, sideOnes);
    const carry = or(and(onesAbove, onesBelow), and(outerOnes, sideOnes));
    const next = isBoolean<Terms>()
      ? and(or(odd, cells), isExactlyOne(twosAbove, twosBelow, sideTwos, carry))
      : applyPolynomial(usize(terms), cells, odd, twosAbove, twosBelow, sideTwos, carry);
    v128.store(at, next);

    onesAbove = ones;
    twosAbove = twos;
    ones = onesBelow;
    twos = twosBelow;
    cells = below;
    sideOnes = xor(west(below), east(below));
    sideTwos = and(west(below), east(below));
  }
  v128.store(end, displaced);
}

/** An odd number are set, and one of the two pairs is empty, which rules out three. */
function isExactlyOne(a: v128, b: v128, c: v128, d: v128): v128 {
  return and(xor(xor(a, b), xor(c, d)), xor(or(a, b), or(c, d)));
}

/**
 * Any rule is an exclusive-or of products of the cell and the bits of its count. Bits 0 to 3 of
 * a term's number say which of cell, 1, 2 and 4 it multiplies; terms 16 and 17 are for eight.
 */
function applyPolynomial(
  terms: usize,
  cells: v128,
  odd: v128,
  a: v128,
  b: v128,
  c: v128,
  d: v128,
): v128 {
  const two = xor(xor(a, b), xor(c, d));
  const four = or(xor(and(a, b), and(c, d)), and(xor(a, b), xor(c, d)));
  const eight = and(and(a, b), and(c, d));
  const low = xor(fourTerms(terms, 0, cells, odd), and(two, fourTerms(terms, 4, cells, odd)));
  const high = xor(fourTerms(terms, 8, cells, odd), and(two, fourTerms(terms, 12, cells, odd)));
  return xor(xor(low, and(four, high)), and(eight, twoTerms(terms, 16, cells)));
}

function fourTerms(terms: usize, first: usize, cells: v128, odd: v128): v128 {
  return xor(twoTerms(terms, first, cells), and(odd, twoTerms(terms, first + 2, cells)));
}

function twoTerms(terms: usize, first: usize, cells: v128): v128 {
  const pair = terms + first * VECTOR;
  return xor(v128.load(pair), and(cells, v128.load(pair, VECTOR)));
}
