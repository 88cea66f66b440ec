import { checkTime } from '../host';
import { Method, method } from '../rule';
import { stepLeaves } from './leaves';
import {
  find,
  FULL_RESULT,
  join,
  LEAF_LEVEL,
  NE,
  NW,
  SE,
  SHORT_RESULT,
  SHORT_STEP,
  SW,
  UNKNOWN,
} from './store';

const NODES_BETWEEN_TIME_CHECKS: u32 = 256;
/** Under a rule that is looked up, a leaf of new neighbourhoods can take a millisecond. */
const LEAVES_BETWEEN_TIME_CHECKS: u32 = 16;

let stepExponent: i32 = 0;
let stepParity: u32 = 0;
/** Never 0, which stands for no short result. */
let stepName: u32 = 0;
let nodesWorked: u32 = 0;
let leavesLookedUp: u32 = 0;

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

/** The empty square's record is all zeros, which says that it stays empty. */
function fullResult(node: u32, level: i32): u32 {
  const known = load<u32>(node, FULL_RESULT);
  return known === UNKNOWN ? workOutFullResult(node, level) : known;
}

/** A call costs V8 more than the lookups around it, so all but this one are inlined. */
function workOutFullResult(node: u32, level: i32): u32 {
  const result =
    level === LEAF_LEVEL + 1 ? stepSmallest(node, 8, 0) : inline.always(stepTwice(node, level - 1));
  store<u32>(node, result, FULL_RESULT);
  return result;
}

/** Steps nine overlapping squares of `level`, and then the four that their results make up. */
function stepTwice(node: u32, level: i32): u32 {
  noteWork();
  const a = nw(node);
  const b = ne(node);
  const c = sw(node);
  const d = se(node);
  // All are sought before any is made or stepped, so that they wait for memory together.
  const northFound = find(ne(a), nw(b), se(a), sw(b));
  const westFound = find(sw(a), se(a), nw(c), ne(c));
  const middleFound = find(se(a), sw(b), ne(c), nw(d));
  const eastFound = find(sw(b), se(b), nw(d), ne(d));
  const southFound = find(ne(c), nw(d), se(c), sw(d));

  const northSquare = northFound || between(a, b);
  const westSquare = westFound || beneath(a, c);
  const middleSquare = middleFound || middleOf(node);
  const eastSquare = eastFound || beneath(b, d);
  const southSquare = southFound || between(c, d);
  const northWest = fullResult(a, level);
  const north = fullResult(northSquare, level);
  const northEast = fullResult(b, level);
  const west = fullResult(westSquare, level);
  const middle = fullResult(middleSquare, level);
  const east = fullResult(eastSquare, level);
  const southWest = fullResult(c, level);
  const south = fullResult(southSquare, level);
  const southEast = fullResult(d, level);

  const first = find(northWest, north, west, middle);
  const second = find(north, northEast, middle, east);
  const third = find(west, middle, southWest, south);
  const fourth = find(middle, east, south, southEast);
  return join(
    fullResult(first || join(northWest, north, west, middle), level),
    fullResult(second || join(north, northEast, middle, east), level),
    fullResult(third || join(west, middle, southWest, south), level),
    fullResult(fourth || join(middle, east, south, southEast), level),
  );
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
  }
  return load<u32>(node, SHORT_RESULT);
}

/** As `stepTwice`, but the nine squares only give up their middles, and no time passes. */
function stepOnce(node: u32, level: i32): u32 {
  noteWork();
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

function stepSmallest(node: u32, generations: u32, parity: u32): u32 {
  if (
    method === Method.Lookup &&
    generations > 0 &&
    ++leavesLookedUp % LEAVES_BETWEEN_TIME_CHECKS === 0
  ) {
    checkTime();
  }
  return stepLeaves(nw(node), ne(node), sw(node), se(node), generations, parity);
}

function noteWork(): void {
  if (++nodesWorked % NODES_BETWEEN_TIME_CHECKS === 0) {
    checkTime();
  }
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
