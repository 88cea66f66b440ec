// Steps a row of cells from the table of sums.

/** Pairs of 32 bits: a term is an offset into the table and its factor, and an interval its two ends. */
const PAIR: usize = 8;

let terms: usize = 0;
/** On a triangular lattice every other cell has its own terms, which follow. */
let flippedTerms: usize = 0;
let termsEnd: usize = 0;

let birth: usize = 0;
let survival: usize = 0;
let survivalEnd: usize = 0;
let states = 2;

export function setTerms(start: usize, flipped: usize, end: usize): void {
  terms = start;
  flippedTerms = flipped;
  termsEnd = end;
}

export function setCounts(birthAt: usize, survivalAt: usize, end: usize, stateCount: i32): void {
  birth = birthAt;
  survival = survivalAt;
  survivalEnd = end;
  states = stateCount;
}

/** `sums` is the place of the first cell. It writes whole vectors, with zeros past `width`. */
export function stepRow<Sum>(
  cells: usize,
  sums: usize,
  target: usize,
  width: i32,
  isFirstFlipped: bool,
): void {
  const columns = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  for (let x = 0; x < width; x += 16) {
    const own = v128.load(cells + x);
    const place = sums + sizeof<Sum>() * x;
    let next = inline.always(nextStates<Sum>(own, place, terms, flippedTerms));
    if (flippedTerms < termsEnd) {
      const isFlipped = i16x8.splat(isFirstFlipped ? 0xff : i16(0xff00));
      next = v128.bitselect(nextStates<Sum>(own, place, flippedTerms, termsEnd), next, isFlipped);
    }
    v128.store(
      target + x,
      v128.and(next, i8x16.lt_s(columns, i8x16.splat(i8(min(16, width - x))))),
    );
  }
}

/** A cell goes on to the next state, unless it is dead and not born, or alive and survives. */
function nextStates<Sum>(cells: v128, sums: usize, start: usize, end: usize): v128 {
  // With sums of 16 bits, the first two hold all 16 counts.
  let first = i32x4.splat(0);
  let second = first;
  let third = first;
  let fourth = first;
  for (let term = start; term < end; term += PAIR) {
    const place = sums + load<i32>(term);
    const factor = v128.load_splat<Sum>(term, 4);
    first = v128.add<Sum>(first, v128.mul<Sum>(factor, v128.load(place)));
    second = v128.add<Sum>(second, v128.mul<Sum>(factor, v128.load(place, 16)));
    if (sizeof<Sum>() === 4) {
      third = i32x4.add(third, i32x4.mul(factor, v128.load(place, 32)));
      fourth = i32x4.add(fourth, i32x4.mul(factor, v128.load(place, 48)));
    }
  }
  const isBorn = areWithin<Sum>(birth, survival, first, second, third, fourth);
  const survives = areWithin<Sum>(survival, survivalEnd, first, second, third, fourth);
  const staysDead = v128.andnot(i8x16.eq(cells, i8x16.splat(0)), isBorn);
  const staysAlive = v128.and(i8x16.eq(cells, i8x16.splat(1)), survives);
  const next = i8x16.sub(cells, v128.not(v128.or(staysDead, staysAlive)));
  return v128.andnot(next, i8x16.eq(next, i8x16.splat(i8(states))));
}

/** A byte for each of the 16 counts, with all bits set if it lies in one of the intervals. */
function areWithin<Sum>(
  start: usize,
  end: usize,
  first: v128,
  second: v128,
  third: v128,
  fourth: v128,
): v128 {
  let found = i8x16.splat(0);
  for (let interval = start; interval < end; interval += PAIR) {
    let early = isOutside<Sum>(first, interval);
    let late = isOutside<Sum>(second, interval);
    if (sizeof<Sum>() === 4) {
      early = i16x8.narrow_i32x4_s(early, late);
      late = i16x8.narrow_i32x4_s(
        isOutside<Sum>(third, interval),
        isOutside<Sum>(fourth, interval),
      );
    }
    found = v128.or(found, v128.not(i8x16.narrow_i16x8_s(early, late)));
  }
  return found;
}

function isOutside<Sum>(counts: v128, interval: usize): v128 {
  const least = v128.load_splat<Sum>(interval);
  return v128.or(
    v128.lt<Sum>(counts, least),
    v128.gt<Sum>(counts, v128.load_splat<Sum>(interval, 4)),
  );
}
