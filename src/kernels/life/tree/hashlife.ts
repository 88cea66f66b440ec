import { fullResult } from './fullResults';
import { noteWork, stepSmallest } from './smallest';
import { join, LEAF_LEVEL, NE, NW, SE, SHORT_RESULT, SHORT_STEP, SW } from './store';

let stepExponent: i32 = 0;
let stepParity: u32 = 0;
/** Never 0, which stands for no short result. */
let stepName: u32 = 0;

/**
 * The middle of a node, 2^exponent generations on; the exponent is at most level - 2. An odd
 * `parity` goes with exponent 0 only. When the host interrupts it, what it has worked out stays
 * remembered, so the same call soon picks up where it was.
 */
export function step(node: u32, level: i32, exponent: i32, parity: u32): u32 {
  stepExponent = exponent;
  stepParity = parity;
  stepName = 1 + 2 * exponent + parity;
  return exponent === level - 2 ? fullResult(node, level) : shortResult(node, level);
}

function shortResult(node: u32, level: i32): u32 {
  if (node === 0 || stepExponent === level - 2) {
    return fullResult(node, level);
  }
  if (load<u32>(node, SHORT_STEP) !== stepName) {
    const result =
      level === LEAF_LEVEL + 1
        ? stepSmallest(node, 1 << stepExponent, stepParity)
        : stepOnce(node, level - 1);
    store<u32>(node, result, SHORT_RESULT);
    store<u32>(node, stepName, SHORT_STEP);
    noteWork(1);
  }
  return load<u32>(node, SHORT_RESULT);
}

/** Nine overlapping squares of `level` give up their middles, and the four that those make up are stepped. */
function stepOnce(node: u32, level: i32): u32 {
  const northWest = unsteppedMiddle(nw(node), level);
  const north = unsteppedMiddle(between(nw(node), ne(node)), level);
  const northEast = unsteppedMiddle(ne(node), level);
  const west = unsteppedMiddle(beneath(nw(node), sw(node)), level);
  const middle = unsteppedMiddle(middleOf(node), level);
  const east = unsteppedMiddle(beneath(ne(node), se(node)), level);
  const southWest = unsteppedMiddle(sw(node), level);
  const south = unsteppedMiddle(between(sw(node), se(node)), level);
  const southEast = unsteppedMiddle(se(node), level);
  return join(
    shortResult(join(northWest, north, west, middle), level),
    shortResult(join(north, northEast, middle, east), level),
    shortResult(join(west, middle, southWest, south), level),
    shortResult(join(middle, east, south, southEast), level),
  );
}

function unsteppedMiddle(node: u32, level: i32): u32 {
  return node && level === LEAF_LEVEL + 1 ? stepSmallest(node, 0, 0) : middleOf(node);
}

function between(left: u32, right: u32): u32 {
  return join(ne(left), nw(right), se(left), sw(right));
}

function beneath(upper: u32, lower: u32): u32 {
  return join(sw(upper), se(upper), nw(lower), ne(lower));
}

function middleOf(node: u32): u32 {
  return join(se(nw(node)), sw(ne(node)), ne(sw(node)), nw(se(node)));
}

function nw(node: u32): u32 {
  return load<u32>(node, NW);
}

function ne(node: u32): u32 {
  return load<u32>(node, NE);
}

function sw(node: u32): u32 {
  return load<u32>(node, SW);
}

function se(node: u32): u32 {
  return load<u32>(node, SE);
}
