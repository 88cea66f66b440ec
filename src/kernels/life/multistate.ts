// Rules with more than two states. Their live cells follow a two-state rule, and its outcome
// then moves every cell on to its next state. A block's planes lie one after another.
import { aboveFirst, and, belowLast, east, or, VECTOR, west, without, xor } from './block';
import { Method, method, planes, states } from './rule';

export function copyLiveCells(block: usize, bytes: usize, live: usize): void {
  for (let at: usize = 0; at < bytes; at += VECTOR) {
    const lowest = v128.load(block + at);
    const isHistory = method === Method.History;
    v128.store(live + at, isHistory ? lowest : without(lowest, higherPlanes(block + at, bytes)));
  }
}

/** `outcome` holds the cells that the two-state rule makes or keeps alive. */
export function advanceGenerations(block: usize, bytes: usize, outcome: usize): void {
  for (let at: usize = 0; at < bytes; at += VECTOR) {
    const lowest = v128.load(block + at);
    const dying = higherPlanes(block + at, bytes);
    // Add one to a cell that is dying, or that changes between dead and alive.
    let carry = or(dying, xor(lowest, v128.load(outcome + at)));
    let isPastLast = i32x4.splat(-1);
    for (let plane: usize = 0; plane < planes; plane++) {
      const address = block + plane * bytes + at;
      const before = v128.load(address);
      const after = xor(before, carry);
      carry = and(before, carry);
      isPastLast =
        (states >> (<i32>plane)) & 1 ? and(isPastLast, after) : without(isPastLast, after);
      v128.store(address, after);
    }
    for (let plane: usize = 0; plane < planes; plane++) {
      const address = block + plane * bytes + at;
      v128.store(address, without(v128.load(address), isPastLast));
    }
  }
}

/**
 * LifeHistory: 1 is alive and 2 once was; 3 and 5 are marked and alive, and 4 is marked and dead;
 * 6 is a boundary, which never changes and kills the live cells beside it.
 */
export function advanceHistory(block: usize, bytes: usize, outcome: usize): void {
  const twosPlane = block + bytes;
  const foursPlane = twosPlane + bytes;
  const belowEnd = and(belowLast(twosPlane, bytes), belowLast(foursPlane, bytes));
  let boundaryAbove = and(aboveFirst(twosPlane, bytes), aboveFirst(foursPlane, bytes));

  for (let at: usize = 0; at < bytes; at += VECTOR) {
    const wasAlive = v128.load(block + at);
    const twos = v128.load(twosPlane + at);
    const fours = v128.load(foursPlane + at);
    const boundary = and(twos, fours);
    const boundaryBelow =
      at + VECTOR < bytes
        ? and(v128.load(twosPlane + at, VECTOR), v128.load(foursPlane + at, VECTOR))
        : belowEnd;
    const inColumn = or(or(boundaryAbove, boundary), boundaryBelow);
    const killed = and(wasAlive, or(or(west(inColumn), inColumn), east(inColumn)));

    const isAlive = without(v128.load(outcome + at), or(boundary, killed));
    const isMarked = or(and(wasAlive, twos), without(fours, twos));
    const survives = and(wasAlive, isAlive);
    const becomesThree = and(without(isAlive, wasAlive), fours);
    const isTrace = without(or(wasAlive, twos), or(isAlive, isMarked));

    v128.store(block + at, isAlive);
    v128.store(twosPlane + at, or(or(and(survives, twos), becomesThree), isTrace));
    v128.store(foursPlane + at, or(or(and(survives, fours), without(isMarked, isAlive)), boundary));
    boundaryAbove = boundary;
  }
}

/** The cells whose state is 2 or more. */
function higherPlanes(address: usize, bytes: usize): v128 {
  let cells = i32x4.splat(0);
  for (let plane: usize = 1; plane < planes; plane++) {
    cells = or(cells, v128.load(address + plane * bytes));
  }
  return cells;
}
